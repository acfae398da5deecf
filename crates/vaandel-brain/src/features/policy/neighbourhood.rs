//! Who stands around a square that a piece is on or could go to, and how safe it is there.

use vaandel_rules::{Bitboard, Rank, Square};

use super::blocks::{CORNERED, DANGER, ENEMY_NEAR, EXITS, FRIEND_NEAR, PREY_ROOM, ROOM};
use super::{Encoder, Mover};
use crate::features::geometry::{nearness, room, within};
use crate::features::situation::shuttles_end;
use crate::features::{coarse, likelihood};
use crate::knowledge::odds::{GAIN_PER_POINT, chance};
use crate::material::PIECE_VALUES;
use crate::net::Inputs;

/// How far a flight is followed.
const FLIGHT_STEPS: usize = 3;
const VALUABLE_PREY: i8 = PIECE_VALUES[Rank::Captain.index()] as i8 * GAIN_PER_POINT;

/// Which square a neighbourhood is seen from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Origin,
    Destination,
    Battlefield,
}

impl Encoder<'_> {
    #[inline(always)]
    pub(super) fn neighbourhood(
        &self,
        mover: &Mover,
        centre: Square,
        spot: Spot,
        inputs: &mut Inputs,
    ) {
        let best_friend = self.friends(mover, centre, spot, inputs);
        // Three steps off, only pieces that have moved are worth a row.
        let near = (within(2, centre) | within(3, centre) & self.position.moved()) & self.enemies;
        if !near.is_empty() {
            self.enemies(mover, (centre, spot), near, best_friend, inputs);
        }
    }

    /// Returns the highest of the movable neighbours.
    #[inline(always)]
    fn friends(
        &self,
        mover: &Mover,
        centre: Square,
        spot: Spot,
        inputs: &mut Inputs,
    ) -> Option<Rank> {
        let friends = centre.neighbours() & self.own & !Bitboard::of(mover.square);
        let mut best = None;
        for (square, piece) in friends.filter_map(|at| Some((at, self.position.piece_at(at)?))) {
            let friend = self.army.rank(piece).unwrap_or(Rank::Bomb);
            let shown = usize::from(self.position.shown_rank(piece).is_some());
            let pressed = usize::from(self.fronts.contains(square));
            let kind = match friend {
                Rank::Flag => 0,
                Rank::Bomb => 1,
                Rank::Spy => 2 + pressed,
                Rank::General | Rank::Marshal if mover.rank == Rank::Spy => 4 + pressed,
                _ => 6 + 4 * usize::from(friend > mover.rank) + 2 * shown + pressed,
            };
            inputs.add(FRIEND_NEAR.at([spot as usize, mover.frame.offset(centre, square), kind]));
            best = best.max(friend.is_movable().then_some(friend));
        }
        best
    }

    #[inline(always)]
    fn enemies(
        &self,
        mover: &Mover,
        (centre, spot): (Square, Spot),
        near: Bitboard,
        best_friend: Option<Rank>,
        inputs: &mut Inputs,
    ) {
        let (position, rank, spot) = (self.position, mover.rank.index(), spot as usize);
        let (mut danger, mut avenged, mut feared, mut prey) = (None, false, Bitboard::EMPTY, None);
        let open = (position.vacant() | Bitboard::of(mover.square)) & !Bitboard::of(centre);
        for (square, piece) in near.filter_map(|at| Some((at, position.piece_at(at)?))) {
            let (odds, offset) = (self.knowledge.odds(piece), mover.frame.offset(centre, square));
            inputs.add(ENEMY_NEAR.at([spot, offset, odds.relation[rank].into()]));
            if odds.beats[rank] > chance::TWO_IN_FIVE {
                feared |= Bitboard::of(square);
            }
            if centre.neighbours().contains(square) && Some(odds.beats[rank]) > danger {
                danger = Some(odds.beats[rank]);
                avenged = best_friend
                    .is_some_and(|friend| odds.falls_to[friend.index()] > chance::NINE_IN_TEN);
            }
            if odds.falls_to[rank] > chance::FOUR_IN_FIVE && position.moved().contains(square) {
                prey = prey.max(Some((odds.gain[rank], square)));
                if within(2, centre).contains(square) {
                    let ways_out = (square.neighbours() & open & !centre.neighbours()).len();
                    let guards = square.neighbours() & self.enemies;
                    let guarded =
                        if guards.meets(self.overview.unshown) { 2 } else { guards.len().min(1) };
                    inputs.add(CORNERED.at([spot, nearness(centre, square), ways_out, guarded]));
                }
            }
        }
        if let Some(danger) = danger {
            let cover = best_friend.map_or(0, |friend| 1 + usize::from(friend > mover.rank));
            let cover = if avenged { 3 } else { cover };
            inputs.add(DANGER.at([spot, likelihood(danger), mover.shown, cover]));
        }
        let (here, higher_friends) = (Bitboard::of(centre), self.overview.own_above[rank]);
        if let Some(steps) = feared.map(|square| centre.distance(square)).min() {
            let exits = (centre.neighbours() & open & !feared.neighbours()).len();
            inputs.add(EXITS.at([spot, steps, exits]));
            let room = room(here, feared, open, FLIGHT_STEPS);
            let shelter = (room | here).neighbours().meets(higher_friends);
            let ends = shuttles_end(position.rules());
            inputs.add(ROOM.at([spot, coarse(room.len()), shelter.into(), ends]));
        }
        if let Some((gain, square)) = prey {
            let room = room(Bitboard::of(square), here | higher_friends, open, FLIGHT_STEPS);
            let valuable = (gain >= VALUABLE_PREY).into();
            inputs.add(PREY_ROOM.at([spot, centre.distance(square), coarse(room.len()), valuable]));
        }
    }
}
