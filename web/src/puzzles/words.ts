import type { PuzzleClue, PuzzleState } from '../api/types';
import { endsOf } from '../board/geometry';
import { rankLabel } from '../board/words';
import { language } from '../i18n/catalogue.svelte';
import { t } from './messages';

export function describeGoal({ goal, length, limit }: PuzzleState): string {
  return t(`goal.${goal}`, { length, limit });
}

export function describeClue(clue: PuzzleClue): string {
  if (clue.kind !== 'deduction') return t(`clue.${clue.kind}`);
  const ranks = new Intl.ListFormat(language(), { type: 'disjunction' }).format(clue.ranks.map(rankLabel));
  return t('clue.deduction', { square: clue.square, ranks });
}

/** Why the last move fails, or why the solution works. */
export function describeVerdict({ fault, idea, clue, views, goal, limit }: PuzzleState): string {
  if (!fault) {
    return [t('solved'), clue ? describeClue(clue) : idea && t(`idea.${idea}`)].filter(Boolean).join(' ');
  }
  const own = views[0].moves[views[0].ply - 1];
  const [from, to] = endsOf(views[views.length - 1].moves.at(views[0].ply)?.move ?? own.move);
  if (fault === 'gamble') {
    const rank = own.fight?.defender;
    return t('fault.gamble', { square: endsOf(own.move)[1], rank: rank ? rankLabel(rank) : '' });
  }
  if (fault !== 'lost') return t(`fault.${fault}`, { from, to, limit });
  if (views.length === 1) return t('fault.lost');
  return t(goal === 'keep-piece' ? 'fault.piece-falls' : 'fault.game-lost', { from, to });
}
