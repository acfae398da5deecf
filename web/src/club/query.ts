import { router } from '../app/router.svelte';
import { VARIANTS } from '../board/ranks';
import type { Variant } from '../board/types';

/** The army that the address names, as in `?army=duel`; reactive. */
export function armyInAddress(): Variant | undefined {
  return VARIANTS.find((variant) => variant === router.url.searchParams.get('army'));
}

/** Changes part of the address's query, so that a reload or a link shows the same. */
export function changeQuery(name: string, value: string): void {
  const query = new URLSearchParams(router.url.search);
  if (value) query.set(name, value);
  else query.delete(name);
  void router.go(`${router.url.pathname}?${query}`.replace(/\?$/, ''), { replace: true });
}
