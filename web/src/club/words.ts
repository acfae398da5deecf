import { shownName } from '../api/names';
import type { Entry } from './challenges.svelte';
import { t } from './messages';

/** Where a challenge stands, as a sentence. */
export function headlineOf({ status, incoming, other }: Entry): string {
  const key = status === 'open' ? (incoming ? 'incoming' : 'outgoing') : status;
  return t(`challenge.${key}`, { name: shownName(other.name) });
}
