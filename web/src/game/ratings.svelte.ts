import { request } from '../api/client';
import type { GameRatings } from '../api/rating-types';
import type { Connection } from './connection.svelte';

const RETRY_MS = 3000;

/** Fetches the ratings of a rated game's players as they sit down, and again at its end. Call it in a component. */
export function followRatings(connection: Connection): void {
  const { id, terms } = connection.view;
  if (!terms.rated) return;
  const moment = $derived(`${connection.view.phase === 'waiting'} ${connection.view.result}`);
  let tries = $state(0);

  $effect(() => {
    void [moment, tries];
    const leaving = new AbortController();
    const { signal } = leaving;
    request<GameRatings>('GET', `/games/${id}/ratings`, { signal }).then(
      ({ players }) => (connection.ratings = players),
      (error) => error.passing && setTimeout(() => signal.aborted || tries++, RETRY_MS),
    );
    return () => leaving.abort();
  });
}
