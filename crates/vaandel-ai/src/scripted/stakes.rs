//! What fights are worth, judged by counting alone: any unshown piece may be any unshown rank,
//! except that one that has moved is no bomb or flag.

use vaandel_rules::{Fight, FightResult, Rank, Side, Square, View};

/// What a piece is worth when nothing special is going on.
pub(super) fn worth(rank: Rank) -> f32 {
    match rank {
        Rank::Flag => 300.0,
        Rank::Spy => 30.0,
        Rank::Scout => 6.0,
        Rank::Miner => 16.0,
        Rank::Sergeant => 8.0,
        Rank::Lieutenant => 13.0,
        Rank::Captain => 22.0,
        Rank::Major => 36.0,
        Rank::Colonel => 60.0,
        Rank::General => 100.0,
        Rank::Marshal => 150.0,
        Rank::Bomb => 14.0,
    }
}

/// The material that a fight wins and loses us on average.
#[derive(Clone, Copy, Default)]
pub(super) struct Stakes {
    pub won: f32,
    pub lost: f32,
}

/// The chance of each rank, by [`Rank::index`].
type Odds = [f32; Rank::COUNT];

/// Puts a price on fights, from one player's view.
pub(super) struct Appraiser<'a> {
    view: &'a View,
    moved: Odds,
    unmoved: Odds,
}

impl<'a> Appraiser<'a> {
    pub fn new(view: &'a View) -> Self {
        let (position, enemy) = (view.position(), !view.side());
        let hidden = position.hidden_counts(enemy).map(|count| count as f32);
        let fixed = hidden[Rank::Bomb.index()] + hidden[Rank::Flag.index()];
        let movable = (hidden.iter().sum::<f32>() - fixed).max(1.0);
        let standing = position.occupied(enemy) & !position.moved();
        let standing = standing.filter(|&at| view.rank_at(at).is_none()).count().max(1) as f32;

        let moved =
            Rank::ALL.map(|rank| f32::from(rank.is_movable()) * hidden[rank.index()] / movable);
        let unmoved = Rank::ALL.map(|rank| match rank.is_movable() {
            true => moved[rank.index()] * (1.0 - fixed / standing),
            false => hidden[rank.index()] / standing,
        });
        Self { view, moved, unmoved }
    }

    /// The stakes when our `rank` attacks the enemy on `square`.
    pub fn attack(&self, rank: Rank, square: Square) -> Stakes {
        self.average(rank, square, |enemy| {
            let result = Fight::new(self.view.rules(), rank, enemy).result;
            (result != FightResult::DefenderWins, result != FightResult::AttackerWins)
        })
    }

    /// The stakes when the enemy on `square` attacks our `rank`, if it can and would not lose.
    pub fn defence(&self, rank: Rank, square: Square) -> Stakes {
        self.average(rank, square, |enemy| {
            match Fight::new(self.view.rules(), enemy, rank).result {
                FightResult::DefenderWins => (false, false),
                result if enemy.is_movable() => (result == FightResult::BothLose, true),
                _ => (false, false),
            }
        })
    }

    /// `falls` says, for an enemy rank, whether that piece falls and whether ours does.
    fn average(&self, rank: Rank, square: Square, falls: impl Fn(Rank) -> (bool, bool)) -> Stakes {
        let odds = match self.view.rank_at(square) {
            Some(shown) => Rank::ALL.map(|rank| f32::from(rank == shown)),
            None if self.view.position().moved().contains(square) => self.moved,
            None => self.unmoved,
        };
        let side = self.view.side();
        let mut stakes = Stakes::default();
        for (enemy, chance) in Rank::ALL.into_iter().zip(odds).filter(|&(_, chance)| chance > 0.0) {
            let (theirs, ours) = falls(enemy);
            stakes.won += chance * f32::from(theirs) * self.worth(!side, enemy);
            stakes.lost += chance * f32::from(ours) * self.worth(side, rank);
        }
        stakes
    }

    /// What one of `side`'s pieces is worth now. Specialists depend on what there is left to do.
    fn worth(&self, side: Side, rank: Rank) -> f32 {
        let left = |side: Side, rank: Rank| self.view.position().remaining(side, rank);
        match rank {
            Rank::Spy if left(!side, Rank::Marshal) == 0 => 4.0,
            Rank::Miner if left(!side, Rank::Bomb) > 0 && left(side, rank) <= 2 => {
                2.0 * worth(rank)
            }
            _ => worth(rank),
        }
    }

    /// The worth of all of `side`'s pieces that can move.
    pub fn material(&self, side: Side) -> f32 {
        let ranks = Rank::ALL.into_iter().filter(|rank| rank.is_movable());
        ranks.map(|rank| self.view.position().remaining(side, rank) as f32 * worth(rank)).sum()
    }
}
