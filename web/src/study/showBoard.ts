import { tick } from 'svelte';

/** On a phone the lists lie below the board, so that what they pick would change out of sight. */
export async function showBoard(): Promise<void> {
  // After any dialog has closed, since that scrolls back to the button which opened it.
  await tick();
  if (matchMedia('(orientation: portrait)').matches) scrollTo(0, 0);
}
