//! What a belief about one piece means for each rank that could meet it.

use std::array::from_fn;
use std::sync::OnceLock;

use vaandel_rules::{Fight, FightResult, Rank, Rules};

use super::unshown::PerRank;
use crate::worth::WORTH;

/// How many values [`Odds::relation`] takes.
pub(crate) const RELATIONS: usize = 27;

/// Chances run from 0 for never to 255 for certain. Arrays go by the other piece's rank.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    /// That this piece is of each rank.
    pub(crate) is: [u8; 12],
    /// That an attack on this piece wins.
    pub(crate) falls_to: [u8; 12],
    /// That an attack by this piece wins.
    pub(crate) beats: [u8; 12],
    /// The worth that an attack on this piece can expect to gain.
    pub(crate) gain: [i8; 12],
    /// A digest of the above, for the features of a neighbourhood.
    pub(crate) relation: [u8; 12],
}

/// For each rank that a piece may have, the terms of [`Odds`] against every other rank.
pub(crate) struct Fights {
    falls_to: [PerRank; 12],
    beats: [PerRank; 12],
    gain: [PerRank; 12],
}

impl Fights {
    pub(crate) fn under(rules: &Rules) -> &'static Self {
        static TABLES: [OnceLock<Fights>; 4] = [const { OnceLock::new() }; 4];
        let index = usize::from(rules.attacker_wins_ties()) * 2 + usize::from(rules.bombs_stay());
        TABLES[index].get_or_init(|| {
            let table = |term: &dyn Fn(Rank, Rank) -> f32| {
                Rank::ALL.map(|piece| Rank::ALL.map(|other| term(piece, other)))
            };
            let result =
                |attacker: Rank, defender: Rank| Fight::new(rules, attacker, defender).result;
            let wins = |attacker: Rank, defender: Rank| {
                f32::from(
                    attacker.is_movable()
                        && result(attacker, defender) == FightResult::AttackerWins,
                )
            };
            let worth = |rank: Rank| WORTH[rank.index()] as f32;
            Self {
                falls_to: table(&|piece, other| wins(other, piece)),
                beats: table(&wins),
                gain: table(&|piece, other| match result(other, piece) {
                    FightResult::AttackerWins => worth(piece),
                    FightResult::DefenderWins => -worth(other),
                    FightResult::BothLose => worth(piece) - worth(other),
                }),
            }
        })
    }

    #[inline]
    pub(crate) fn wins(&self, attacker: Rank, defender: Rank) -> bool {
        self.beats[attacker.index()][defender.index()] > 0.0
    }
}

/// Rounds up, so that 0 means impossible.
fn bytes(chances: PerRank) -> [u8; 12] {
    chances.map(|chance| (chance * 254.5 + 0.9999) as u8)
}

fn steps(chance: u8, limits: &[u8]) -> u8 {
    limits.iter().map(|&limit| u8::from(chance > limit)).sum()
}

impl Odds {
    fn blend(fights: &Fights, chances: &PerRank) -> Self {
        let expect = |table: &[PerRank; 12]| {
            table.iter().zip(chances).fold([0.0; 12], |total: PerRank, (terms, chance)| {
                from_fn(|other| total[other] + chance * terms[other])
            })
        };
        Self {
            is: bytes(*chances),
            falls_to: bytes(expect(&fights.falls_to)),
            beats: bytes(expect(&fights.beats)),
            gain: expect(&fights.gain).map(|gain| (gain * 3.0) as i8),
            relation: [0; 12],
        }
    }

    pub(crate) fn of_known(fights: &Fights, rank: Rank) -> Self {
        let relation = Rank::ALL.map(|other| match (rank, other) {
            (Rank::Bomb, Rank::Miner) => 0,
            (Rank::Bomb, _) => 1,
            (Rank::Spy, Rank::Marshal) => 2,
            (Rank::Marshal, Rank::Spy) => 3,
            _ if rank > other => 4,
            _ if rank == other => 5,
            _ if rank.index() + 2 >= other.index() => 6,
            _ => 7,
        });
        Self { relation, ..Self::blend(fights, &Rank::ALL.map(|it| f32::from(it == rank))) }
    }

    pub(crate) fn of_unshown(fights: &Fights, chances: &PerRank, moved: bool) -> Self {
        let odds = Self::blend(fights, chances);
        let bomb = steps(odds.is[Rank::Bomb.index()], &[38, 128]);
        let relation = if moved {
            odds.beats.map(|danger| 8 + steps(danger, &[0, 13, 38, 77, 128, 191]))
        } else {
            odds.beats.map(|danger| 15 + 4 * bomb + steps(danger, &[0, 26, 77]))
        };
        Self { relation, ..odds }
    }
}
