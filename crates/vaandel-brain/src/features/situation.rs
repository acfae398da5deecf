//! Facts about the whole game that the policy and the value network both read.

use vaandel_rules::{Position, Rank, Rules, Side, Variant};

use super::coarse;
use crate::material::material;

/// Where the rules never draw a quiet game, the computer acts as if they did after this many
/// plies, and from then on as if they soon would. That keeps it from waiting for ever.
const FELT_QUIET_LIMIT: usize = 120;
const LEAST_TIME_LEFT: usize = 24;

pub(crate) const RULE_SETS: usize = 8;
pub(crate) const LEADS: usize = 25;

pub(crate) const VARIANTS: usize = 3;
const _: () = assert!(Variant::ALL.len() == VARIANTS, "a new variant needs features of its own");

pub(crate) fn variant_index(variant: Variant) -> usize {
    Variant::ALL.iter().position(|&it| it == variant).expect("every variant is listed")
}

/// The settings that change fights.
pub(crate) fn rule_set(rules: &Rules) -> usize {
    4 * usize::from(rules.attacker_wins_ties())
        + 2 * usize::from(!rules.bombs_stay())
        + usize::from(!rules.scout_strike())
}

/// Whether a piece that goes back and forth soon has to stop.
pub(crate) fn shuttles_end(rules: &Rules) -> usize {
    rules.two_squares().is_some_and(|limit| limit <= 5).into()
}

/// The plies until a quiet game is drawn, in [`coarse`] steps.
pub(crate) fn time_left(position: &Position) -> usize {
    let quiet = position.quiet_plies();
    let felt = FELT_QUIET_LIMIT.saturating_sub(quiet).max(LEAST_TIME_LEFT);
    coarse(
        position.rules().quiet_limit().map_or(felt, |limit| felt.min(limit.saturating_sub(quiet))),
    )
}

/// The lead of `side` in material, as a share of what is left, in one of [`LEADS`] steps. The
/// square root makes the steps finest near the middle one, which is an even game.
pub(crate) fn lead(position: &Position, side: Side) -> usize {
    let (own, other) = (material(position, side) as f32, material(position, !side) as f32);
    let share = (own - other) / (own + other + 1.0);
    (12.5 + share.signum() * share.abs().sqrt() * 14.0) as usize
}

/// For each rank, how many movable pieces among `counts` are higher. At 0, how many there are.
pub(crate) fn higher(counts: impl Fn(Rank) -> usize) -> [usize; Rank::COUNT] {
    let mut higher = [0; Rank::COUNT];
    for rank in (0..10).rev() {
        higher[rank] = higher[rank + 1] + counts(Rank::ALL[rank + 1]);
    }
    higher
}

/// How many of one army's pieces nothing in the other outranks or equals, given both [`higher`].
pub(crate) fn unbeatable(own: &[usize; Rank::COUNT], other: &[usize; Rank::COUNT]) -> usize {
    other.iter().position(|&count| count == 0).map_or(0, |best| own[best])
}
