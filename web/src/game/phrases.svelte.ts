import { untrack } from 'svelte';
import type { Side, View } from '../api/types';
import { playerName } from '../api/words';
import { settings } from '../storage/settings';
import { announce } from '../ui/notify.svelte';
import { t } from './messages';

const SHOWN_MS = 8000;

/** What each player of the game on show has just said. */
export const speech: Record<Side, View['phrases'][number]['phrase'] | null> = $state({
  red: null,
  blue: null,
});

/** Shows each new phrase for a while. Call it in a component. */
export function hearPhrases(current: () => View): void {
  const timers: Partial<Record<Side, ReturnType<typeof setTimeout>>> = {};
  // What was said while the page was closed still counts, until two moves have passed.
  const { phrases, ply } = current();
  let heard = phrases.findLast((said) => said.ply < ply - 1)?.number ?? -1;

  function hear(view: View): void {
    for (const { number, side, phrase } of view.phrases.filter(({ number }) => number > heard)) {
      heard = number;
      if (!settings().phrases && side !== view.side) continue;
      speech[side] = phrase;
      announce(`${playerName(view, side)}: ${t(`phrase.${phrase}`)}`);
      clearTimeout(timers[side]);
      timers[side] = setTimeout(() => (speech[side] = null), SHOWN_MS);
    }
  }

  $effect(() => {
    const view = current();
    untrack(() => hear(view));
  });

  $effect(() => {
    void settings().phrases;
    return () => {
      Object.values(timers).forEach(clearTimeout);
      speech.red = speech.blue = null;
    };
  });
}
