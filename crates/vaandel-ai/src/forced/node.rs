//! A position in a forced line, and what one player knows of it.

use vaandel_brain::PIECE_VALUES;
use vaandel_rules::{
    Army, Bitboard, Fight, FightResult, Move, MoveList, Ply, Position, Rank, Side, Square, View,
};

use super::Target;

/// A set of ranks, with a bit for each [`Rank::index`].
#[derive(Clone, Copy, PartialEq)]
struct Ranks(u16);

impl Ranks {
    const IMMOVABLE: Self = Self(Self::of(Rank::Flag).0 | Self::of(Rank::Bomb).0);
    const MOVABLE: Self = Self(!Self::IMMOVABLE.0);

    const fn of(rank: Rank) -> Self {
        Self(1 << rank.index())
    }

    const fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    const fn has(self, rank: Rank) -> bool {
        self.0 & Self::of(rank).0 != 0
    }

    /// Highest first.
    fn iter(self) -> impl Iterator<Item = Rank> + Clone {
        Rank::ALL.into_iter().rev().filter(move |&rank| self.has(rank))
    }
}

#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) position: Position,
    /// The ply that led here.
    pub(super) ply: Option<Ply>,
    /// Whether the attacker has won, once that is settled.
    pub(super) result: Option<bool>,
    /// The ranks of the player who searches.
    army: &'a Army,
    defender: Side,
    /// Where the target stands, unless it is the flag.
    prey: Option<Square>,
    /// The attacker's gain in material since the root.
    gain: isize,
    /// For each rank, the pieces of either side that may have it.
    may_be: [Bitboard; Rank::COUNT],
    /// The pieces that have just one possible rank.
    certain: Bitboard,
    /// Whether the attacker also steps with pieces of which it is only known that they have moved.
    pub(super) unshown_attackers: bool,
}

fn losses(fight: Fight) -> [isize; 2] {
    let value = |rank: Rank, dies: bool| if dies { PIECE_VALUES[rank.index()] as isize } else { 0 };
    [
        value(fight.attacker, fight.result != FightResult::AttackerWins),
        value(fight.defender, fight.result != FightResult::DefenderWins),
    ]
}

impl<'a> Node<'a> {
    /// `None` when the game is over, or nothing stands where the target should.
    pub(super) fn root(view: &'a View, target: Target) -> Option<Self> {
        let position = view.position().clone();
        let (defender, prey) = match target {
            Target::Flag(side) => (side, None),
            Target::Piece(square) => {
                let is_flag = view.rank_at(square) == Some(Rank::Flag);
                (position.piece_at(square)?.side(), Some(square).filter(|_| !is_flag))
            }
        };
        let mut root = Self {
            position,
            ply: None,
            result: None,
            army: view.army(),
            defender,
            prey,
            gain: 0,
            may_be: [Bitboard::EMPTY; Rank::COUNT],
            certain: Bitboard::EMPTY,
            unshown_attackers: false,
        };
        root.deduce();
        view.outcome().is_none().then_some(root)
    }

    /// Works out from the counts which ranks each piece may have.
    fn deduce(&mut self) {
        let (position, enemy) = (&self.position, !self.army.side());
        let (mut may_be, mut unshown) = ([Bitboard::EMPTY; Rank::COUNT], Bitboard::EMPTY);
        for (square, piece) in Side::ALL.into_iter().flat_map(|side| position.pieces(side)) {
            match self.army.rank(piece).or(position.shown_rank(piece)) {
                Some(rank) => may_be[rank.index()] |= Bitboard::of(square),
                None => unshown |= Bitboard::of(square),
            }
        }
        let (counts, unmoved) = (position.hidden_counts(enemy), unshown & !position.moved());
        let immovable = counts[Rank::Flag.index()] + counts[Rank::Bomb.index()];
        let movable = if unmoved.len() > immovable { unshown } else { unshown ^ unmoved };
        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for (rank, pieces) in Rank::ALL.into_iter().zip(&mut may_be) {
            if counts[rank.index()] > 0 {
                *pieces |= if rank.is_movable() { movable } else { unmoved };
            }
            twice |= once & *pieces;
            once |= *pieces;
        }
        (self.may_be, self.certain) = (may_be, once ^ twice);
    }

    fn ranks(&self, square: Square) -> Ranks {
        let bit = |(index, pieces): (usize, &Bitboard)| u16::from(pieces.contains(square)) << index;
        Ranks(self.may_be.iter().enumerate().map(bit).sum())
    }

    pub(super) fn may_be(&self, rank: Rank) -> Bitboard {
        self.may_be[rank.index()]
    }

    pub(super) fn attacker(&self) -> Side {
        !self.defender
    }

    pub(super) fn attacker_is_to_move(&self) -> bool {
        self.position.turn() != self.defender
    }

    /// The pieces of `side` that the search moves.
    pub(super) fn movers(&self, side: Side) -> Bitboard {
        let movable = &self.may_be[Rank::Spy.index()..=Rank::Marshal.index()];
        let movable = movable.iter().fold(Bitboard::EMPTY, |all, &pieces| all | pieces);
        let own = movable & self.position.occupied(side);
        let walkers = if self.unshown_attackers { self.position.moved() } else { Bitboard::EMPTY };
        if side == self.defender { own } else { own & (self.certain | walkers) }
    }

