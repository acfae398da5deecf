//! A position as Red knows it, standing for every Blue army that fits.

use vaandel_rules::{
    Bitboard, Fight, FightResult, Move, MoveList, Ply, Position, Rank, Side, Square, View,
};

use crate::{Goal, worth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Flag,
    Piece(Square),
    /// The piece is gone, and what remains is to see who comes out ahead.
    Fallen,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) position: Position,
    /// The ply that led here.
    pub(crate) ply: Option<Ply>,
    pub(crate) attacker: Side,
    pub(crate) target: Target,
    /// The attacker's gain in [`worth`] since the start.
    pub(crate) gain: i32,
    /// Once the game is over, whether the attacker won it.
    pub(crate) result: Option<bool>,
    /// For each rank, Red's pieces and the shown ones of Blue.
    known: [Bitboard; Rank::COUNT],
    hidden: Bitboard,
    hidden_counts: [u8; Rank::COUNT],
    /// Whether the hidden pieces that have not moved are all bombs and the flag.
    unmoved_are_fixed: bool,
}

impl Node {
    pub(crate) fn root(view: &View, goal: Goal) -> Self {
        let position = view.position();
        let mut root = Self {
            position: position.clone(),
            ply: None,
            attacker: goal.attacker,
            target: goal.piece.map_or(Target::Flag, Target::Piece),
            gain: 0,
            result: None,
            known: [Bitboard::EMPTY; Rank::COUNT],
            hidden: Bitboard::EMPTY,
            hidden_counts: position.hidden_counts(Side::Blue).map(|count| count as u8),
            unmoved_are_fixed: false,
        };
        for square in position.occupied(Side::Red) | position.occupied(Side::Blue) {
            root.put(square, view.rank_at(square));
        }
        root.recount();
        root
    }

    pub(crate) fn attacker_is_to_move(&self) -> bool {
        self.position.turn() == self.attacker
    }

    /// Whether the game is over or the target gone.
    pub(crate) fn is_decided(&self) -> bool {
        self.result.is_some() || self.target == Target::Fallen
    }

    pub(crate) fn known(&self, rank: Rank) -> Bitboard {
        self.known[rank.index()]
    }

    /// The hidden pieces that have not moved.
    pub(crate) fn unmoved(&self) -> Bitboard {
        self.hidden & !self.position.moved()
    }

    fn recount(&mut self) {
        let count = |rank: Rank| usize::from(self.hidden_counts[rank.index()]);
        self.unmoved_are_fixed = self.unmoved().len() == count(Rank::Flag) + count(Rank::Bomb);
    }

    /// The hidden pieces that may be able to move.
    fn hidden_movers(&self) -> Bitboard {
        if self.unmoved_are_fixed { self.hidden ^ self.unmoved() } else { self.hidden }
    }

    /// The pieces of either side that may have `rank`.
    pub(crate) fn may_be(&self, rank: Rank) -> Bitboard {
        match self.hidden_counts[rank.index()] {
            0 => self.known(rank),
            _ if rank.is_movable() => self.known(rank) | self.hidden_movers(),
            _ => self.known(rank) | self.unmoved(),
        }
    }

    /// The ranks that the piece on `square` may have, from the flag up to the bomb.
    pub(crate) fn ranks(&self, square: Square) -> impl DoubleEndedIterator<Item = Rank> + Clone {
        Rank::ALL.into_iter().filter(move |&rank| self.may_be(rank).contains(square))
    }

    /// The pieces of `side` that may be able to move.
    pub(crate) fn movers(&self, side: Side) -> Bitboard {
        let fixed = self.known(Rank::Flag) | self.known(Rank::Bomb);
        self.position.occupied(side) & !fixed & (!self.hidden | self.hidden_movers())
    }

    pub(crate) fn moves(&self) -> MoveList {
        self.position.moves_of(self.movers(self.position.turn()), self.may_be(Rank::Scout))
    }

    pub(crate) fn is_attack(&self, mv: Move) -> bool {
        self.position.piece_at(mv.to).is_some()
    }

    /// Where `mv` leads, for each pair of ranks that its fight might show.
    pub(crate) fn children(&self, mv: Move) -> impl Iterator<Item = Self> {
        let fights = self.is_attack(mv).then(|| {
            let can_go =
                move |rank: &Rank| *rank == Rank::Scout || mv.is_step() && rank.is_movable();
            let movers = self.ranks(mv.from).rev().filter(can_go);
            movers.flat_map(move |mover| self.ranks(mv.to).rev().map(move |it| Some((mover, it))))
        });
        let quiet = fights.is_none().then_some(None);
        fights.into_iter().flatten().chain(quiet).map(move |shown| {
            let mut child = self.clone();
            child.play(mv, shown);
            child
        })
    }

    fn put(&mut self, square: Square, rank: Option<Rank>) {
        match rank {
            Some(rank) => self.known[rank.index()] |= Bitboard::of(square),
            None => self.hidden |= Bitboard::of(square),
        }
    }

    /// Takes a piece off its square, with its rank if that is known by now.
    fn lift(&mut self, square: Square, rank: Option<Rank>) {
        match rank {
            Some(rank) if self.hidden.contains(square) => self.hidden_counts[rank.index()] -= 1,
            Some(rank) => self.known[rank.index()] ^= Bitboard::of(square),
            None => {}
        }
        self.hidden &= !Bitboard::of(square);
    }

    fn play(&mut self, mv: Move, shown: Option<(Rank, Rank)>) {
        let mover = match shown {
            Some((mover, _)) => Some(mover),
            None if !mv.is_step() => Some(Rank::Scout),
            None => Rank::ALL.into_iter().find(|&rank| self.known(rank).contains(mv.from)),
        };
        let wakes = self.unmoved().contains(mv.from);
        self.lift(mv.from, mover);
        let ply = self.position.play_unchecked(mv, shown);
        self.ply = Some(ply);
        if self.target == Target::Piece(mv.from) {
            self.target = Target::Piece(mv.to);
        }
        match ply.fight {
            Some(fight) => self.settle(&ply, fight),
            None => self.put(mv.to, mover),
        }
        if wakes {
            self.recount();
        }
    }

    fn settle(&mut self, ply: &Ply, fight: Fight) {
        let square = ply.mv.to;
        self.lift(square, Some(fight.defender));
        let (survivor, mover_gain) = match fight.result {
            FightResult::AttackerWins => (Some(fight.attacker), worth(fight.defender)),
            FightResult::DefenderWins => (Some(fight.defender), -worth(fight.attacker)),
            FightResult::BothLose => (None, worth(fight.defender) - worth(fight.attacker)),
        };
        if survivor.is_some() {
            self.put(square, survivor);
        }
        self.recount();
        self.gain += if ply.side == self.attacker { mover_gain } else { -mover_gain };
        let is_held = self.position.occupied(!self.attacker).contains(square);
        if self.target == Target::Piece(square) && !is_held {
            self.target = Target::Fallen;
        }
        let is_mobile = |side| self.movers(side).neighbours().meets(!self.position.occupied(side));
        self.result = if fight.defender == Rank::Flag {
            Some(ply.side == self.attacker)
        } else if !is_mobile(self.attacker) {
            Some(false)
        } else {
            (!is_mobile(!self.attacker)).then_some(true)
        };
    }
}
