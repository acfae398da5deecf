// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh

/**
 * What the computer makes of a position, knowing only what `side` knows.
 */
export type Advice = { side: Side,
/**
 * The expected score of `side`, a draw counting half.
 */
win_chance: number,
/**
 * When false, `moves` are those that `side` would consider if the turn were its own.
 */
to_move: boolean,
/**
 * The move that the computer would play comes first. Empty once the game is over.
 */
moves: Array<AdvisedMove>, };

export type AdvisedMove = { move: string,
/**
 * The mover's expected score after it, a draw counting half.
 */
win_chance: number, };

/**
 * The board at the end of a line, with every rank.
 */
export type AnalysisBoard = {
/**
 * Null once the board has ended the game.
 */
turn: Side | null, pieces: Array<Piece>, moves: Array<PlayedMove>, legal: Array<string>,
/**
 * Moves that only the two-squares or chase rule forbids.
 */
refused: Array<RefusedMove>, graveyard: BySide<Array<RankCount>>, result: GameResult | null, ending: Ending | null, };

/**
 * A position with every rank, and the moves of both sides since. It names no stored game.
 */
export type AnalysisLine = {
/**
 * Such as `Fa1.Xe5ms_1e6m.Fj10_blue`.
 */
position: string, moves?: Array<string>,
/**
 * Default `basic`.
 */
rules?: string,
/**
 * Whose knowledge advice and beliefs rest on. Default: the side to move.
 */
side?: Side, };

/**
 * One of something for each side.
 */
export type BySide<T> = { red: T, blue: T, };

/**
 * Either `minutes` with an optional `increment`, or `days` a move.
 */
export type Clock = {
/**
 * For the whole game, for each player.
 */
minutes?: number,
/**
 * Seconds added after each move.
 */
increment?: number, days?: number,
/**
 * The allowance for setting up. Between people over the network the server fills in a default.
 */
setup_minutes?: number, };

/**
 * Milliseconds left when the view was made. Count down from its arrival.
 */
export type Clocks = { red: number, blue: number, running: Side | null,
/**
 * What is left of the allowance for setting up, in the `setup` phase.
 */
setup: number | null,
/**
 * True until both players have been there, and during an organiser's pause. Nothing counts
 * down, and nothing can be claimed.
 */
paused: boolean, };

export type Ending = "flag" | "no-moves" | "quiet-limit" | "resignation" | "agreement" | "time" | "abandoned" | "forfeit" | "move-limit";

/**
 * The body of every 4xx and 5xx reply.
 */
export type ErrorBody = { code: ErrorCode,
/**
 * In English, and free to change.
 */
message: string, };

/**
 * A stable name for what went wrong.
 */
export type ErrorCode = "bad-request" | "not-found" | "too-large" | "bad-name" | "bad-rules" | "bad-clock" | "bad-level" | "bad-odds" | "cannot-rate" | "bad-setup" | "bad-move" | "bad-origin" | "bad-host" | "game-not-found" | "token-required" | "bad-token" | "seat-moved" | "bad-invite" | "seat-taken" | "own-game" | "not-allowed" | "not-started" | "already-started" | "game-over" | "game-not-over" | "no-record" | "rated-game" | "private" | "not-your-turn" | "stale-ply" | "no-offer" | "already-offered" | "too-many-offers" | "cannot-claim" | "nothing-to-take-back" | "too-many-phrases" | "sign-in-required" | "session-ended" | "wrong-password" | "banned" | "name-taken" | "member-not-found" | "bad-password" | "bad-code" | "sign-up-closed" | "too-many-guesses" | "stale-version" | "challenge-closed" | "server-busy" | "tournament-not-found" | "season-not-found" | "not-organiser" | "bad-tournament" | "already-entered" | "entries-closed" | "too-few-players" | "round-unfinished" | "round-started" | "round-not-started" | "tournament-over" | "no-names" | "ambiguous-names" | "paused" | "no-piece" | "not-your-piece" | "immovable" | "same-square" | "not-straight" | "too-far" | "lake" | "blocked" | "own-piece" | "scout-strike" | "two-squares" | "chase" | "rate-limited" | "too-many-games" | "too-many-sockets" | "computer-busy" | "storage" | "shutting-down" | "internal";

/**
 * With memory aids off, only the last two plies keep their ranks and reason until the game is over.
 */
export type Fight = { attacker: Rank | null, defender: Rank | null, winner: FightWinner, reason: FightReason | null, };

export type FightReason = "higher-rank" | "tie" | "attacker-wins-tie" | "bomb-stays" | "bomb-spent" | "miner-clears-bomb" | "spy-takes-marshal" | "flag-taken";

export type FightWinner = "attacker" | "defender" | "neither";

export type GameResult = "red" | "blue" | "draw";

export type Health = {
/**
 * Always `ok`; a server that is not ready answers with an error.
 */
status: string, };

