// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh

import type { BySide, NewGame, Phrase, Player, Side, Terms } from "./types";

export type Account = {
/**
 * Stays the same when the host changes the name.
 */
id: string, name: string, bot: boolean,
/**
 * Whether the member's games and presence are kept from others.
 */
private: boolean,
/**
 * Milliseconds since 1970.
 */
created_at: number, };

/**
 * What is left out stays as it is.
 */
export type AccountSettings = { private?: boolean, };

export type Challenge = { id: string, from: MemberName, to: MemberName,
/**
 * The challenger's side. Null when it is drawn by lot, and `terms.odds` then has the
 * challenger as red.
 */
side: Side | null, terms: Terms, status: ChallengeStatus,
/**
 * The game's id, once accepted.
 */
game: string | null,
/**
 * Milliseconds since 1970.
 */
created_at: number, expires_at: number, };

export type ChallengeAction = "accept" | "decline" | "withdraw";

export type ChallengeAnswer = { action: ChallengeAction, };

export type ChallengeStatus = "open" | "accepted" | "declined" | "withdrawn" | "expired";

/**
 * Open challenges and those that closed in the last ten minutes, newest first.
 */
export type Challenges = {
/**
 * Changes with any of them, and with the account and its documents.
 */
version: number, incoming: Array<Challenge>, outgoing: Array<Challenge>, };

export type Claimed = {
/**
 * Those of the games in which the account now has a seat.
 */
claimed: Array<string>, };

export type Document = {
/**
 * 0 while nothing is stored. When storing, the version that you read.
 */
version: number,
/**
 * Any JSON.
 */
content: unknown, };

export type MemberName = { name: string, bot: boolean, };

export type NewChallenge = {
/**
 * The member's name.
 */
to: string,
/**
 * Any random text. A request that is repeated with it gives the same challenge.
 */
key?: string,
/**
 * As for a game with a `friend`, whose defaults apply without it.
 */
game?: NewGame, };

export type NewPassword = {
/**
 * The one that is to be replaced.
 */
password: string, new_password: string, };

export type NewSession = {
/**
 * Left out when it was set as a cookie.
 */
token?: string, account: Account,
/**
 * After signing up or a recovery. It is never shown again.
 */
recovery_code?: string, };

export type Online = { count: number,
/**
 * At most 200, by name, and those who are not playing first.
 */
members: Array<OnlineMember>, };

export type OnlineMember = { name: string, bot: boolean,
/**
 * Whether the member has a game open.
 */
playing: boolean, };

export type Password = { password: string, };

export type Recovery = { name: string,
/**
 * The account's recovery code, which works once.
 */
code: string,
/**
 * The new password.
 */
password: string,
/**
 * As in `SignUp`.
 */
cookie?: boolean, };

export type RecoveryCode = { recovery_code: string, };

export type Say = { phrase: Phrase, };

export type SessionInfo = { id: string,
/**
 * Whether it is the one that asks.
 */
current: boolean,
/**
 * The `User-Agent` that signed in.
 */
device: string,
/**
 * Milliseconds since 1970.
 */
created_at: number,
/**
 * To within an hour.
 */
used_at: number, };

export type Sessions = {
/**
 * Last used first.
 */
sessions: Array<SessionInfo>, };

export type SignIn = { name: string, password: string,
/**
 * As in `SignUp`.
 */
cookie?: boolean, };

export type SignUp = { name: string,
/**
 * 8 to 256 characters.
 */
password: string,
/**
 * The club's code, where the host has set one.
 */
code?: string,
/**
 * Marks the account, for good, as a program's.
 */
bot?: boolean,
/**
 * For a page: keep the token out of the reply, and set it as a cookie that scripts cannot read.
 */
cookie?: boolean, };

export type Watchable = {
/**
 * At most 50, newest first.
 */
games: Array<WatchableGame>, };

export type WatchableGame = { id: string, players: BySide<Player>, terms: Terms, ply: number, };

export type WhoAmI = {
/**
 * Null for a guest.
 */
account: Account | null, };
