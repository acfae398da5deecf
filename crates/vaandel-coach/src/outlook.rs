//! The odds of fights, as one player could work them out.

use vaandel_ai::beliefs;
use vaandel_rules::{Bitboard, Fight, FightResult, Move, Rank, Side, Square, View};

/// Below this chance, a rank is not worth planning for.
const NEGLIGIBLE: f32 = 0.08;
/// An enemy that needs more moves than this to take the flag is no pressing danger.
const FLAG_ALARM: usize = 4;
/// Without memory aids, a player still sees this many plies: the last move of each side.
const PLIES_ON_SHOW: usize = 2;

/// A view, with a belief about every enemy piece.
pub(crate) struct Outlook<'a> {
    pub(crate) view: &'a View,
    /// Where the enemies stand whose ranks the player is taken to know.
    known: Bitboard,
    /// Where the enemies stand that the player is taken to have seen move.
    pub(crate) moved: Bitboard,
    /// All zero for an enemy about which nothing may be said.
    chances: [[f32; Rank::COUNT]; Square::COUNT],
}

/// An enemy that could take a piece with its next move.
#[derive(Clone, Copy)]
pub(crate) struct Danger {
    pub(crate) from: Square,
    pub(crate) chance: f32,
}

/// An enemy on its way to the flag.
#[derive(Clone, Copy)]
pub(crate) struct Intruder {
    pub(crate) at: Square,
    /// How many moves it needs, the capture included.
    pub(crate) moves: usize,
}

impl Intruder {
    /// What is at stake in stopping it.
    pub(crate) fn menace(self) -> f32 {
        FLAG_WORTH / self.moves.pow(2) as f32
    }
}

impl<'a> Outlook<'a> {
    /// With the computer's beliefs.
    pub(crate) fn new(view: &'a View) -> Self {
        let mut outlook = Self::of_shown_ranks(view);
        for belief in beliefs(view).into_iter().filter(|it| view.rank_at(it.square()).is_none()) {
            outlook.chances[belief.square().index()] = Rank::ALL.map(|rank| belief.chance(rank));
        }
        outlook
    }

    /// With beliefs that no network has a say in: a piece is any unshown one that it could be.
    #[cfg(test)]
    pub(crate) fn by_counting(view: &'a View) -> Self {
        let (mut outlook, position) = (Self::of_shown_ranks(view), view.position());
        let enemies = outlook.enemies();
        for square in enemies.filter(|&at| view.rank_at(at).is_none()) {
            let counts = Rank::ALL.map(|rank| {
                let shown = enemies.filter(|&at| view.rank_at(at) == Some(rank)).count();
                let fits = rank.is_movable() || !position.moved().contains(square);
                if fits { (position.remaining(!view.side(), rank) - shown) as f32 } else { 0.0 }
            });
            outlook.chances[square.index()] = counts.map(|it| it / counts.iter().sum::<f32>());
        }
        outlook
    }

    fn of_shown_ranks(view: &'a View) -> Self {
        let enemies = view.position().occupied(!view.side());
        let shown = enemies.filter(|&at| view.rank_at(at).is_some()).collect();
        Self::knowing(view, shown, enemies & view.position().moved())
    }

    /// With only what the last moves showed. It has no beliefs, since even a count of the
    /// unshown ranks would betray older fights.
    pub(crate) fn without_aids(view: &'a View) -> Self {
        let recent = || view.history().iter().rev().take(PLIES_ON_SHOW);
        let (mut known, mut moved) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for (square, piece) in view.position().pieces(!view.side()) {
            for ply in recent().filter(|ply| ply.piece == piece || ply.target == Some(piece)) {
                if ply.piece == piece {
                    moved |= Bitboard::of(square);
                }
                if ply.fight.is_some() || !ply.mv.is_step() {
                    known |= Bitboard::of(square);
                }
            }
        }
        Self::knowing(view, known, moved)
    }

    fn knowing(view: &'a View, known: Bitboard, moved: Bitboard) -> Self {
        let mut chances = [[0.0; Rank::COUNT]; Square::COUNT];
        for square in known {
            if let Some(rank) = view.rank_at(square) {
                chances[square.index()][rank.index()] = 1.0;
            }
        }
        Self { view, known, moved, chances }
    }

    /// The rank of the enemy on `square`, if the player knows it.
    pub(crate) fn known_rank(&self, square: Square) -> Option<Rank> {
        self.view.rank_at(square).filter(|_| self.known.contains(square))
    }

    /// Whether anything may be said about the rank of the enemy on `square`.
    pub(crate) fn has_belief(&self, square: Square) -> bool {
        self.expect(square, |_| 1.0) > 0.0
    }

    pub(crate) fn enemies(&self) -> Bitboard {
        self.view.position().occupied(!self.view.side())
    }

    /// The rank of the piece that makes a legal move.
    pub(crate) fn mover(&self, mv: Move) -> Rank {
        self.view.rank_at(mv.from).expect("a legal move starts on a piece of the player's own")
    }

