//! The belief network's features: a node for an army, and under it one for each unshown piece.
//! They rest on the public history alone.

use vaandel_rules::{Bitboard, PieceId, Position, Rank, Setup, Side, Square};

use super::geometry::{Frame, PLACES, nearness, within};
use super::situation::{LEADS, VARIANTS, lead, variant_index};
use super::{COARSE, coarse, features, gap};
use crate::knowledge::memory::{PieceHistory, stamp};
use crate::net::{Inputs, NO_PARENT, Role};
use crate::{FlagGuess, Memory, Unshown};

/// What is known of a piece: one of twelve ranks, that it moved, that it has not, or no piece.
const STATES: usize = 15;
const MOVED: u8 = 12;
const UNMOVED_STATE: u8 = 13;
const NO_PIECE: u8 = 14;
/// Neighbours in the setup, as rows back and columns inward. The first four touch the piece.
const AROUND: [(isize, isize); 14] = [
    (0, 1),
    (0, -1),
    (1, 0),
    (-1, 0),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
    (0, 2),
    (0, -2),
    (2, 0),
    (-2, 0),
    (0, 3),
    (0, -3),
];

/// A logit for each rank, and then [`SEALED_OUTPUT`].
pub(crate) const OUTPUTS: usize = Rank::COUNT + 1;
/// The belief network's output for the log-odds that bombs seal a piece in, were it the flag.
pub const SEALED_OUTPUT: usize = Rank::COUNT;

features! {
    /// Variant × plies so far.
    PLY: [VARIANTS, COARSE],
    /// Rank × how many of it are unshown.
    LEFT: [Rank::COUNT, 9],
    /// The owner's lead in material.
    LEAD: [LEADS],
    /// How many of the army's pieces have not moved.
    UNMOVED: [COARSE],
    /// The enemy's spy, general or marshal × gone, shown or unshown.
    ENEMY_TOP: [3, 3],

    /// Small army × the piece's cell in the setup.
    START: [2, Setup::CELLS],
    /// Small army × that cell, with the wings folded together × moved.
    FOLDED_START: [2, Setup::CELLS / 2, 2],
    /// Its row in the setup × a touching cell × the state of the piece that began there.
    TOUCHING: [4, 4, STATES],
    /// A further cell of [`AROUND`] × the state of the piece that began there.
    NEARBY: [AROUND.len(), STATES],
    /// The rank of a shown landmark × rows × columns between their cells.
    LANDMARK: [5, 7, 11],
    /// Its row in the setup × touching pieces that may be bombs × touching cells that are not.
    STILL_AROUND: [4, 5, 5],
    /// Unmoved: the plies since it could first have moved × whether it can now.
    IDLE: [COARSE, 2],
    /// Moved: when it first did × how long it had been free to.
    FIRST_MOVED: [COARSE, 4],
    /// Moved: how often.
    MOVES: [COARSE],
    /// Moved: the plies since it last did.
    RESTED: [COARSE],
    /// Moved: where it stands.
    PLACE: [PLACES],
    /// A way of meeting enemies × the lowest shown rank that it met so.
    LOWEST: [5, 11],
    /// A way of meeting enemies × the highest shown rank that it met so.
    HIGHEST: [5, 11],
    /// A way of meeting enemies × how many unshown ones it met so.
    UNSHOWN: [5, 6],
    /// A moved friend within two steps: nearness × its shown rank, or 0.
    FRIEND_NEAR: [3, Rank::COUNT],
    /// A moved enemy within two steps: nearness × its shown rank, or 12 × whether this piece moved.
    ENEMY_NEAR: [3, 13, 2],

    /// It has no cell in a setup: whether it has moved.
    NO_ORIGIN: [2],
    /// Given the flag: rows to it × columns to it × sealed in.
    FROM_FLAG: [7, 10, 2],
    /// Given the flag, for a piece within two steps: nearness × the flag's row × sealed in.
    BESIDE_FLAG: [3, 4, 2],
}

/// Writes an output node for each of the `unshown` pieces that stands on one of `squares`.
pub(crate) fn encode(
    position: &Position,
    memory: &Memory,
    unshown: &Unshown,
    squares: Bitboard,
    inputs: &mut Inputs,
) {
    inputs.clear();
    let Some(side) = unshown.pieces().next().map(|(_, piece)| piece.side()) else { return };
    inputs.add(PLY.at([variant_index(memory.variant), coarse(position.ply() / 4)]));
    for (rank, &count) in unshown.counts().iter().enumerate().skip(1) {
        inputs.add(LEFT.at([rank, count.into()]));
    }
    inputs.add(LEAD.at([lead(position, side)]));
    inputs.add(UNMOVED.at([coarse((position.occupied(side) & !position.moved()).len())]));
    for (index, rank) in [Rank::Spy, Rank::General, Rank::Marshal].into_iter().enumerate() {
        let known = memory.histories(!side).iter().any(|history| history.known == Some(rank));
        inputs
            .add(ENEMY_TOP.at([index, position.remaining(!side, rank) * (2 - usize::from(known))]));
    }
    let root = inputs.close(Role::Inner, NO_PARENT);

    let origins = Origins::new(memory, side);
    for (square, piece) in unshown.pieces().filter(|&(square, _)| squares.contains(square)) {
        let history = memory.history(piece);
        match history.origin {
            Some(cell) => origins.encode(cell.into(), inputs),
            None => inputs.add(NO_ORIGIN.at([(history.moves > 0).into()])),
        }
        if let Some(guess) = unshown.guess() {
            relative_to_flag(side, square, guess, inputs);
        }
        conduct(position, memory, square, piece, inputs);
        inputs.close(Role::Output, root);
    }
}