    pub(super) fn moves(&self) -> MoveList {
        let movers = self.movers(self.position.turn());
        let runners = if self.attacker_is_to_move() { movers & self.certain } else { movers };
        self.position.moves_of(movers, runners & self.may_be(Rank::Scout))
    }

    /// Where the target may be.
    pub(super) fn goal(&self) -> Bitboard {
        let flags = || self.may_be(Rank::Flag) & self.position.occupied(self.defender);
        self.prey.map_or_else(flags, Bitboard::of)
    }

    /// Whether some piece that can take the target would get there in `moves` moves, if the
    /// defender only stood by.
    pub(super) fn is_within_reach(&self, moves: usize) -> bool {
        let (goal, attackers) = (self.goal(), self.movers(self.attacker()));
        // Each piece that may be the flag takes an attack of its own.
        if goal.len() > moves {
            return false;
        }
        let beats = |rank: Rank, prey: Rank| {
            Fight::new(self.position.rules(), rank, prey).result == FightResult::AttackerWins
        };
        let hunters = match self.prey.map(|prey| self.ranks(prey)) {
            None => attackers,
            Some(prey) => {
                let able =
                    Ranks::MOVABLE.iter().filter(|&rank| prey.iter().any(|it| beats(rank, it)));
                able.fold(Bitboard::EMPTY, |all, rank| all | self.may_be(rank)) & attackers
            }
        };
        let scouts = hunters & self.may_be(Rank::Scout) & self.certain;
        let (bombs, open) =
            (self.may_be(Rank::Bomb) & self.certain, self.position.vacant() | attackers);
        let (mut digging, mut walking, mut running) = (goal, goal, goal);
        for _ in 0..moves {
            digging |= digging.neighbours();
            walking |= walking.neighbours() & !bombs;
            if !scouts.is_empty() {
                running |= running.sightlines(open) & open | running.neighbours() & !bombs;
            }
        }
        (digging & self.may_be(Rank::Miner) | walking | running & scouts).meets(hunters)
    }

    /// The attacker's and the defender's ranks that `mv` might show; just `None` if it is no attack.
    fn showings(&self, mv: Move) -> impl Iterator<Item = Option<(Rank, Rank)>> + use<> {
        let attacks = self.position.piece_at(mv.to).is_some();
        let fights = attacks.then(|| {
            let gait = if mv.is_step() { Ranks::MOVABLE } else { Ranks::of(Rank::Scout) };
            let (movers, targets) = (self.ranks(mv.from).within(gait), self.ranks(mv.to));
            movers.iter().flat_map(move |mover| targets.iter().map(move |it| Some((mover, it))))
        });
        fights.into_iter().flatten().chain((!attacks).then_some(None))
    }

    /// Where `mv` leads, for each way that it can turn out.
    pub(super) fn children(&self, mv: Move) -> impl Iterator<Item = Self> {
        self.showings(mv).map(move |shown| {
            let mut child = self.clone();
            child.play(mv, shown);
            child
        })
    }

    fn play(&mut self, mv: Move, shown: Option<(Rank, Rank)>) {
        let learns = shown.is_some()
            || !self.certain.contains(mv.from)
                && (!mv.is_step() || !self.position.moved().contains(mv.from));
        let ply = self.position.play_unchecked(mv, shown);
        self.ply = Some(ply);
        if learns {
            self.deduce();
        } else {
            let shift = Bitboard::of(mv.from) | Bitboard::of(mv.to);
            let sets = self.may_be.iter_mut().chain([&mut self.certain]);
            sets.filter(|set| set.meets(shift)).for_each(|set| *set ^= shift);
        }
        self.prey = self.prey.map(|prey| if prey == mv.from { mv.to } else { prey });
        match ply.fight {
            Some(fight) => self.settle(&ply, fight),
            None if self.plies_until_draw() == 0 => self.result = Some(false),
            None => {}
        }
    }

    pub(super) fn plies_until_draw(&self) -> usize {
        let limit = self.position.rules().quiet_limit();
        limit.map_or(usize::MAX, |limit| limit.saturating_sub(self.position.quiet_plies()))
    }

    fn settle(&mut self, ply: &Ply, fight: Fight) {
        let by_attacker = ply.side != self.defender;
        let [mover_lost, target_lost] = losses(fight);
        self.gain += if by_attacker { target_lost - mover_lost } else { mover_lost - target_lost };
        let is_mobile =
            |side: Side| self.movers(side).neighbours().meets(!self.position.occupied(side));
        let prey_fell =
            self.prey.is_some_and(|it| !self.position.occupied(self.defender).contains(it));
        self.result = if fight.defender == Rank::Flag {
            Some(by_attacker)
        } else if !is_mobile(self.attacker()) {
            Some(false)
        } else if !is_mobile(self.defender) {
            Some(true)
        } else {
            prey_fell.then(|| self.gain > if by_attacker { self.revenge(ply.mv.to) } else { 0 })
        };
    }

    /// The value of the piece on `square` if the defender might remove it, and otherwise 0.
    fn revenge(&self, square: Square) -> isize {
        let moves = self.moves();
        let fights = moves.iter().filter(|mv| mv.to == square).flat_map(|&mv| self.showings(mv));
        let taken = |(mover, target)| losses(Fight::new(self.position.rules(), mover, target))[1];
        fights.flatten().map(taken).fold(0, isize::max)
    }
}
