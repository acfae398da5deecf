//! The belief network's features: a node for an army, and under it one for each unshown piece.
//! They rest on the public history alone.

use vaandel_rules::{Bitboard, PieceId, Position, Rank, Side, Square};

use super::geometry::{Frame, PLACES, nearness, within};
use super::situation::{LEADS, lead, variant_index};
use super::{COARSE, coarse, features, gap};
use crate::knowledge::memory::{Dossier, stamp};
use crate::net::{Inputs, NO_PARENT, Role};
use crate::{Memory, Unshown};

/// What is known of a piece: one of twelve ranks, that it moved, that it has not, or no piece.
const STATES: usize = 15;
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

features! {
    PLY: [3, COARSE],
    LEFT: [12, 9],
    LEAD: [LEADS],
    UNMOVED: [COARSE],
    ENEMY_TOP: [3, 3],

    START: [2, 40],
    FOLDED_START: [2, 20, 2],
    TOUCHING: [4, 4, STATES],
    NEARBY: [AROUND.len(), STATES],
    LANDMARK: [5, 7, 11],
    STILL_AROUND: [4, 5, 5],
    IDLE: [COARSE, 2],
    FIRST_MOVED: [COARSE, 4],
    MOVES: [COARSE],
    RESTED: [COARSE],
    PLACE: [PLACES],
    LOWEST: [5, 11],
    HIGHEST: [5, 11],
    STRANGERS: [5, 6],
    FRIEND_NEAR: [3, 12],
    ENEMY_NEAR: [3, 13, 2],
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
        let known = memory.dossiers(!side).iter().any(|dossier| dossier.known == Some(rank));
        inputs.add(ENEMY_TOP.at([index, position.remaining(!side, rank) + usize::from(!known)]));
    }
    let root = inputs.close(Role::Inner, NO_PARENT);

    let origins = Origins::new(memory, side);
    for (square, piece) in unshown.pieces().filter(|&(square, _)| squares.contains(square)) {
        origins.encode(piece, inputs);
        conduct(position, memory, square, piece, inputs);
        inputs.close(Role::Output, root);
    }
}

/// What has come to light of one setup.
struct Origins {
    small_army: usize,
    states: [u8; 40],
    /// The slots of the known pieces that say most about the rest, each with its kind.
    landmarks: [Option<(u8, u8)>; 11],
}

fn state(dossier: &Dossier) -> u8 {
    match dossier.known {
        Some(rank) => rank.index() as u8,
        None if dossier.moves > 0 => 12,
        None => 14 - u8::from(dossier.exists),
    }
}

impl Origins {
    fn new(memory: &Memory, side: Side) -> Self {
        const LANDMARKS: [Rank; 5] =
            [Rank::Spy, Rank::Colonel, Rank::General, Rank::Marshal, Rank::Bomb];
        let dossiers = memory.dossiers(side);
        let mut found = dossiers.iter().zip(0..).filter_map(|(dossier, slot)| {
            let rank = dossier.known?;
            Some((slot, LANDMARKS.iter().position(|&it| it == rank)? as u8))
        });
        Self {
            small_army: (variant_index(memory.variant) > 0).into(),
            states: std::array::from_fn(|slot| state(&dossiers[slot])),
            landmarks: std::array::from_fn(|_| found.next()),
        }
    }

    fn encode(&self, piece: PieceId, inputs: &mut Inputs) {
        let (row, column) = (piece.slot() / 10, piece.slot() % 10);
        let fold = |other: usize| if column < 5 { other } else { 9 - other };
        let moved = self.states[piece.slot()] == 12;
        inputs.add(START.at([self.small_army, piece.slot()]));
        inputs.add(FOLDED_START.at([self.small_army, row * 5 + fold(column), moved.into()]));
        let (mut still, mut gone) = (0, 0);
        for (index, (back, inward)) in AROUND.into_iter().enumerate() {
            let (y, x) = (row.wrapping_add_signed(back), fold(column).wrapping_add_signed(inward));
            if y < 4 && x < 10 {
                let state = self.states[y * 10 + fold(x)].into();
                if index < 4 {
                    inputs.add(TOUCHING.at([row, index, state]));
                    let stays = state == 13 || state == Rank::Bomb.index();
                    (still, gone) = (still + usize::from(stays), gone + usize::from(!stays));
                } else {
                    inputs.add_if(state < 14, NEARBY.at([index, state]));
                }
            }
        }
        inputs.add(STILL_AROUND.at([row, still, gone]));
        for (slot, kind) in self.landmarks.iter().map_while(|&landmark| landmark) {
            let (y, x) = (usize::from(slot / 10), fold(usize::from(slot % 10)));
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
    let (dossier, now, side) = (memory.dossier(piece), stamp(position), piece.side());
    let moved = dossier.moves > 0;
    if moved {
        let waited = coarse(usize::from(dossier.first_moved.saturating_sub(dossier.freed)) / 2);
        inputs.add(FIRST_MOVED.at([coarse(usize::from(dossier.first_moved) / 3), waited / 3]));
        inputs.add(MOVES.at([coarse(dossier.moves.into())]));
        inputs.add(RESTED.at([coarse(usize::from(now - dossier.last_active) / 2)]));
        inputs.add(PLACE.at([Frame::new(side, square).place(square)]));
    } else {
        let free = square.neighbours().meets(position.vacant());
        let idle = if free || dossier.freed > 0 { now - dossier.freed } else { 0 };
        inputs.add(IDLE.at([coarse(usize::from(idle) / 3), free.into()]));
    }
    let ways = [dossier.approached, dossier.stalked, dossier.fled, dossier.faced, dossier.guarded];
    for (way, met) in ways.into_iter().enumerate() {
        inputs.add_if(met.lowest > 0, LOWEST.at([way, met.lowest.into()]));
        inputs.add_if(met.highest > 0, HIGHEST.at([way, met.highest.into()]));
        inputs.add_if(met.unshown > 0, STRANGERS.at([way, coarse(met.unshown.into())]));
    }
    let company = within(2, square) & position.moved();
    for (at, other) in company.filter_map(|at| Some((at, position.piece_at(at)?))) {
        let (known, nearness) = (memory.dossier(other).known, nearness(square, at));
        inputs.add(if other.side() == side {
            FRIEND_NEAR.at([nearness, known.map_or(0, Rank::index)])
        } else {
            ENEMY_NEAR.at([nearness, known.map_or(12, Rank::index), moved.into()])
        });
    }
}