fn relative_to_flag(side: Side, square: Square, guess: FlagGuess, inputs: &mut Inputs) {
    let (frame, flag, sealed) = (Frame::new(side, square), guess.square, guess.sealed.into());
    let rows = gap(frame.row(square), frame.row(flag), 3);
    inputs.add(FROM_FLAG.at([rows, square.column().abs_diff(flag.column()), sealed]));
    if within(2, flag).contains(square) {
        inputs.add(BESIDE_FLAG.at([nearness(square, flag), frame.row(flag), sealed]));
    }
}

/// What has come to light of one setup.
struct Origins {
    small_army: usize,
    states: [u8; Setup::CELLS],
    /// The cells of the known pieces that say most about the rest, each with its kind.
    landmarks: [Option<(u8, u8)>; 11],
}

fn state(history: &PieceHistory) -> u8 {
    match history.known {
        Some(rank) => rank.index() as u8,
        None if history.moves > 0 => MOVED,
        None => UNMOVED_STATE,
    }
}

impl Origins {
    fn new(memory: &Memory, side: Side) -> Self {
        const LANDMARKS: [Rank; 5] =
            [Rank::Spy, Rank::Colonel, Rank::General, Rank::Marshal, Rank::Bomb];
        let histories = memory.histories(side);
        let mut states = [NO_PIECE; Setup::CELLS];
        for (cell, history) in histories.iter().filter_map(|it| Some((it.origin?, it))) {
            states[usize::from(cell)] = state(history);
        }
        let mut found = histories.iter().filter_map(|history| {
            let rank = history.known?;
            Some((history.origin?, LANDMARKS.iter().position(|&it| it == rank)? as u8))
        });
        Self {
            small_army: (variant_index(memory.variant) > 0).into(),
            states,
            landmarks: std::array::from_fn(|_| found.next()),
        }
    }

    fn encode(&self, cell: usize, inputs: &mut Inputs) {
        let (row, column) = (cell / 10, cell % 10);
        let fold = |other: usize| if column < 5 { other } else { 9 - other };
        let moved = self.states[cell] == MOVED;
        inputs.add(START.at([self.small_army, cell]));
        inputs.add(FOLDED_START.at([self.small_army, row * 5 + fold(column), moved.into()]));
        let (mut still, mut gone) = (0, 0);
        for (index, (back, inward)) in AROUND.into_iter().enumerate() {
            let (y, x) = (row.wrapping_add_signed(back), fold(column).wrapping_add_signed(inward));
            if y < 4 && x < 10 {
                let state = usize::from(self.states[y * 10 + fold(x)]);
                if index < 4 {
                    inputs.add(TOUCHING.at([row, index, state]));
                    let stays = state == usize::from(UNMOVED_STATE) || state == Rank::Bomb.index();
                    (still, gone) = (still + usize::from(stays), gone + usize::from(!stays));
                } else {
                    inputs.add_if(state != usize::from(NO_PIECE), NEARBY.at([index, state]));
                }
            }
        }
        inputs.add(STILL_AROUND.at([row, still, gone]));
        for (other, kind) in self.landmarks.iter().map_while(|&landmark| landmark) {
            let (y, x) = (usize::from(other / 10), fold(usize::from(other % 10)));
            inputs.add(LANDMARK.at([kind.into(), gap(y, row, 3), gap(x, fold(column) + 1, 5)]));
        }
    }
}

/// What the piece has done, and the company that it keeps.
fn conduct(
    position: &Position,
    memory: &Memory,
    square: Square,
    piece: PieceId,
    inputs: &mut Inputs,
) {
    let (history, now, side) = (memory.history(piece), stamp(position), piece.side());
    let moved = history.moves > 0;
    if moved {
        let waited = coarse(usize::from(history.first_moved.saturating_sub(history.freed)) / 2);
        inputs.add(FIRST_MOVED.at([coarse(usize::from(history.first_moved) / 3), waited / 3]));
        inputs.add(MOVES.at([coarse(history.moves.into())]));
        inputs.add(RESTED.at([coarse(usize::from(now - history.last_active) / 2)]));
        inputs.add(PLACE.at([Frame::new(side, square).place(square)]));
    } else {
        let free = square.neighbours().meets(position.vacant());
        let idle = if free || history.freed > 0 { now - history.freed } else { 0 };
        inputs.add(IDLE.at([coarse(usize::from(idle) / 3), free.into()]));
    }
    let ways = [history.approached, history.stalked, history.fled, history.faced, history.guarded];
    for (way, met) in ways.into_iter().enumerate() {
        inputs.add_if(met.lowest > 0, LOWEST.at([way, met.lowest.into()]));
        inputs.add_if(met.highest > 0, HIGHEST.at([way, met.highest.into()]));
        inputs.add_if(met.unshown > 0, UNSHOWN.at([way, coarse(met.unshown.into())]));
    }
    let company = within(2, square) & position.moved();
    for (at, other) in company.filter_map(|at| Some((at, position.piece_at(at)?))) {
        let (known, nearness) = (memory.history(other).known, nearness(square, at));
        inputs.add(if other.side() == side {
            FRIEND_NEAR.at([nearness, known.map_or(0, Rank::index)])
        } else {
            ENEMY_NEAR.at([nearness, known.map_or(12, Rank::index), moved.into()])
        });
    }
}
