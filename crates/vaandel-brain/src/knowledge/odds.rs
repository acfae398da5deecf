//! What a belief about one piece means for each rank that could meet it.

use std::array::from_fn;
use std::sync::OnceLock;

use vaandel_rules::{Fight, FightResult, Rank, Rules};

use super::unshown::PerRank;
use crate::material::PIECE_VALUES;

/// How many values [`Odds::relation`] takes.
pub(crate) const RELATIONS: usize = 27;

/// Thresholds for the chances in [`Odds`], which count to 255.
pub(crate) mod chance {
    pub(crate) const ONE_IN_FIVE: u8 = 50;
    pub(crate) const ONE_IN_FOUR: u8 = 64;
    pub(crate) const ONE_IN_THREE: u8 = 85;
    pub(crate) const TWO_IN_FIVE: u8 = 100;
    pub(crate) const EVEN: u8 = 128;
    pub(crate) const FOUR_IN_FIVE: u8 = 200;
    pub(crate) const NINE_IN_TEN: u8 = 230;
}

/// [`Odds::gain`] counts this many for a point of [`PIECE_VALUES`], which just fits a byte.
pub(crate) const GAIN_PER_POINT: i8 = 3;
/// An unshown piece's chance of being a bomb is told apart at 15% and 50%.
const BOMB_STEPS: [u8; 2] = [38, 128];
/// Its chance of winning an attack at 0, 5, 15, 30, 50 and 75%; or 0, 10 and 30% until it moves.
const MOVED_DANGER_STEPS: [u8; 6] = [0, 13, 38, 77, 128, 191];
const STILL_DANGER_STEPS: [u8; 3] = [0, 26, 77];
/// The relations of shown pieces come first, then those of moved ones, and then the rest.
const FIRST_MOVED_RELATION: u8 = 8;
const FIRST_STILL_RELATION: u8 = 15;

/// Chances run from 0 for never to 255 for certain. Arrays go by the other piece's rank.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    /// That this piece is of each rank.
    pub(crate) is: [u8; Rank::COUNT],
    /// That an attack on this piece wins.
    pub(crate) falls_to: [u8; Rank::COUNT],
    /// That an attack by this piece wins.
    pub(crate) beats: [u8; Rank::COUNT],
    /// The material that an attack on this piece can expect to gain.
    pub(crate) gain: [i8; Rank::COUNT],
    /// A digest of the above, for the features of a neighbourhood.
    pub(crate) relation: [u8; Rank::COUNT],
}

/// For each rank that a piece may have, the terms of [`Odds`] against every other rank.
pub(crate) struct Fights {
    falls_to: [PerRank; Rank::COUNT],
    beats: [PerRank; Rank::COUNT],
    gain: [PerRank; Rank::COUNT],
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
            let points = |rank: Rank| PIECE_VALUES[rank.index()] as f32;
            Self {
                falls_to: table(&|piece, other| wins(other, piece)),
                beats: table(&wins),
                gain: table(&|piece, other| match result(other, piece) {
                    FightResult::AttackerWins => points(piece),
                    FightResult::DefenderWins => -points(other),
                    FightResult::BothLose => points(piece) - points(other),
                }),
            }
        })
    }

    #[inline]
    pub(crate) fn wins(&self, attacker: Rank, defender: Rank) -> bool {
        self.beats[attacker.index()][defender.index()] > 0.0
    }
}

/// The whole part of a small `value`, modulo 256. Unlike a cast, this becomes vector code.
#[inline(always)]
fn truncate(value: f32) -> u8 {
    // Adding 1.5 times 2 to the 23rd rounds, and leaves the result in the sum's lowest bits.
    const SHIFT: f32 = 12_582_912.0;
    let rounded = value + SHIFT;
    let overshoots = (rounded - SHIFT).abs() > value.abs();
    (rounded - f32::from(overshoots).copysign(value)).to_bits() as u8
}

/// Rounds up, so that 0 means impossible.
#[inline(always)]
fn bytes(chances: PerRank) -> [u8; Rank::COUNT] {
    chances.map(|chance| truncate(chance * 254.5 + 0.9999))
}

#[inline(always)]
fn gain_steps(points: f32) -> i8 {
    truncate(points * f32::from(GAIN_PER_POINT)).cast_signed()
}

fn steps(chance: u8, limits: &[u8]) -> u8 {
    limits.iter().map(|&limit| u8::from(chance > limit)).sum()
}

impl Odds {
    fn blend(fights: &Fights, chances: &PerRank) -> Self {
        let expect = |table: &[PerRank; Rank::COUNT]| {
            table.iter().zip(chances).fold([0.0; Rank::COUNT], |total: PerRank, (terms, chance)| {
                from_fn(|other| total[other] + chance * terms[other])
            })
        };
        Self {
            is: bytes(*chances),
            falls_to: bytes(expect(&fights.falls_to)),
            beats: bytes(expect(&fights.beats)),
            gain: expect(&fights.gain).map(gain_steps),
            relation: [0; Rank::COUNT],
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
        let bomb = steps(odds.is[Rank::Bomb.index()], &BOMB_STEPS);
        let relation = if moved {
            odds.beats.map(|danger| FIRST_MOVED_RELATION + steps(danger, &MOVED_DANGER_STEPS))
        } else {
            odds.beats
                .map(|danger| FIRST_STILL_RELATION + 4 * bomb + steps(danger, &STILL_DANGER_STEPS))
        };
        Self { relation, ..odds }
    }
}
