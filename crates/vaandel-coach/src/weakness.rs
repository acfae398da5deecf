//! What an experienced player would point out in a setup.

use std::fmt;

use vaandel_rules::{Bitboard, Rank, Setup, Side, Square, Variant};

use crate::coded;

coded! {
    /// How much a [`Weakness`] matters. The worst sorts first.
    Severity {
        /// It loses the game outright.
        Fatal = "fatal",
        /// It often decides a game.
        Serious = "serious",
        /// It may be a price worth paying.
        Minor = "minor",
    }
}

coded! {
    /// Which [`Weakness`] it is.
    WeaknessCode {
        NoFirstMove = "no-first-move",
        FlagOpenToScouts = "flag-open-to-scouts",
        FlagNearFront = "flag-near-front",
        FlagUnguarded = "flag-unguarded",
        WalledIn = "walled-in",
        NoMinerHeldBack = "no-miner-held-back",
        SpyExposed = "spy-exposed",
        WeakFlank = "weak-flank",
        LeadersBuried = "leaders-buried",
        NoScoutInFront = "no-scout-in-front",
    }
}

/// One weak spot of a setup. It displays as a sentence in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weakness {
    /// What it is.
    pub code: WeaknessCode,
    /// How much it matters.
    pub severity: Severity,
    /// Where it is.
    pub squares: Bitboard,
}

impl fmt::Display for Weakness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.code {
            WeaknessCode::NoFirstMove => "No piece can move, so the game is lost at once.",
            WeaknessCode::FlagOpenToScouts => {
                "A scout can run straight at the flag as soon as the way in front of it is clear."
            }
            WeaknessCode::FlagNearFront => {
                "The flag stands near the front, where the first attack can reach it."
            }
            WeaknessCode::FlagUnguarded => {
                "No bomb stands beside the flag, and no major or higher rank stands close to it."
            }
            WeaknessCode::WalledIn => {
                "Your own pieces that never move wall these in, so they cannot join the fight."
            }
            WeaknessCode::NoMinerHeldBack => {
                "The back two rows have no miner that can get out, so none may be left to clear \
                 the bombs round the enemy flag."
            }
            WeaknessCode::SpyExposed => {
                "The spy stands in an open lane, where any scout can take it."
            }
            WeaknessCode::WeakFlank => {
                "The front three rows have no major or higher rank in the four columns on this \
                 side, so one strong enemy can take piece after piece."
            }
            WeaknessCode::LeadersBuried => {
                "The marshal and the general both stand on the back two rows, and will be late for \
                 the fight."
            }
            WeaknessCode::NoScoutInFront => {
                "No scout stands near the front, so finding out what the enemy has will cost \
                 better pieces."
            }
        })
    }
}

/// The weak spots of `setup`, the worst first, on the squares that it has when `side` plays it.
pub fn weaknesses(setup: &Setup, side: Side) -> Vec<Weakness> {
    let camp = Camp { setup, side };
    if !setup.has_first_move() {
        let blockers = camp.squares(|at, rank| !rank.is_movable() && camp.depth(at) == 0);
        return Vec::from_iter(found(WeaknessCode::NoFirstMove, Severity::Fatal, blockers));
    }
    let mut all = vec![
        camp.flag_open_to_scouts(),
        camp.flag_near_front(),
        camp.flag_unguarded(),
        camp.walled_in(),
    ];
    // A small army has room to regroup: in recorded games, these faults cost it nothing.
    if camp.is_full() {
        all.extend([camp.no_miner_held_back(), camp.spy_exposed()]);
        all.extend([camp.leaders_buried(), camp.no_scout_in_front()]);
        all.extend([0, 9].map(|edge| camp.weak_flank(edge)));
    }
    let mut all: Vec<Weakness> = all.into_iter().flatten().collect();
    all.sort_by_key(|weakness| weakness.severity);
    all
}

/// A weakness, unless it has no squares.
fn found(code: WeaknessCode, severity: Severity, squares: Bitboard) -> Option<Weakness> {
    (!squares.is_empty()).then_some(Weakness { code, severity, squares })
}

const fn serious_if(serious: bool) -> Severity {
    if serious { Severity::Serious } else { Severity::Minor }
}

/// Whether no lake shelters this square's column.
fn in_lane(square: Square) -> bool {
    Bitboard::LAKES.into_iter().all(|lake| lake.column() != square.column())
}

/// A setup on the board.
struct Camp<'a> {
    setup: &'a Setup,
    side: Side,
}

