//! Good manners: the computer neither shuffles nor harasses, even where the rules allow it.

use vaandel_rules::{Move, MoveList, Ply, Position, Side, Square};

use super::Memory;
use crate::features::geometry::{heading, opposite, within};

/// As many moves back and forth as the tournament rules allow.
const MOST_SWINGS: u8 = 3;
/// A chase that has caught nothing after this many threats is given up.
const MOST_THREATS: usize = 10;

/// What one player's latest moves have been up to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pursuit {
    /// How many moves in a row one piece has gone back and forth.
    pub(crate) swings: u8,
    /// How many moves in a row one piece has got away from an enemy that had just come beside it.
    escapes: u8,
    /// The length of the running chase, and where chaser and chased stood at each threat.
    pub(crate) threats: usize,
    scenes: [Option<(Square, Square)>; MOST_THREATS],
    last: Option<Move>,
}

impl Pursuit {
    pub(super) fn note(&mut self, ply: &Ply, position: &Position, turns_back: bool) {
        let same_piece = self.last.is_some_and(|last| last.to == ply.mv.from);
        self.swings = if same_piece && turns_back { self.swings.saturating_add(1) } else { 1 };
        let reply = position.last_move(!ply.side);
        let flees = reply.is_some_and(|reply| reply.to.neighbours().contains(ply.mv.from));
        let hounded = same_piece && flees && position.quiet_plies() >= 2;
        self.escapes = if hounded { self.escapes.saturating_add(1) } else { 0 };
        let goes_on = self.was_evaded(reply);
        let threatens = ply.mv.to.neighbours().meets(position.occupied(!ply.side));
        if !goes_on || !threatens || ply.fight.is_some() {
            (self.threats, self.scenes) = Default::default();
        }
        if threatens && ply.fight.is_none() {
            self.scenes[self.threats % MOST_THREATS] = reply.map(|reply| (ply.mv.to, reply.to));
            self.threats += 1;
        }
        self.last = Some(ply.mv);
    }

    fn was_evaded(&self, reply: Option<Move>) -> bool {
        self.last.zip(reply).is_some_and(|(last, reply)| last.to.neighbours().contains(reply.from))
    }
}

impl Memory {
    /// Drops the moves that shuffle or harass from `moves`, unless there are no others.
    pub fn restrain(&self, position: &Position, moves: &mut MoveList) {
        let is_rude = |mv: Move| self.shuffles(position, mv) || self.harasses(position, mv);
        if !moves.iter().all(|&mv| is_rude(mv)) {
            moves.retain(|mv| !is_rude(mv));
        }
    }

    #[inline]
    fn shuffles(&self, position: &Position, mv: Move) -> bool {
        let Some(history) = position.piece_at(mv.from).map(|piece| self.history(piece)) else {
            return false;
        };
        if history.swings < MOST_SWINGS || heading(mv) != opposite(history.heading) {
            return false;
        }
        let side = position.turn();
        let (mine, theirs) = (&self.pursuits[side.index()], &self.pursuits[(!side).index()]);
        let unbroken =
            mine.last.is_some_and(|last| last.to == mv.from) && mine.swings >= MOST_SWINGS;
        // Getting away is no shuffling, and nor is keeping step with an enemy who began it.
        let provoked = theirs.last.is_some_and(|last| {
            last.to.neighbours().contains(mv.from)
                || theirs.swings > mine.swings && within(3, mv.from).contains(last.to)
        });
        let engaged = within(3, mv.from).meets(position.occupied(!side) & position.moved());
        position.piece_at(mv.to).is_none() && !provoked && (unbroken || !engaged)
    }

    /// How many moves in a row one piece of `side` has spent getting away from an enemy.
    pub fn escapes(&self, side: Side) -> usize {
        self.pursuits[side.index()].escapes.into()
    }

    #[inline]
    fn harasses(&self, position: &Position, mv: Move) -> bool {
        let side = position.turn();
        let (mine, reply) = (&self.pursuits[side.index()], position.last_move(!side));
        mine.threats > 1
            && mine.was_evaded(reply)
            && position.piece_at(mv.to).is_none()
            && reply.is_some_and(|reply| {
                let repeats = mine.scenes.contains(&Some((mv.to, reply.to)));
                mv.to.neighbours().contains(reply.to)
                    && (mine.threats >= MOST_THREATS || repeats && mine.last != Some(mv.reversed()))
            })
    }
}

#[cfg(test)]
mod tests {
    use vaandel_rules::{Rules, Variant, World};

    use super::*;

    #[test]
    fn a_chased_piece_may_always_flee_and_its_chaser_must_stop() {
        let red = "X........./9.......12/32......../FB........".parse().unwrap();
        let blue = ".........9/X.......12/32......../FB........".parse().unwrap();
        let mut world = World::new(Rules::BASIC, &red, &blue).unwrap();
        let mut memory = Memory::new(Variant::Barrage, world.position());
        let chase = ["a5-b5", "b6-a6", "b5-a5", "a6-b6"].into_iter().cycle().take(400);
        let opening = ["a4-b4", "a7-a6", "b4-b5", "j8-j7", "b5-a5", "a6-b6"];
        let mut refused = [0, 0];
        for (ply, text) in opening.into_iter().chain(chase).enumerate() {
            let (mv, mut moves) = (text.parse().unwrap(), world.legal_moves());
            memory.restrain(world.position(), &mut moves);
            memory.note(&world.try_play(mv).unwrap(), world.position());
            refused[ply % 2] += usize::from(!moves.contains(&mv));
        }
        assert!(refused[0] > 190 && refused[1] == 0, "{refused:?}");
        assert_eq!(memory.escapes(Side::Blue), 200);
    }
}
