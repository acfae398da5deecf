//! The one shortcut of the search: an attacker who cannot get there in time does not win, as long
//! as the defender has moves to spare.

use vaandel_rules::{Bitboard, Fight, FightResult, Rank, Square};

use crate::node::{Node, Target};

impl Node {
    /// Where the defender's flag may be.
    pub(crate) fn flags(&self) -> Bitboard {
        self.may_be(Rank::Flag) & self.position.occupied(!self.attacker)
    }

    /// Where the target may be.
    pub(crate) fn goal(&self) -> Bitboard {
        match self.target {
            Target::Piece(square) => Bitboard::of(square),
            Target::Flag | Target::Fallen => self.flags(),
        }
    }

    /// The steps from `square` to the nearest place where the target may be.
    pub(crate) fn steps_to_goal(&self, square: Square) -> usize {
        self.goal().map(|goal| goal.distance(square)).min().unwrap_or(0)
    }

    /// The attacker's pieces that might remove one of `rank`.
    fn hunters(&self, rank: Rank) -> Bitboard {
        let removes = |&hunter: &Rank| {
            hunter.is_movable()
                && Fight::new(self.position.rules(), hunter, rank).result
                    != FightResult::DefenderWins
        };
        let ranks = Rank::ALL.into_iter().filter(removes);
        ranks.fold(Bitboard::EMPTY, |all, rank| all | self.may_be(rank))
            & self.position.occupied(self.attacker)
    }

    /// Whether the target or the flag could be taken in `moves` moves, if nothing that can move
    /// stood in the way.
    pub(crate) fn is_within_reach(&self, moves: usize) -> bool {
        let piece_is = |square: Square| {
            let strongest = self.ranks(square).rfind(|rank| rank.is_movable());
            let hunters = self.hunters(strongest.unwrap_or(Rank::Bomb));
            self.can_reach(hunters, Bitboard::of(square), moves)
        };
        // Each piece that may be the flag takes an attack of its own.
        let flag_is = || {
            let (flags, movers) = (self.flags(), self.movers(self.attacker));
            flags.len() <= moves && self.can_reach(movers, flags, moves + 1 - flags.len())
        };
        matches!(self.target, Target::Piece(square) if piece_is(square)) || flag_is()
    }

    fn can_reach(&self, pieces: Bitboard, goal: Bitboard, moves: usize) -> bool {
        // To let another piece through, a miner must clear the bomb and then step off its square.
        let miners = self.may_be(Rank::Miner) & self.position.occupied(self.attacker);
        let cleared = (2..moves).fold(miners, |squares, _| squares | squares.neighbours());
        let open = Bitboard::LAND & !self.known(Rank::Bomb) | cleared;
        let scouts = pieces & self.may_be(Rank::Scout);
        let (mut digging, mut walking, mut running) = (goal, goal, goal);
        for _ in 0..moves {
            digging |= digging.neighbours();
            walking |= walking.neighbours() & open;
            if !scouts.is_empty() {
                running |= running.sightlines(open) & open;
            }
        }
        (digging & self.may_be(Rank::Miner) | walking | running & scouts).meets(pieces)
    }

    /// Whether the defender can answer `moves` moves without touching the target, and without
    /// giving away where the flag is.
    pub(crate) fn defender_can_wait(&self, moves: usize) -> bool {
        let vacant = self.position.vacant();
        let idle = self.movers(!self.attacker) & !self.unmoved() & !self.goal();
        let mut spare = idle & vacant.neighbours();
        let is_safe = |square: Square| {
            let weakest = self.ranks(square).next().unwrap_or(Rank::Spy);
            let room = square.neighbours() & vacant;
            // With two squares to step to, the two-squares rule never stops it.
            room.len() > 1 && !self.can_reach(self.hunters(weakest), room, moves)
        };
        spare.len() > moves || spare.any(is_safe)
    }
}
