import { announce } from '../ui/notify.svelte';
import { play } from '../ui/sound';
import type { Cues } from './stage.svelte';
import { describePlay } from './words';

/** What a player hears of a move: its sound, and its sentence in a screen reader. */
export const CUES: Cues = {
  impact(fight) {
    if (!fight) play('move');
    else play(fight.defender === 'B' && fight.winner !== 'attacker' ? 'bomb' : 'fight');
  },
  played: (played) => announce(describePlay(played)),
};
