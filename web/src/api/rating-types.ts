// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh

import type { BySide, Ending, Side, Variant } from "./types";

export type ArmyProfile = { variant: Variant, results: Results,
/**
 * Null before the first rated game.
 */
rating: Rating | null,
/**
 * The rating after each rated game, oldest first. Of more than 200, a sample with the last.
 */
graph: Array<RatingPoint>, };

export type GameRatings = {
/**
 * Null for anybody but a member.
 */
players: BySide<PlayerRating | null>, };

export type GameSearch = {
/**
 * A member's name.
 */
opponent?: string, variant?: Variant, result?: OwnResult, rated?: boolean,
/**
 * Games that ended at this time or later.
 */
from?: number,
/**
 * Games that ended before this time.
 */
until?: number,
/**
 * The `next` of the page before.
 */
after?: string, };

export type Leader = {
/**
 * From 1. Null while the rating is provisional.
 */
rank: number | null, name: string, bot: boolean, rating: number,
/**
 * How unsure the rating is. It shrinks with games, and grows without them.
 */
deviation: number, provisional: boolean,
/**
 * The rated games behind it.
 */
games: number, };

export type Leaderboard = { variant: Variant,
/**
 * At most 100, best first, and the provisional ones after all others.
 */
players: Array<Leader>, };

export type LeaderboardQuery = {
/**
 * Default `classic`.
 */
variant?: Variant, };

/**
 * How a game went for the member whose profile it is on.
 */
export type OwnResult = "win" | "draw" | "loss";

export type PastGame = { id: string, side: Side, opponent: PastOpponent, variant: Variant,
/**
 * As an organiser corrected it, if one did.
 */
result: OwnResult, ending: Ending, plies: number, ended_at: number, rated: boolean, rating_change: number | null, };

export type PastGames = {
/**
 * At most 50, newest first.
 */
games: Array<PastGame>,
/**
 * Null on the last page.
 */
next: string | null, };

export type PastOpponent = {
/**
 * Null for the computer, a guest without a name, and a member who has left.
 */
name: string | null,
/**
 * Whether there is a profile by that name.
 */
member: boolean, bot: boolean,
/**
 * The computer's, from 1 to 20.
 */
strength: number | null, };

export type PlayerRating = {
/**
 * Null unless the game has counted.
 */
change: number | null, rating: number,
/**
 * How unsure the rating is. It shrinks with games, and grows without them.
 */
deviation: number, provisional: boolean,
/**
 * The rated games behind it.
 */
games: number, };

export type Profile = { name: string, bot: boolean, joined_at: number,
/**
 * Whether the member's games are listed and shown only to those who played them.
 */
private: boolean, results: Results,
/**
 * Classic, Barrage and Duel.
 */
armies: Array<ArmyProfile>, };

/**
 * A member's rating with one army.
 */
export type Rating = { rating: number,
/**
 * How unsure the rating is. It shrinks with games, and grows without them.
 */
deviation: number, provisional: boolean,
/**
 * The rated games behind it.
 */
games: number, };

export type RatingPoint = { at: number, rating: number, };

/**
 * Of rated and unrated games alike.
 */
export type Results = { wins: number, draws: number, losses: number, };
