// The contract of the routes for replay, review, hints, the workshop, importing and practice.
// docs/review.md lists the routes, and the sentence behind every code.

import type {
  BySide,
  Ending,
  GameResult,
  Piece,
  PlayedMove,
  Rank,
  RankCount,
  RefusedMove,
  RuleSettings,
  Side,
  Variant,
} from './types';

/** Whose knowledge a position is drawn with. */
export type Perspective = 'red' | 'blue' | 'all';

/** What a list of games shows of a replay. */
export type ReplaySummary = {
  id: string;
  names: BySide<string | null>;
  variant: Variant;
  plies: number;
  /** Null for an imported game that was not finished. */
  result: GameResult | null;
  ending: Ending | null;
  /** The record's `Date` tag, as it was written. */
  date: string | null;
};

/** One piece's whole game. Each `_at` is a ply counted from 1: it holds in position N when `_at <= N`. */
export type ReplayPiece = {
  id: number;
  side: Side;
  rank: Rank;
  /** Where it started. */
  square: string;
  moved_at: number | null;
  /** When the enemy was first shown its rank. */
  shown_at: number | null;
  lost_at: number | null;
};

/** A remark in the record, made after this many plies. */
export type Comment = { ply: number; text: string };

/** A whole game, with all that is needed to step through it without asking again. */
export type Replay = ReplaySummary & {
  imported: boolean;
  assisted: boolean;
  rules: string;
  settings: RuleSettings;
  setups: BySide<string>;
  pieces: Array<ReplayPiece>;
  moves: Array<PlayedMove>;
  comments: Array<Comment>;
};

/** One position of a replay. */
export type Frame = {
  ply: number;
  /** Null once the board has ended the game. */
  turn: Side | null;
  pieces: Array<Piece>;
  graveyard: BySide<Array<RankCount>>;
  /** The move that led here. */
  last: PlayedMove | null;
};

/** What the computer makes of the enemy's unshown pieces, knowing only what `side` knew. */
export type Beliefs = {
  ply: number;
  side: Side;
  /** Square to rank to chance. Each square's chances add up to 1. */
  beliefs: Record<string, Record<Rank, number>>;
  /** Square to the chance that the flag stands there. Together they add up to 1. */
  flag: Record<string, number>;
};

export type Verdict = 'blunder' | 'mistake' | 'bad-luck';

export type RemarkCode =
  // Mistakes
  | 'attacked-known-bomb'
  | 'attacked-known-stronger'
  | 'attacked-likely-bomb'
  | 'attacked-likely-stronger'
  | 'took-guarded-piece'
  | 'poor-trade'
  | 'showed-strong-piece'
  | 'hasty-attack'
  | 'left-flag-open'
  | 'marshal-beside-spy'
  | 'stepped-beside-stronger'
  | 'stepped-beside-likely-stronger'
  | 'left-beside-stronger'
  | 'left-beside-likely-stronger'
  | 'missed-flag'
  | 'missed-capture'
  | 'missed-likely-capture'
  | 'missed-bomb'
  | 'missed-trade'
  | 'missed-probe'
  | 'missed-threat'
  | 'missed-advance'
  | 'missed-regroup'
  // Bad luck
  | 'unlucky-bomb'
  | 'unlucky-attack'
  | 'unlucky-ambush'
  | 'unlucky-flag'
  // Hints
  | 'try-flag'
  | 'capture'
  | 'likely-capture'
  | 'clear-bomb'
  | 'trade'
  | 'probe'
  | 'defend-flag'
  | 'escape'
  | 'threaten'
  | 'advance'
  | 'regroup';

/** One sentence, to be translated by its `code`. A field that the sentence does not use is null. */
export type Remark = {
  code: RemarkCode;
  /** The player's own piece. */
  piece: Rank;
  enemy: Rank | null;
  square: string;
  /** A whole number from 0 to 100. */
  percent: number | null;
  /** The sentence in English. */
  text: string;
};

