import type { PlayedMove, Side, View } from '../api/types';
import { describeEnding, describeResult, playerName } from '../api/words';
import { endsOf } from '../board/geometry';
import { fightOf } from '../board/types';
import { describeFight, sideName } from '../board/words';
import { t } from './messages';

/** Who won a finished game, and how. At one screen nobody is "you", so both go by their names. */
export function describeOutcome(view: View): { result: string; ending: string } {
  const nameOf = view.terms.opponent === 'local' ? (side: Side) => playerName(view, side) : sideName;
  const result = view.result ?? 'draw';
  const ending = view.ending ? describeEnding(result, view.ending, nameOf) : '';
  return {
    result: describeResult(result, nameOf),
    ending: view.tournament?.decided ? t('tournament.decided') : ending,
  };
}

/** A move as a sentence or two, with its fight. */
export function describePlay(played: PlayedMove): string {
  const [from, to] = endsOf(played.move);
  const fight = fightOf(played);
  const move = t(played.fight ? 'played.attack' : 'played.move', { side: sideName(played.side), from, to });
  return fight ? `${move} ${describeFight(fight)}` : move;
}
