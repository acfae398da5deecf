// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh

import type { BySide, Ending, Fight, GameResult, Piece, PlayedMove, Rank, RankCount, RuleSettings, Side, Variant } from "./types";

/**
 * What the coach says to one move of a player who tries again.
 */
export type Answer = {
/**
 * Whether it is as good as the better move.
 */
good: boolean,
/**
 * The player's winning chance after it.
 */
chance: number,
/**
 * What is wrong with it. A move that is merely weaker has none.
 */
remark: Remark | null,
/**
 * The move, and what punishes it.
 */
line: Array<LineStep>, };

/**
 * What the computer makes of the enemy's unshown pieces, knowing only what `side` knew.
 */
export type Beliefs = { ply: number, side: Side,
/**
 * Square to rank to chance. Each square's chances add up to 1.
 */
beliefs: Record<string, Record<Rank, number>>,
/**
 * Square to the chance that the flag stands there. Together they add up to 1.
 */
flag: Record<string, number>, };

/**
 * A remark in the record, made after this many plies.
 */
export type Comment = { ply: number, text: string, };

/**
 * One position of a replay.
 */
export type Frame = { ply: number,
/**
 * Null once the board has ended the game.
 */
turn: Side | null, pieces: Array<Piece>, graveyard: BySide<Array<RankCount>>,
/**
 * The move that led here.
 */
last: PlayedMove | null, };

export type Hint = { ply: number, move: string, win_chance: number, remark: Remark, };

export type HintRequest = {
/**
 * How many plies the sender has seen.
 */
ply: number, };

export type Import = { games: Array<ImportedGame>, failures: Array<ReadFailure>,
/**
 * When the file holds more than one request takes: send it again with this `skip`.
 */
next: number | null, };

export type ImportedGame = {
/**
 * Such as `games.vgn#3`.
 */
source: string, id: string, names: BySide<string | null>, variant: Variant, plies: number,
/**
 * Null for an imported game that was not finished.
 */
result: GameResult | null, ending: Ending | null,
/**
 * The record's `Date` tag, as it was written.
 */
date: string | null, };

/**
 * All but `hindsight` rests on what the turning point's side knew.
 */
export type Lesson = {
/**
 * The position that all lines begin on.
 */
position: number,
/**
 * The played move, and what punishes it. Empty for bad luck.
 */
played: Array<LineStep>,
/**
 * The better move, and what may follow. Empty for bad luck.
 */
better: Array<LineStep>,
/**
 * How the better move would have failed as the pieces really stood. It names hidden ranks.
 */
hindsight: Remark | null,
/**
 * One for each legal move.
 */
answers: Array<Answer>, };

/**
 * One ply of a line that might have been played.
 */
export type LineStep = { move: string, side: Side, fight?: Fight,
/**
 * The rank that it takes an unshown enemy to have, which need not be its real one.
 */
supposed?: Rank, };

/**
 * Whose knowledge a position is drawn with.
 */
export type Perspective = "red" | "blue" | "all";

/**
 * How one side played.
 */
export type PlaySummary = {
/**
 * From 0 to 1. Null for a side that made no move.
 */
accuracy: number | null,
/**
 * What to work on: at most two, the costliest first.
 */
themes: Theme[], };

/**
 * Why a file, or one game in it, cannot be read. docs/record-errors.md lists the codes.
 */
export type ReadFailure = { source: string, code: string, message: string, params: Record<string, string>, ply: number | null, line: number | null, };

export type ReadSetup = { setup: string, variant: Variant,
/**
 * The same with its rows in the other order, offered when the flag came out on the front row.
 */
turned_round: string | null, };

/**
 * The first 100 setups of a file, and how many it has.
 */
export type ReadSetups = { setups: Array<ReadSetup>, total: number, };

/**
 * One sentence, to be translated by its `code`. A field that the sentence does not use is null.
 */
export type Remark = { code: RemarkCode,
/**
 * The player's own piece.
 */
piece: Rank, enemy: Rank | null, square: string,
/**
 * A whole number from 0 to 100.
 */
percent: number | null,
/**
 * Where the player's own piece stands, if the sentence says so.
 */
at?: string,
/**
 * The sentence in English.
 */
text: string, };

export type RemarkCode = "attacked-known-bomb" | "attacked-known-stronger" | "attacked-likely-bomb" | "attacked-likely-stronger" | "took-guarded-piece" | "poor-trade" | "offered-trade" | "showed-strong-piece" | "hasty-attack" | "left-flag-open" | "marshal-beside-spy" | "stepped-beside-stronger" | "stepped-beside-likely-stronger" | "left-beside-stronger" | "left-beside-likely-stronger" | "missed-flag" | "missed-capture" | "missed-likely-capture" | "missed-bomb" | "missed-trade" | "missed-probe" | "missed-threat" | "missed-hunt" | "missed-flag-run" | "missed-advance" | "missed-regroup" | "unlucky-bomb" | "unlucky-attack" | "unlucky-ambush" | "unlucky-flag" | "try-flag" | "capture" | "likely-capture" | "clear-bomb" | "trade" | "probe" | "defend-flag" | "escape" | "threaten" | "hunt" | "flag-run" | "advance" | "regroup" | "attack" | "unguarded-flag" | "flag-left-to-luck" | "flag-open-to-scout" | "flag-beside-unknown" | "open-to-scout" | "lost-by-force" | "two-squares-trap" | "trapped" | "spy-ambush" | "took-beside-likely-stronger" | "lost-last-miner" | "risked-last-miner" | "needless-gamble" | "traded-when-behind" | "missed-trade-when-ahead" | "missed-win" | "missed-trap" | "missed-two-squares-trap" | "better-loses-fight" | "better-misses-flag" | "better-loses-piece" | "better-loses-flag";