export type Join = {
/**
 * An open `anyone` game needs none.
 */
invite?: string, name?: string,
/**
 * The same key as in `NewGame`. With it, a request whose reply was lost can be repeated.
 */
player?: string,
/**
 * Must be true to take a free seat in a rated game, so that nobody does so unawares.
 */
rated?: boolean, };

/**
 * What the socket sends. After an `error` it closes.
 */
export type LiveMessage = { "type": "view" } & View | { "type": "ping" } | { "type": "error" } & ErrorBody;

export type Lobby = { games: Array<OpenGame>, };

export type MyGames = {
/**
 * Last changed first. Games that are gone, or whose token no longer works, are left out.
 */
games: Array<Summary>, };

export type MyGamesQuery = {
/**
 * At most 1,000.
 */
seats: Array<SeatKey>, };

export type NewGame = { opponent: Opponent,
/**
 * 1 to 5, default 3.
 */
level?: number,
/**
 * 1 to 20: finer steps over the same range, in place of `level`.
 */
strength?: number,
/**
 * Default: red against `computer` and `local`, otherwise random.
 */
side?: SideChoice, variant?: Variant,
/**
 * Such as `tournament quiet-limit=off`. Default: `tournament` for `friend` and `anyone`,
 * otherwise `basic`.
 */
rules?: string, clock?: Clock, name?: string,
/**
 * The second player's name in a `local` game.
 */
other_name?: string,
/**
 * Memory aids for both players, default true.
 */
aids?: boolean,
/**
 * A random key that the client keeps, so that `anyone` never pairs it with itself.
 */
player?: string,
/**
 * Plays on from here (`computer` and `local` only), and marks the game as assisted.
 */
start?: Start,
/**
 * Not for `anyone`, nor with a `start`.
 */
odds?: Odds,
/**
 * For a member, with `friend` or `anyone` and without odds. Default false.
 */
rated?: boolean, };

/**
 * The pieces that each player leaves out, one entry a piece. It goes by player, since the colours
 * may be drawn by lot.
 */
export type Odds = {
/**
 * Those of whoever makes the game.
 */
own?: Array<Rank>, other?: Array<Rank>, };

export type Offer = { action: OfferAction, };

export type OfferAction = "offer" | "accept" | "decline" | "withdraw";

export type Offers = {
/**
 * Who offers a draw. The offer lapses when the other side moves.
 */
draw: Side | null,
/**
 * Who declined a draw since the last move.
 */
draw_declined: Side | null, rematch: Side | null, rematch_declined: Side | null,
/**
 * The rematch, once agreed. Each player's token works there too, with the other colour.
 */
rematch_id: string | null, };

export type OpenGame = { id: string,
/**
 * The host's name.
 */
name: string | null,
/**
 * Whether that is an account's name, and whether the account is a program's.
 */
member: boolean, bot: boolean,
/**
 * The side that is free.
 */
side: Side, terms: Terms, };

export type Opponent = "computer" | "friend" | "local" | "anyone";

export type Pack = {
/**
 * The seat's token, and at one screen the other too. A personal site needs none.
 */
tokens: Array<string>, };

export type PackedGame = { packed: string, };

export type Phase = "waiting" | "setup" | "playing" | "over";

export type Phrase = "hello" | "good-luck" | "have-fun" | "good-move" | "oops" | "well-played" | "thanks" | "goodbye";

export type Piece = {
/**
 * Stays with the piece all game, and says nothing about its rank.
 */
id: number, square: string, side: Side,
/**
 * Null when the receiver may not know it. Every rank is shown once there is a record.
 */
rank: Rank | null,
/**
 * Always false with memory aids off.
 */
moved: boolean,
/**
 * Whether the enemy has been shown its rank. Always false with memory aids off.
 */
seen: boolean, };

export type PlacedPiece = { square: string, side: Side, rank: Rank,
/**
 * Whether the enemy knows its rank. With such a piece, each side needs a flag.
 */
shown?: boolean, };

export type PlayMove = {
/**
 * How many plies the sender has seen.
 */
ply: number,
/**
 * Such as `e4-e5`.
 */
move: string, };

export type PlayedMove = {
/**
 * With memory aids off, empty for all but the last two plies until the game is over.
 */
move: string, side: Side, fight?: Fight, };

export type Player = { name: string | null, computer: boolean,
/**
 * Whether the seat is an account's, whose name this then is, unless it has been deleted.
 */
member: boolean,
/**
 * Whether that account is a program's.
 */
bot: boolean,
/**
 * Whether somebody holds this seat.
 */
seated: boolean,
/**
 * Whether the setup is in.
 */
ready: boolean, connected: boolean, };

/**
 * A board, as either `start` or `pieces`, and the moves of both sides since.
 */
