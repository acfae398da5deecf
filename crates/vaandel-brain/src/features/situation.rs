//! Facts about the whole game that the policy and the value network both read.

use vaandel_rules::{Position, Rank, Rules, Side, Variant};

use super::coarse;
use crate::worth::material;

/// Where the rules never draw a quiet game, the computer acts as if they did after this many
/// plies, and from then on as if they soon would. That keeps it from waiting for ever.
const PATIENCE: usize = 120;
const LAST_PATIENCE: usize = 24;

pub(crate) const RULE_SETS: usize = 8;
pub(crate) const LEADS: usize = 25;

pub(crate) fn variant_index(variant: Variant) -> usize {
    Variant::ALL.iter().position(|&it| it == variant).unwrap_or_default()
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
    let felt = PATIENCE.saturating_sub(quiet).max(LAST_PATIENCE);
    coarse(
        position.rules().quiet_limit().map_or(felt, |limit| felt.min(limit.saturating_sub(quiet))),
    )
}

/// The lead of `side` in material, as a share of what is left, in one of [`LEADS`] steps.
pub(crate) fn lead(position: &Position, side: Side) -> usize {
    let (own, other) = (material(position, side) as f32, material(position, !side) as f32);
    let share = (own - other) / (own + other + 1.0);
    (12.5 + share.signum() * share.abs().sqrt() * 14.0) as usize
}

/// For each rank, how many movable pieces among `counts` are higher. At 0, how many there are.
pub(crate) fn higher(counts: impl Fn(Rank) -> usize) -> [usize; 12] {
    let mut higher = [0; 12];
    for rank in (0..10).rev() {
        higher[rank] = higher[rank + 1] + counts(Rank::ALL[rank + 1]);
    }
    higher
}

/// How many of one army's pieces nothing in the other outranks or equals, given both [`higher`].
pub(crate) fn unbeatable(own: &[usize; 12], other: &[usize; 12]) -> usize {
    other.iter().position(|&count| count == 0).map_or(0, |best| own[best])
}