export type TurningPoint = {
  /** The ply, counted from 1. Draw `move` and `better` on position `ply - 1`. */
  ply: number;
  /** Whose mistake or bad luck it was. After `unlucky-ambush` and `unlucky-flag`, `move` is the other side's. */
  side: Side;
  move: string;
  verdict: Verdict;
  /** Null for bad luck, where there was nothing clearly better. */
  better: string | null;
  /** The winning chance that it cost `side`, from 0 to 1. */
  cost: number;
  remark: Remark;
};

export type Review = {
  /** Each side's winning chance by what it knew, for positions 0 to the last. The two need not add up to 1. */
  chances: BySide<Array<number>>;
  /** In the order of play. */
  turning_points: Array<TurningPoint>;
};

export type ReviewState = 'absent' | 'running' | 'done';
/** `progress` runs from 0 to 1. `review` is there once `done`. */
export type ReviewStatus = { state: ReviewState; progress: number; review: Review | null };

/** Body of `POST /api/games/{id}/hint`: how many plies the sender has seen. */
export type HintRequest = { ply: number };
export type Hint = { ply: number; move: string; win_chance: number; remark: Remark };

export type Severity = 'fatal' | 'serious' | 'minor';
export type WeaknessCode =
  | 'no-first-move'
  | 'flag-open-to-scouts'
  | 'flag-near-front'
  | 'flag-unguarded'
  | 'walled-in'
  | 'no-miner-held-back'
  | 'spy-exposed'
  | 'spy-alone'
  | 'weak-flank'
  | 'leaders-buried'
  | 'no-scout-in-front';
export type Weakness = { code: WeaknessCode; severity: Severity; squares: Array<string>; text: string };
/** Body of `POST /api/setups/check`. `side` (default red) says only how squares are named. */
export type SetupCheck = { setup: string; side?: Side };
/** The worst first. */
export type SetupReport = { variant: Variant; weaknesses: Array<Weakness> };

export type Tally = { wins: number; draws: number; losses: number };
/** Body of `POST /api/setups/trial`. */
export type TrialRequest = {
  setup: string;
  /** 1 to 20, default 10. */
  games?: number;
  /** The last reply, to add more games to it. */
  so_far?: Tally;
  seed?: number;
};
/** `score` is from 0 to 1, where a suggested setup gets a half. `low` to `high` is its 95% interval. */
export type Trial = Tally & { games: number; score: number; error: number; low: number; high: number };

export type ReadSetup = {
  setup: string;
  variant: Variant;
  /** The same with its rows in the other order, offered when the flag came out on the front row. */
  turned_round: string | null;
};
/** The first 100 setups of a file, and how many it has. */
export type ReadSetups = { setups: Array<ReadSetup>; total: number };

/** Why a file or one game in it cannot be read. docs/importing.md lists the codes and their `params`. */
export type ReadFailure = {
  source: string;
  code: string;
  message: string;
  params: Record<string, string>;
  ply: number | null;
  line: number | null;
};
export type ImportedGame = ReplaySummary & { source: string };
export type Import = {
  games: Array<ImportedGame>;
  failures: Array<ReadFailure>;
  /** When the file holds more than one request takes: send it again with this `skip`. */
  next: number | null;
};

export type PlacedPiece = { square: string; side: Side; rank: Rank };
/** Body of `POST /api/practice`. Red moves first. */
export type PracticeRequest = {
  pieces: Array<PlacedPiece>;
  /** Both sides' moves so far. */
  moves?: Array<string>;
  /** Default `basic`. */
  rules?: string;
  /** Default red. */
  perspective?: Perspective;
};
export type Practice = {
  ply: number;
  turn: Side | null;
  /** Every rank is shown once the game is over. */
  pieces: Array<Piece>;
  moves: Array<PlayedMove>;
  /** The moves of whichever side is to move. */
  legal: Array<string>;
  /** The move at which play stopped, and why. The rest describes the position before it. */
  refused: RefusedMove | null;
  graveyard: BySide<Array<RankCount>>;
  result: GameResult | null;
  ending: Ending | null;
};