export type Practice = {
/**
 * Any position, such as `Fa1.Xe5ms_1e6m.Fj10_blue`.
 */
start?: string,
/**
 * Red moves first. Each side needs a piece that can move, or the game is over at once.
 */
pieces?: Array<PlacedPiece>, moves?: Array<string>,
/**
 * Default `basic`.
 */
rules?: string,
/**
 * Whose view to give, default red.
 */
side?: Side, };

/**
 * What the themes `spy` and `deduce` turn on.
 */
export type PuzzleClue = { "kind": "own-spy" } | { "kind": "enemy-spy" } | { "kind": "deduction", square: string, ranks: Array<Rank>, };

/**
 * Why a move does not work.
 */
export type PuzzleFault = "gamble" | "no-gain" | "counterblow" | "captured" | "escapes" | "defended" | "too-slow" | "lost";

export type PuzzleGoal = "take-flag" | "take-piece" | "keep-flag" | "keep-piece";

export type PuzzleHint = { idea: PuzzleIdea, clue: PuzzleClue | null,
/**
 * A move that works, and wins soonest.
 */
move: string, };

/**
 * What a solution comes to.
 */
export type PuzzleIdea = "no-moves" | "sacrifice" | "clear-bomb" | "remove-guard" | "scout-run" | "route" | "two-squares" | "pincer" | "corner" | "strike" | "guard" | "flee" | "help";

export type PuzzleList = {
/**
 * Easiest first.
 */
puzzles: Array<PuzzleSummary>, };

export type PuzzleMoves = {
/**
 * Red's moves from the start. Blue's answers follow from them.
 */
moves: Array<string>, };

/**
 * A puzzle after Red's moves.
 */
export type PuzzleState = { puzzle: PuzzleSummary, goal: PuzzleGoal,
/**
 * The `id` of the piece to take or keep.
 */
target: number | null,
/**
 * The moves of the quickest win, or those that Red must find to keep the target.
 */
length: number,
/**
 * How many moves the attacker has in all.
 */
limit: number,
/**
 * How many more moves Red may use, or must find.
 */
moves_left: number, status: PuzzleStatus,
/**
 * Red's view after its last move and after each later ply, or else at the start.
 */
views: Array<View>,
/**
 * Once it is solved.
 */
idea: PuzzleIdea | null,
/**
 * Once it is solved, if its theme has one.
 */
clue: PuzzleClue | null,
/**
 * Once it has failed.
 */
fault: PuzzleFault | null, };

export type PuzzleStatus = "playing" | "solved" | "failed";

export type PuzzleSummary = {
/**
 * Names the same puzzle in every later version.
 */
id: string, theme: PuzzleTheme,
/**
 * From 1 to 5.
 */
difficulty: number, };

export type PuzzleTheme = "take-flag" | "save-flag" | "trap" | "escape" | "spy" | "deduce";

/**
 * `X` is the marshal, `3` a miner, `2` a scout, `1` the spy, `B` a bomb and `F` the flag.
 */
export type Rank = "X" | "9" | "8" | "7" | "6" | "5" | "4" | "3" | "2" | "1" | "B" | "F";

export type RankCount = { rank: Rank, total: number, lost: number, };

export type RefusedMove = { move: string, code: ErrorCode, };

export type RuleSettings = { two_squares: number | null, chase: boolean, quiet_limit: number | null, attacker_wins_ties: boolean, bombs_once: boolean, scout_strike: boolean, };

export type Said = {
/**
 * Counts the game's phrases from 1.
 */
number: number, side: Side, phrase: Phrase,
/**
 * How many plies had been played, and whether the game was over.
 */
ply: number, over: boolean, };

export type Seat = { id: string, side: Side,
/**
 * A seat of an account has none of its own: this is then the account's token, or beside a
 * cookie the word `account`.
 */
token: string,
/**
 * For `friend`: the code that seats the other player, once.
 */
invite?: string,
/**
 * For `local`: the token of the other side.
 */
other_token?: string, };

export type SeatKey = { id: string, token: string, };

export type ServerInfo = { version: string,
/**
 * True when no other device can reach this server, so that a link would not work.
 */
loopback_only: boolean,
/**
 * The address to put in links when the page's own is a loopback one.
 */
share_url: string | null,
/**
 * True when the server belongs to the one person at this machine: see `resume`.
 */
personal: boolean, max_name_length: number,
/**
 * How long an opponent must be gone before the win can be claimed.
 */
claim_seconds: number,
/**
 * Who may make an account. Null on a site without a server, which has none.
 */
sign_up: SignUpMode | null, };

export type SetupText = {
/**
 * Four rows of ten letters joined by `/`, front row first, as its owner sees it.
 */
setup: string, };

export type Side = "red" | "blue";

export type SideChoice = "red" | "blue" | "random";

export type SignUpMode = "open" | "code" | "closed";

