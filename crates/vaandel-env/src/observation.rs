//! What one player knows, as bytes of the shape `(row, column, channel)` from that player's side.
//!
//! After the [`FIXED_CHANNELS`] comes one for each recent ply, as many as the buffer has room for.
//! The writers are given the public position and one army, so they cannot write a hidden rank.

use std::hint::black_box;

use vaandel_rules::{Army, Bitboard, Ply, Position, Rank, Rules, Side, Square};

use crate::action::seen_by;
use crate::draft::Draft;
use crate::trails::{Trail, Trails};

const OWN: usize = 0;
const ENEMY: usize = 12;
const ENEMY_HIDDEN: usize = 24;
const OWN_SHOWN: usize = 25;
const OWN_MOVED: usize = 26;
const ENEMY_MOVED: usize = 27;
const MOVES_MADE: usize = 28;
const ORIGIN_ROW: usize = 29;
const ORIGIN_COLUMN: usize = 30;
const BEGAN_HERE: usize = 31;
const LOST: usize = 32;
const LAKE: usize = 33;
// From here on, a channel is the same on every square.
const HIDDEN_COUNTS: usize = 34;
const TO_MOVE: usize = 46;
const PLACING: usize = 47;
const PLY: usize = 48;
const QUIET_PLIES: usize = 49;
const QUIET_LEFT: usize = 50;
const TWO_SQUARES: usize = 51;
const CHASE: usize = 52;
const ATTACKER_WINS_TIES: usize = 53;
const BOMBS_STAY: usize = 54;
const SCOUT_STRIKE: usize = 55;

/// How many channels come before the recent plies.
pub const FIXED_CHANNELS: usize = 56;

/// Each group of channels: its name, its first channel, and the highest value in it.
pub const CHANNELS: &[(&str, usize, u8)] = &[
    ("own", OWN, 1),
    ("enemy", ENEMY, 1),
    ("enemy_hidden", ENEMY_HIDDEN, 1),
    ("own_shown", OWN_SHOWN, 1),
    ("own_moved", OWN_MOVED, 1),
    ("enemy_moved", ENEMY_MOVED, 1),
    ("moves_made", MOVES_MADE, u8::MAX),
    ("origin_row", ORIGIN_ROW, 10),
    ("origin_column", ORIGIN_COLUMN, 10),
    ("began_here", BEGAN_HERE, 13),
    ("lost", LOST, 1),
    ("lake", LAKE, 1),
    ("hidden_counts", HIDDEN_COUNTS, 8),
    ("to_move", TO_MOVE, 1),
    ("placing", PLACING, 12),
    ("ply", PLY, u8::MAX),
    ("quiet_plies", QUIET_PLIES, u8::MAX),
    ("quiet_left", QUIET_LEFT, u8::MAX),
    ("two_squares", TWO_SQUARES, u8::MAX),
    ("chase", CHASE, 1),
    ("attacker_wins_ties", ATTACKER_WINS_TIES, 1),
    ("bombs_stay", BOMBS_STAY, 1),
    ("scout_strike", SCOUT_STRIKE, 1),
    ("history", FIXED_CHANNELS, 3),
];

/// The bytes in an observation with this many recent plies.
pub const fn size(history: usize) -> usize {
    Square::COUNT * (FIXED_CHANNELS + history)
}

/// Whether an observation can have this many bytes.
pub const fn is_size(bytes: usize) -> bool {
    bytes >= size(0) && bytes.is_multiple_of(Square::COUNT)
}

type Cell = [u8; FIXED_CHANNELS];

/// Each square's row and column, counted from 1.
static ORIGINS: [[u8; 2]; Square::COUNT] = {
    let mut origins = [[0; 2]; Square::COUNT];
    let mut square = 0;
    while square < Square::COUNT {
        origins[square] = [1 + square as u8 / 10, 1 + square as u8 % 10];
        square += 1;
    }
    origins
};

fn capped(value: usize) -> u8 {
    value.min(u8::MAX.into()) as u8
}

/// A rank's index, and the next number for one that has not been shown.
fn known(rank: Option<Rank>) -> usize {
    rank.map_or(Rank::COUNT, Rank::index)
}

struct Board<'a> {
    bytes: &'a mut [u8],
    channels: usize,
}

impl<'a> Board<'a> {
    /// An empty board, with the channels of `common` that are the same on every square.
    #[inline(always)]
    fn new(bytes: &'a mut [u8], common: &Cell) -> Self {
        assert!(is_size(bytes.len()), "no observation has {} bytes", bytes.len());
        let channels = bytes.len() / Square::COUNT;
        // One large fill spares the processor reading the old bytes, which copying rows would not.
        bytes.fill(0);
        // Left to itself, the compiler copies these in many small pieces instead of two large ones.
        let tail: [u8; 32] = black_box(*common.last_chunk().expect("a cell is longer"));
        for cell in bytes.chunks_exact_mut(channels) {
            cell[FIXED_CHANNELS - tail.len()..FIXED_CHANNELS].copy_from_slice(&tail);
        }
        let mut board = Self { bytes, channels };
        Bitboard::LAKES.for_each(|lake| board.cell(lake.index())[LAKE] = 1);
        board
    }

