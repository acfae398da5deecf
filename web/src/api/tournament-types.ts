// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh

import type { Clock, Side, Variant } from "./types";

export type Announcement = { id: number, text: string, at: number, };

/**
 * What a player does in the next round. A `half-bye` scores a draw, and `absent` nothing.
 */
export type Attendance = "present" | "absent" | "half-bye";

/**
 * A forfeit names the winner: `red-by-forfeit` means that Blue did not play.
 */
export type BoardResult = "red" | "blue" | "draw" | "red-by-forfeit" | "blue-by-forfeit" | "double-forfeit";

export type BoardView = { board: number, red: string,
/**
 * Null for the bye.
 */
blue: string | null, red_player: number, blue_player: number | null,
/**
 * `red` for the bye.
 */
result: BoardResult | null,
/**
 * Online: the game's id.
 */
game: string | null, paused: boolean, warnings: Array<PairingWarning>, };

export type ClockOrder = { paused?: boolean, add_seconds?: number,
/**
 * Whose clock gains. Without it both do, or the allowance for setting up while that runs.
 */
side?: Side, key?: string, };

export type Entrant = { player: number,
/**
 * `#` and the number, for a member who has deleted the account.
 */
name: string,
/**
 * Whether this is the name of an account.
 */
member: boolean, deleted: boolean,
/**
 * Whether they joined by themselves, which a rated game needs.
 */
joined: boolean,
/**
 * Also true for a member who is banned or deleted.
 */
withdrawn: boolean, next_round: Attendance, };

/**
 * What is left out stays as it is. Players may withdraw, return and be `absent` by themselves.
 */
export type EntrantChange = {
/**
 * Only for somebody without an account.
 */
name?: string, withdrawn?: boolean, next_round?: Attendance, };

/**
 * A member sends nothing, or the invite. A guest at real boards sends all three.
 */
export type JoinTournament = { invite?: string, name?: string, key?: string, };

export type LogAction = "created" | "changed" | "joined" | "entered" | "renamed" | "removed" | "withdrew" | "returned" | "attendance" | "paired" | "swapped" | "started" | "discarded" | "result" | "corrected" | "cleared" | "decided" | "paused" | "resumed" | "time-added" | "announced" | "unannounced" | "finished" | "reopened";

/**
 * A field that does not apply to the action is null or empty.
 */
export type LogEntry = { number: number, at: number, action: LogAction,
/**
 * The member who did it. Null for a guest, a deleted account, and the server itself.
 */
by: string | null,
/**
 * Whether the server did it, as when a game ends.
 */
automatic: boolean,
/**
 * Whom it concerns. For a board: Red, and then Blue.
 */
players: Array<string>, round: number | null, board: number | null, result: BoardResult | null,
/**
 * The result before a correction.
 */
previous: BoardResult | null, side: Side | null, seconds: number | null, attendance: Attendance | null,
/**
 * For `changed`: the names of the settings.
 */
settings: Array<string>,
/**
 * An announcement, or the name before a renaming.
 */
text: string | null, };

export type MyBoard = { tournament: string, tournament_name: string, round: number, board: number, side: Side,
/**
 * Null for the bye.
 */
opponent: string | null, game: string | null, result: BoardResult | null, };

/**
 * The caller's boards that have no result yet.
 */
export type MyBoards = { boards: Array<MyBoard>, };

/**
 * A line of a list, with those of its cells that could be the name.
 */
export type NameAmbiguity = { line: number, cells: Array<string>, };

/**
 * What came of a list of names, or with `preview` what would.
 */
export type NameImport = { added: Array<string>, skipped: Array<SkippedName>,
/**
 * The first rows of the list, as cells.
 */
rows: Array<Array<string>>,
/**
 * The columns that the names are from, counted from 1. In a preview, empty if that is unclear.
 */
columns: Array<number>,
/**
 * What makes it unclear.
 */
ambiguity: NameAmbiguity | null,
/**
 * How many of `rows` were taken for titles and headings.
 */
skip: number, tournament: TournamentView, };

export type NewAnnouncement = { text: string, key?: string, };

export type NewEntrant = {
/**
 * Online, the name of a member.
 */
name: string, };

export type NewRound = {
/**
 * The round that is meant. If it has been paired already, the reply is that round.
 */
round?: number,
/**
 * False leaves a draft, in which players can be swapped. Default true.
 */
start?: boolean, };

export type NewSeason = { name: string,
/**
 * Their ids.
 */
tournaments?: Array<string>,
/**
 * How many of each player's results count. Default: all.
 */
best?: number, key?: string, };

export type NewTournament = { name: string, system: PairingSystem,
/**
 * Without it, a Swiss event runs until it is finished, and a round robin until all have met.
 */
rounds?: number, play: Venue,
/**
 * For a win, a draw and a loss. Default `[6, 3, 1]`.
 */
points?: [Points, Points, Points],
/**
 * Whether players may enter themselves. Default true.
 */
open?: boolean, variant?: Variant,
/**
 * Default `tournament`.
 */
rules?: string,
/**
 * Online. Default: 20 minutes, 5 seconds a move, and 10 minutes for setting up.
 */
clock?: Clock, aids?: boolean,
/**
 * A game is rated if both its players are members who have joined by themselves.
 */
rated?: boolean, key?: string, };

/**
 * The reply to pairing a round.
 */
export type PairedRound = { tournament: TournamentView, round: number, started: boolean, boards: Array<BoardView>, };