    /// The chance that the enemy on `square` is of `rank`.
    pub(crate) fn chance(&self, square: Square, rank: Rank) -> f32 {
        self.chances[square.index()][rank.index()]
    }

    /// The mean of `value` over what the enemy on `square` might be.
    fn expect(&self, square: Square, value: impl Fn(Rank) -> f32) -> f32 {
        Rank::ALL.into_iter().map(|rank| self.chance(square, rank) * value(rank)).sum()
    }

    fn wins(&self, attacker: Rank, defender: Rank) -> bool {
        attacker.is_movable()
            && Fight::new(self.view.rules(), attacker, defender).result == FightResult::AttackerWins
    }

    /// The chance that `piece` survives attacking `target`.
    pub(crate) fn survival(&self, piece: Rank, target: Square) -> f32 {
        self.expect(target, |enemy| self.wins(piece, enemy).into())
    }

    /// The worth that `piece` can expect to capture by attacking `target`, the flag aside.
    pub(crate) fn spoils(&self, piece: Rank, target: Square) -> f32 {
        self.expect(target, |enemy| f32::from(self.wins(piece, enemy)) * worth(enemy))
    }

    /// The chance that the enemy on `from` would win by attacking `piece`.
    pub(crate) fn risk(&self, piece: Rank, from: Square) -> f32 {
        self.expect(from, |enemy| self.wins(enemy, piece).into())
    }

    /// The neighbour of `square` likeliest to beat `piece` there, if any is worth fearing.
    pub(crate) fn danger(&self, piece: Rank, square: Square) -> Option<Danger> {
        (square.neighbours() & self.enemies())
            .map(|from| Danger { from, chance: self.risk(piece, from) })
            .filter(|danger| danger.chance >= NEGLIGIBLE && danger.chance * worth(piece) >= 1.0)
            .max_by(|a, b| a.chance.total_cmp(&b.chance))
    }

    /// The enemies close to taking the flag, now or once `after` has been played and won.
    pub(crate) fn intruders(&self, after: Option<Move>) -> Vec<Intruder> {
        let position = self.view.position();
        let own = |rank: Rank| {
            let squares = position.occupied(self.view.side());
            squares.filter(move |&square| self.view.rank_at(square) == Some(rank))
        };
        let Some(flag) = own(Rank::Flag).next() else { return Vec::new() };
        let bombs: Bitboard = own(Rank::Bomb).collect();
        let (mut vacant, mut enemies) = (position.vacant(), self.enemies());
        if let Some(mv) = after {
            vacant = (vacant | Bitboard::of(mv.from)) & !Bitboard::of(mv.to);
            enemies &= !Bitboard::of(mv.to);
        }
        let in_sight = Bitboard::of(flag).sightlines(vacant);
        let approach = |at: Square| {
            let may_be = |rank: Rank| self.chance(at, rank) >= NEGLIGIBLE;
            if self.view.rules().scout_strike() && may_be(Rank::Scout) && in_sight.contains(at) {
                return Some(Intruder { at, moves: 1 });
            }
            let open = if may_be(Rank::Miner) { vacant | bombs } else { vacant };
            steps(at, flag, open, FLAG_ALARM).map(|moves| Intruder { at, moves })
        };
        // A given start may put a piece that never moved anywhere.
        let is_astir = |&at: &Square| {
            self.moved.contains(at)
                || !is_home(!self.view.side(), at)
                    && self.known_rank(at).is_none_or(Rank::is_movable)
        };
        enemies.filter(is_astir).filter_map(approach).collect()
    }

    /// Whether `intruder` is gone or farther from the flag, now or once `after` has been played.
    pub(crate) fn delays(&self, after: Option<Move>, intruder: Intruder) -> bool {
        let others = self.intruders(after);
        others.iter().all(|other| other.at != intruder.at || other.moves > intruder.moves)
    }
}

/// Whether `square` is on the four rows that `side` sets up on.
const fn is_home(side: Side, square: Square) -> bool {
    match side {
        Side::Red => square.row() <= 3,
        Side::Blue => square.row() >= 6,
    }
}

/// The steps from `from` onto `to` by way of `open` squares, if they are at most `most`.
pub(crate) fn steps(from: Square, to: Square, open: Bitboard, most: usize) -> Option<usize> {
    let mut reached = Bitboard::of(from);
    (1..=most).find(|_| {
        let next = reached.neighbours();
        reached |= next & open;
        next.contains(to)
    })
}

/// A rough worth in scouts. It only ranks the things that could be said about a move: whether
/// the move was a mistake is for the search to say.
pub(crate) const fn worth(rank: Rank) -> f32 {
    match rank {
        Rank::Flag => 0.0,
        Rank::Scout => 1.0,
        Rank::Sergeant => 1.5,
        Rank::Miner | Rank::Lieutenant | Rank::Bomb => 2.5,
        Rank::Captain => 4.0,
        Rank::Spy | Rank::Major => 6.0,
        Rank::Colonel => 10.0,
        Rank::General => 16.0,
        Rank::Marshal => 24.0,
    }
}

/// The worth of a flag, in the terms of [`worth`].
pub(crate) const FLAG_WORTH: f32 = 40.0;
