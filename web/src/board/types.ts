import type { FightReason, FightWinner, PlayedMove, Rank, Side } from '../api/types';

export type { Rank, Side, Variant } from '../api/types';
/** `e4` */
export type Square = string;
/** `e4-e5` */
export type Move = string;

export interface BoardPiece {
  /** Lets a piece slide from one position to the next. Without it, the board guesses which piece is which. */
  id?: number;
  square: Square;
  side: Side;
  /** Null shows the back. */
  rank: Rank | null;
  /** Marks a piece as having moved. */
  moved?: boolean;
  /** Marks a piece as known to its enemy. */
  seen?: boolean;
  /** What the player takes a hidden piece for. */
  guess?: Rank;
  /** Draws it pressing against the piece on this square. */
  attacking?: Square;
}

export interface Fight {
  move: Move;
  /** The attacker's side. */
  side: Side;
  attacker: Rank;
  defender: Rank;
  winner: FightWinner;
  reason: FightReason;
}

export interface Arrow {
  move: Move;
  /** The tones differ in line as well as in colour. */
  tone?: 'hint' | 'good' | 'bad';
}

export function opponentOf(side: Side): Side {
  return side === 'red' ? 'blue' : 'red';
}

/** The fight of a played move, or null when it had none or its ranks are forgotten. */
export function fightOf({ move, side, fight }: PlayedMove): Fight | null {
  if (!fight?.attacker || !fight.defender || !fight.reason) return null;
  const { attacker, defender, winner, reason } = fight;
  return { move, side, attacker, defender, winner, reason };
}