export type PairingSystem = "swiss" | "round-robin";

/**
 * A rule of pairing that a board breaks, because it could not be avoided or after a swap.
 */
export type PairingWarning = "repeat" | "second-bye" | "colour";

/**
 * A number with at most two decimals.
 */
export type Points = number;

export type ResultEntry = { result: BoardResult, };

/**
 * How a round went for one player. `pending` is a game without a result yet.
 */
export type RoundOutcome = "win" | "draw" | "loss" | "forfeit-win" | "forfeit-loss" | "bye" | "half-bye" | "absent" | "pending";

export type RoundResult = { outcome: RoundOutcome, points: Points, opponent: number | null, side: Side | null, };

export type RoundView = { round: number, started: boolean, boards: Array<BoardView>, };

/**
 * What is left out stays as it is.
 */
export type SeasonChange = { name?: string,
/**
 * 0 for all.
 */
best?: number, };

export type SeasonList = {
/**
 * Newest first.
 */
seasons: Array<SeasonSummary>,
/**
 * The `offset` of the next page, if there is one.
 */
next: number | null, };

export type SeasonName = { id: string, name: string, };

export type SeasonResult = { points: Points, rank: number,
/**
 * False for a result that is not among the player's `best`.
 */
counted: boolean, };

export type SeasonStanding = {
/**
 * Shared by players with equal points.
 */
rank: number, name: string, points: Points,
/**
 * One for each of `tournaments`: null where they did not take part.
 */
results: Array<SeasonResult | null>, };

export type SeasonSummary = { id: string, name: string,
/**
 * Null once that account is deleted.
 */
organiser: string | null, is_organiser: boolean, best: number | null, created_at: number, };

export type SeasonView = {
/**
 * Oldest first.
 */
tournaments: Array<TournamentSummary>,
/**
 * Best first.
 */
standings: Array<SeasonStanding>, id: string, name: string,
/**
 * Null once that account is deleted.
 */
organiser: string | null, is_organiser: boolean, best: number | null, created_at: number, };

export type SkipReason = "already-entered" | "repeated" | "no-account" | "bad-name";

export type SkippedName = { line: number, name: string, reason: SkipReason, };

export type Standing = {
/**
 * Shared by players whom nothing separates.
 */
rank: number, player: number, name: string, points: Points, median: Points, buchholz: Points, withdrawn: boolean,
/**
 * The row of the cross table: an entry for each round that has started.
 */
results: Array<RoundResult>, };

/**
 * Two players change places. At one board, they change colours.
 */
export type Swap = { players: [number, number], key?: string, };

/**
 * What is left out stays as it is.
 */
export type TournamentChange = { name?: string,
/**
 * 0 for no set number.
 */
rounds?: number, points?: [Points, Points, Points], open?: boolean,
/**
 * For the rounds that have not started.
 */
clock?: Clock,
/**
 * The members who run the event. Whoever made it stays among them.
 */
organisers?: Array<string>,
/**
 * True ends the event after the rounds so far, and false takes that back.
 */
finished?: boolean, };

export type TournamentList = {
/**
 * Unfinished ones first, and then the newest.
 */
tournaments: Array<TournamentSummary>,
/**
 * The `offset` of the next page, if there is one.
 */
next: number | null, may_organise: boolean, };

export type TournamentLog = {
/**
 * Newest first.
 */
entries: Array<LogEntry>,
/**
 * The `before` of the next page, if there is one.
 */
next: number | null, };

export type TournamentPhase = "entries" | "running" | "finished";

export type TournamentSummary = { id: string, name: string, system: PairingSystem, play: Venue, phase: TournamentPhase,
/**
 * The last round that has started, or 0.
 */
round: number,
/**
 * Null when the organiser decides as it goes. In a round robin it follows from the field.
 */
rounds: number | null, player_count: number,
/**
 * Whether players may enter themselves.
 */
open: boolean, rated: boolean,
/**
 * Whoever made the event comes first.
 */
organisers: Array<string>, is_organiser: boolean,
/**
 * The caller's number as a player.
 */
me: number | null, created_at: number, };

export type TournamentView = {
/**
 * Grows with every change.
 */
version: number,
/**
 * For a win, a draw and a loss.
 */
points: [Points, Points, Points], variant: Variant, rules: string, clock: Clock | null, aids: boolean,
/**
 * For organisers: the code for the link by which players join.
 */
invite: string | null,
/**
 * The caller's board in the last round that has started.
 */
my_board: MyBoard | null,
/**
 * In order of entry.
 */
players: Array<Entrant>,
/**
 * Every round. Only organisers see a draft.
 */
pairings: Array<RoundView>,
/**
 * Best first.
 */
standings: Array<Standing>,
/**
 * Newest first.
 */
announcements: Array<Announcement>, seasons: Array<SeasonName>, id: string, name: string, system: PairingSystem, play: Venue, phase: TournamentPhase,
/**
 * The last round that has started, or 0.
 */
round: number,
/**
 * Null when the organiser decides as it goes. In a round robin it follows from the field.
 */
rounds: number | null, player_count: number,
/**
 * Whether players may enter themselves.
 */
open: boolean, rated: boolean,
/**
 * Whoever made the event comes first.
 */
organisers: Array<string>, is_organiser: boolean,
/**
 * The caller's number as a player.
 */
me: number | null, created_at: number, };

export type Venue = "online" | "board";