/**
 * Either two setups or a `position`, and the moves already played, such as `e4-e5`.
 */
export type Start = { red_setup?: string, blue_setup?: string,
/**
 * Any position, such as `Fa1.Xe5ms_1e6m.Fj10_blue`.
 */
position?: string, moves?: Array<string>, };

export type Summary = { id: string, side: Side,
/**
 * False when no token for it was sent: `resume` then gives one.
 */
held: boolean, phase: Phase, terms: Terms, players: BySide<Player>, assisted: boolean, ply: number, turn: Side | null, result: GameResult | null, ending: Ending | null,
/**
 * Whether there is a record: the game is over, and had a move.
 */
has_record: boolean,
/**
 * Milliseconds since 1970.
 */
created_at: number, updated_at: number,
/**
 * When the running clock or the allowance for setting up ends.
 */
deadline: number | null, };

export type TakeBack = {
/**
 * How many plies the sender has seen.
 */
ply: number, };

/**
 * What was agreed when the game was made.
 */
export type Terms = { opponent: Opponent,
/**
 * The highest level that is no stronger than `strength`.
 */
level: number | null,
/**
 * How well the computer plays, from 1 to 20.
 */
strength: number | null, variant: Variant, rules: string,
/**
 * What `rules` comes to.
 */
settings: RuleSettings, aids: boolean, clock: Clock | null,
/**
 * The pieces that each side leaves out, from the marshal down. Null when neither leaves any.
 */
odds: BySide<Array<Rank>> | null,
/**
 * Whether the game counts for both players' ratings, once it has had a move.
 */
rated: boolean, };

/**
 * A game's place in a tournament.
 */
export type TournamentGame = {
/**
 * The tournament's.
 */
id: string, round: number, board: number,
/**
 * By an organiser. Nobody can move.
 */
paused: boolean,
/**
 * Whether an organiser ended the game.
 */
decided: boolean, };

export type Transfer = {
/**
 * Redeemed with `join` on the other device, which retires the old token.
 */
invite: string, };

export type Unpack = { packed: string,
/**
 * At most four. A new game's seats get the first, in the order of `token` and `other_token`.
 * For a game that is here already, any may prove that it is the caller's.
 */
tokens: Array<string>,
/**
 * Unpacks under another id, which follows from the game's and this number.
 */
copy?: number, };

export type Unpacked = { id: string,
/**
 * False when the game was here under other tokens: `resume` then gives new ones.
 */
held: boolean, };

export type Variant = "classic" | "barrage" | "duel";

export type View = {
/**
 * Not the id that was asked for, when that open game has been paired into this one.
 */
id: string,
/**
 * Grows with every change. Only a restored backup makes it go back.
 */
version: number, phase: Phase,
/**
 * The receiver's side, null for a spectator.
 */
side: Side | null, terms: Terms, players: BySide<Player>,
/**
 * Whether a hint, a take-back or a given start was used.
 */
assisted: boolean, ply: number,
/**
 * How many of the plies came with a given start.
 */
start_ply: number,
/**
 * Null unless the phase is `playing`.
 */
turn: Side | null,
/**
 * In square order. Before play starts, only the receiver's own.
 */
pieces: Array<Piece>,
/**
 * The receiver's own setup once it is in, and both once there is a record.
 */
setups: BySide<string | null>,
/**
 * In place of `setups` for a game from any other position, once there is a record.
 */
start: string | null,
/**
 * How many plies `moves` leaves out: `all = all.slice(0, moves_from).concat(moves)`.
 */
moves_from: number, moves: Array<PlayedMove>,
/**
 * Empty unless it is the receiver's turn.
 */
legal: Array<string>,
/**
 * Moves that only the two-squares or chase rule forbids, on the receiver's turn.
 */
refused: Array<RefusedMove>,
/**
 * Every rank of each army, from the marshal down to bomb and flag.
 */
graveyard: BySide<Array<RankCount>>,
/**
 * Plies without a fight still to go before the quiet-limit draw; null when the rule is off.
 */
quiet_left: number | null, clocks: Clocks | null,
/**
 * When the running clock or the allowance for setting up ends, in milliseconds since 1970.
 */
deadline: number | null,
/**
 * While the opponent is gone in a timed game: milliseconds until the win can be claimed.
 */
claim_in: number | null, offers: Offers,
/**
 * The last few things that the players said, oldest first. Empty for a spectator.
 */
phrases: Array<Said>, tournament: TournamentGame | null, can_take_back: boolean, can_offer_draw: boolean,
/**
 * Whether `DELETE` would call the game off.
 */
can_cancel: boolean, result: GameResult | null, ending: Ending | null,
/**
 * Whether the game is over, and had a move. Setups that were never played stay private.
 */
has_record: boolean,
/**
 * True for a spectator of a member who keeps their games private. No board is given then.
 */
private: boolean, };
