import { onMount } from 'svelte';
import { isStatic } from '../api/site';
import { Feed } from './feed.svelte';

/** A feed that is kept up to date for as long as the calling component lives. */
export function followTournament(id: string): Feed {
  const feed = new Feed(id);
  if (!isStatic) onMount(() => feed.follow());
  return feed;
}