impl Camp<'_> {
    fn is_full(&self) -> bool {
        self.setup.variant() == Variant::Classic
    }

    /// 0 on the front row, 3 on the back row.
    fn depth(&self, square: Square) -> usize {
        square.row().abs_diff(if self.side == Side::Red { 3 } else { 6 })
    }

    fn squares(&self, wanted: impl Fn(Square, Rank) -> bool) -> Bitboard {
        self.setup.pieces(self.side).filter(|&(at, rank)| wanted(at, rank)).map(|it| it.0).collect()
    }

    fn all(&self, rank: Rank) -> Bitboard {
        self.squares(|_, other| other == rank)
    }

    fn in_front_of(&self, square: Square) -> Bitboard {
        self.squares(|at, _| at.column() == square.column() && self.depth(at) < self.depth(square))
    }

    /// The movable pieces that no shuffling of the others can bring to the middle of the board.
    fn prisoners(&self) -> Bitboard {
        let open = !self.squares(|_, rank| !rank.is_movable());
        let mut reached: Bitboard = Bitboard::LAND.filter(|at| matches!(at.row(), 4 | 5)).collect();
        loop {
            let wider = reached | reached.neighbours() & open;
            if wider == reached {
                return self.squares(|at, rank| rank.is_movable() && !reached.contains(at));
            }
            reached = wider;
        }
    }

    fn flag_open_to_scouts(&self) -> Option<Weakness> {
        let flag = self.all(Rank::Flag).find(|&at| in_lane(at))?;
        let shield = self.in_front_of(flag);
        // Any piece is a fair shield against the two scouts of a small army.
        let holds = shield.meets(self.all(Rank::Bomb)) || !self.is_full() && !shield.is_empty();
        let severity = serious_if(shield.len() <= 1);
        found(WeaknessCode::FlagOpenToScouts, severity, shield | Bitboard::of(flag))
            .filter(|_| !holds)
    }

    fn flag_near_front(&self) -> Option<Weakness> {
        let flag = self.all(Rank::Flag).find(|&at| self.depth(at) <= 1)?;
        found(WeaknessCode::FlagNearFront, serious_if(self.depth(flag) == 0), Bitboard::of(flag))
    }

    fn flag_unguarded(&self) -> Option<Weakness> {
        let flag = self.all(Rank::Flag).next()?;
        let reach = if self.is_full() { 2 } else { 4 };
        let guards = self.squares(|at, rank| match rank {
            Rank::Bomb => at.distance(flag) == 1,
            _ => rank >= Rank::Major && at.distance(flag) <= reach,
        });
        found(WeaknessCode::FlagUnguarded, Severity::Serious, Bitboard::of(flag))
            .filter(|_| guards.is_empty())
    }

    fn walled_in(&self) -> Option<Weakness> {
        let prisoners = self.prisoners();
        // A sergeant or two behind bombs is a known trap for the miner that comes through.
        let sentries = self.all(Rank::Sergeant) | self.all(Rank::Lieutenant);
        let trap = prisoners.len() <= 2 && !prisoners.meets(!sentries);
        let strong = self.squares(|_, rank| rank >= Rank::Major);
        let severity = serious_if(prisoners.len() >= 4 || prisoners.meets(strong));
        found(WeaknessCode::WalledIn, severity, prisoners).filter(|_| !trap)
    }

    fn no_miner_held_back(&self) -> Option<Weakness> {
        let miners = self.all(Rank::Miner);
        let held_back = (miners & !self.prisoners()).any(|at| self.depth(at) >= 2);
        found(WeaknessCode::NoMinerHeldBack, Severity::Serious, miners).filter(|_| !held_back)
    }

    fn spy_exposed(&self) -> Option<Weakness> {
        let exposed = |at: Square| in_lane(at) && self.in_front_of(at).is_empty();
        let spy = self.squares(|at, rank| rank == Rank::Spy && exposed(at));
        found(WeaknessCode::SpyExposed, Severity::Serious, spy)
    }

    /// Looks at the four columns from `edge` on. A lane that bombs close needs no guard.
    fn weak_flank(&self, edge: usize) -> Option<Weakness> {
        let within = |columns: usize, at: Square| at.column().abs_diff(edge) < columns;
        let mouth = self.squares(|at, _| within(2, at) && self.depth(at) == 0);
        let guards = self.squares(|at, rank| {
            within(4, at) && rank.is_movable() && rank >= Rank::Major && self.depth(at) <= 2
        });
        found(WeaknessCode::WeakFlank, Severity::Minor, mouth)
            .filter(|_| guards.is_empty() && mouth.meets(!self.all(Rank::Bomb)))
    }

    fn leaders_buried(&self) -> Option<Weakness> {
        let leaders = self.all(Rank::Marshal) | self.all(Rank::General);
        found(WeaknessCode::LeadersBuried, Severity::Minor, leaders)
            .filter(|it| it.squares.into_iter().all(|at| self.depth(at) >= 2))
    }

    fn no_scout_in_front(&self) -> Option<Weakness> {
        found(WeaknessCode::NoScoutInFront, Severity::Minor, self.all(Rank::Scout))
            .filter(|it| it.squares.into_iter().all(|at| self.depth(at) >= 2))
    }
}