    #[inline]
    fn cell(&mut self, seen: usize) -> &mut Cell {
        self.bytes[seen * self.channels..].first_chunk_mut().expect("the square is on the board")
    }

    /// Writes what owner and enemy both know of a piece, and returns its square's cell.
    #[inline(always)]
    fn trace(&mut self, side: Side, trail: &Trail, rank: usize) -> &mut Cell {
        let origin = seen_by(side, trail.origin);
        self.cell(origin)[BEGAN_HERE] = 1 + rank as u8;
        let cell = self.cell(seen_by(side, trail.square));
        cell[MOVES_MADE] = trail.moves;
        cell[ORIGIN_ROW..=ORIGIN_COLUMN].copy_from_slice(&ORIGINS[origin]);
        cell
    }
}

fn common(rules: &Rules, quiet_plies: usize, is_to_move: bool) -> Cell {
    let mut cell = [0; FIXED_CHANNELS];
    cell[TO_MOVE] = is_to_move.into();
    cell[QUIET_PLIES] = capped(quiet_plies);
    cell[QUIET_LEFT] = capped(rules.quiet_limit().unwrap_or(usize::MAX) - quiet_plies);
    cell[TWO_SQUARES] = capped(rules.two_squares().unwrap_or(0));
    cell[CHASE] = rules.chase().into();
    cell[ATTACKER_WINS_TIES] = rules.attacker_wins_ties().into();
    cell[BOMBS_STAY] = rules.bombs_stay().into();
    cell[SCOUT_STRIKE] = rules.scout_strike().into();
    cell
}

pub(crate) fn write_placing(draft: &Draft, rules: &Rules, is_to_move: bool, bytes: &mut [u8]) {
    let mut common = common(rules, 0, is_to_move);
    for rank in Rank::ALL {
        common[HIDDEN_COUNTS + rank.index()] = draft.variant.count(rank) as u8;
    }
    common[PLACING] = draft.next_rank().map_or(0, |rank| 1 + rank.index() as u8);
    let mut board = Board::new(bytes, &common);
    for (square, rank) in draft.pieces() {
        let cell = board.cell(square);
        cell[OWN + rank.index()] = 1;
        cell[ORIGIN_ROW..=ORIGIN_COLUMN].copy_from_slice(&ORIGINS[square]);
        cell[BEGAN_HERE] = 1 + rank.index() as u8;
    }
}

pub(crate) fn write_playing(
    position: &Position,
    army: &Army,
    history: &[Ply],
    trails: &Trails,
    is_to_move: bool,
    bytes: &mut [u8],
) {
    let side = army.side();
    let ((own, own_lost), (enemy, enemy_lost)) = (trails.of(side), trails.of(!side));
    let mut common = common(position.rules(), position.quiet_plies(), is_to_move);
    common[PLY] = capped(position.ply() / 16);
    common[HIDDEN_COUNTS..TO_MOVE].copy_from_slice(trails.hidden_counts(!side));

    let mut board = Board::new(bytes, &common);
    for trail in own {
        let rank = known(army.rank(trail.piece));
        let cell = board.trace(side, trail, rank);
        cell[OWN + rank] = 1;
        cell[OWN_SHOWN] = trail.is_shown.into();
        cell[OWN_MOVED] = trail.has_moved.into();
    }
    for trail in enemy {
        let rank = known(position.shown_rank(trail.piece));
        let cell = board.trace(side, trail, rank);
        cell[ENEMY + rank] = 1;
        cell[ENEMY_MOVED] = trail.has_moved.into();
    }
    for trail in own_lost.iter().chain(enemy_lost) {
        let cell = board.cell(seen_by(side, trail.origin));
        (cell[BEGAN_HERE], cell[LOST]) = (1 + known(position.shown_rank(trail.piece)) as u8, 1);
    }
    for (channel, ply) in (FIXED_CHANNELS..board.channels).zip(history.iter().rev()) {
        let at = |square| seen_by(side, square) * board.channels + channel;
        board.bytes[at(ply.mv.from)] = 1;
        board.bytes[at(ply.mv.to)] = 2 + u8::from(ply.fight.is_some());
    }
}

/// How many numbers [`write_history`] has for each ply.
pub const PLY_FIELDS: usize = 5;

/// Fills `rows` with the latest plies, oldest first, after rows of -1 if there are too few. Each is
/// whether `side` moved, its two squares, and the attacker's and the defender's rank or -1.
pub fn write_history(side: Side, history: &[Ply], rows: &mut [i8]) {
    rows.fill(-1);
    for (row, ply) in rows.rchunks_exact_mut(PLY_FIELDS).zip(history.iter().rev()) {
        let [from, to] = [ply.mv.from, ply.mv.to].map(|square| seen_by(side, square) as i8);
        row[..3].copy_from_slice(&[(ply.side == side).into(), from, to]);
        if let Some(fight) = ply.fight {
            (row[3], row[4]) = (fight.attacker.index() as i8, fight.defender.index() as i8);
        }
    }
}