/**
 * A whole game, with all that is needed to step through it without asking again.
 */
export type Replay = { imported: boolean, assisted: boolean,
/**
 * As in a game's terms.
 */
odds: BySide<Array<Rank>> | null, rules: string, settings: RuleSettings,
/**
 * Empty for a game that did not begin from two setups.
 */
setups: BySide<string>,
/**
 * The position that it began from, as `position` in a new game takes it.
 */
start: string,
/**
 * Who moved first.
 */
first: Side, pieces: Array<ReplayPiece>, moves: Array<PlayedMove>, comments: Array<Comment>,
/**
 * How many did not fit in the 256 kB that `comments` may take. The record has them all.
 */
comments_left_out: number, id: string, names: BySide<string | null>, variant: Variant, plies: number,
/**
 * Null for an imported game that was not finished.
 */
result: GameResult | null, ending: Ending | null,
/**
 * The record's `Date` tag, as it was written.
 */
date: string | null, };

/**
 * One piece's whole game. Each `_at` is a ply counted from 1, and holds from that position on.
 * It is 0 for what was so at the start.
 */
export type ReplayPiece = { id: number, side: Side, rank: Rank,
/**
 * Where it started.
 */
square: string, moved_at: number | null,
/**
 * When the enemy was first shown its rank.
 */
shown_at: number | null, lost_at: number | null, };

/**
 * What a list of games shows of a replay.
 */
export type ReplaySummary = { id: string, names: BySide<string | null>, variant: Variant, plies: number,
/**
 * Null for an imported game that was not finished.
 */
result: GameResult | null, ending: Ending | null,
/**
 * The record's `Date` tag, as it was written.
 */
date: string | null, };

export type Review = {
/**
 * Each side's winning chance by what it knew, from position 0 on. They need not add up to 1.
 */
chances: BySide<Array<number>>,
/**
 * In the order of play.
 */
turning_points: Array<TurningPoint>, summary?: BySide<PlaySummary>, };

export type ReviewState = "absent" | "running" | "done";

export type ReviewStatus = { state: ReviewState,
/**
 * From 0 to 1.
 */
progress: number,
/**
 * There once the state is `done`.
 */
review: Review | null, };

export type SetupCheck = { setup: string,
/**
 * Says only how squares are named. Default red.
 */
side?: Side, };

export type SetupReport = { variant: Variant,
/**
 * The worst first.
 */
weaknesses: Array<Weakness>, };

export type Severity = "fatal" | "serious" | "minor";

export type Tally = { wins: number, draws: number, losses: number, };

export type Theme = "guard-the-flag" | "see-traps" | "keep-pieces-safe" | "mind-the-spy" | "keep-a-miner" | "gamble-less" | "trade-when-ahead" | "take-chances";

export type Trial = { games: number,
/**
 * From 0 to 1. A suggested setup gets a half on average.
 */
score: number,
/**
 * The standard error of the score.
 */
error: number,
/**
 * The lower end of the 95% interval.
 */
low: number, high: number, wins: number, draws: number, losses: number, };

export type TrialRequest = { setup: string,
/**
 * 1 to 20, default 10.
 */
games?: number,
/**
 * The last reply, to add more games to it.
 */
so_far?: Tally, seed?: number, };

export type TurningPoint = {
/**
 * Counted from 1. Draw `move` and `better` on position `ply - 1`.
 */
ply: number,
/**
 * Whose mistake or bad luck it was.
 */
side: Side,
/**
 * The other side's move after `unlucky-ambush` and `unlucky-flag`.
 */
move: string, verdict: Verdict,
/**
 * Null for bad luck, where nothing was clearly better.
 */
better: string | null,
/**
 * How far the winning chance of `side` fell with this ply, from 0 to 1.
 */
cost: number, remark: Remark,
/**
 * All of this in English, as it stands in an annotated record.
 */
text: string, lesson?: Lesson, };

export type Verdict = "blunder" | "mistake" | "bad-luck";

export type Weakness = { code: WeaknessCode, severity: Severity, squares: Array<string>,
/**
 * The sentence in English.
 */
text: string, };

export type WeaknessCode = "no-first-move" | "flag-open-to-scouts" | "flag-near-front" | "flag-unguarded" | "walled-in" | "no-miner-held-back" | "spy-exposed" | "weak-flank" | "leaders-buried" | "no-scout-in-front";
