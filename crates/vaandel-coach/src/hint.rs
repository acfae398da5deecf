//! Help with the position on the board.

use vaandel_ai::{assess, beliefs};
use vaandel_rules::{Move, Rank, Square, View};

use crate::Remark;
use crate::outlook::Outlook;
use crate::purpose::{purposes, weightiest};

/// The simulated plies behind one hint.
const WORK: usize = 20_000;

/// A good move, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// The player's expected score after it, a draw counting half.
    pub win_chance: f32,
    /// Its purpose.
    pub remark: Remark,
}

/// The move that the computer would play in the player's place. `None` when there is no move.
pub fn hint(view: &View, seed: u64) -> Option<Hint> {
    let best = *assess(view, None, WORK, seed).first()?;
    let remark = weightiest(purposes(&Outlook::new(view), best.mv))?;
    Some(Hint { mv: best.mv, win_chance: best.win_chance, remark })
}

/// Where the computer would look for the enemy's flag: each square where it may stand, with
/// chances that add up to 1. Empty once the flag is taken.
pub fn flag_map(view: &View) -> Vec<(Square, f32)> {
    let chances = beliefs(view).into_iter().map(|it| (it.square(), it.chance(Rank::Flag)));
    let possible: Vec<(Square, f32)> = chances.filter(|&(_, chance)| chance > 0.0).collect();
    let total: f32 = possible.iter().map(|(_, chance)| chance).sum();
    possible.into_iter().map(|(square, chance)| (square, chance / total)).collect()
}
