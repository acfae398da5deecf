import type { PlayedMove } from '../api/types';
import { endsOf } from '../board/geometry';
import { fightOf } from '../board/types';
import { describeFight, sideName } from '../board/words';
import { t } from './messages';

/** A move as a sentence or two, with its fight. */
export function describePlay(played: PlayedMove): string {
  const [from, to] = endsOf(played.move);
  const fight = fightOf(played);
  const move = t(played.fight ? 'played.attack' : 'played.move', { side: sideName(played.side), from, to });
  return fight ? `${move} ${describeFight(fight)}` : move;
}
