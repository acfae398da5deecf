import { announce, clearAnnouncements, type Announcement } from '../ui/notify.svelte';
import { play } from '../ui/sound';
import type { Cues } from './stage.svelte';
import { describePlay } from './words';

/** What a player hears of a move: its sound, and its sentence in a screen reader. */
export function cues({ aids }: { aids: boolean }): Cues {
  let last: Announcement | undefined;
  return {
    impact(fight) {
      if (!fight) play('move');
      else play(fight.defender === 'B' && fight.winner !== 'attacker' ? 'bomb' : 'fight');
    },
    played(played) {
      // The log can be read back, so it would be a memory aid.
      if (!aids) clearAnnouncements(last);
      last = announce(describePlay(played));
    },
  };
}

export const CUES = cues({ aids: true });
