//! Making setups that did well likelier, without letting them all become one idea.

use vaandel_brain::net::Inputs;
use vaandel_brain::{Brain, Evaluator, SetupDraft, is_sealed};
use vaandel_rules::{Setup, Variant};

use super::curve::Mean;
use crate::learning::Batch;
use crate::learning::targets::SetupChoice;
use crate::samples;

/// How strongly setups are held near those of an anchor.
const ANCHOR_PULL: f32 = 0.03;
/// In the league the anchor's chances are raised to this power, which keeps setups varied.
const LOOSENING: f32 = 0.88;
/// Against a policy that guards its flag less well than it could, sealing the flag in always pays,
/// and a person who knows that can count on it. So the share of sealed Classic flags is held near
/// that of the strongest known play, by a penalty in proportion to the excess.
const SEALED_SHARE: f32 = 0.62;
const SEALED_PENALTY: f32 = 5.0;

/// The share of the Classic setups among `results` whose flag is sealed in.
pub fn sealed_share(results: &[(Setup, f32)]) -> Option<f32> {
    let classic = results.iter().filter(|(setup, _)| setup.variant() == Variant::Classic);
    classic.map(|(setup, _)| f32::from(is_sealed(setup))).collect::<Mean>().get()
}

/// Policy-gradient samples from setups and the utilities that they led to. A best response need
/// not keep its setups varied, and so is not `in_league`.
pub fn choices(results: &[(Setup, f32)], anchor: &Brain, in_league: bool) -> Batch<SetupChoice> {
    let power = if in_league { LOOSENING } else { 1.0 };
    let baseline = results.iter().map(|&(_, utility)| utility).collect::<Mean>().get();
    let sealed = sealed_share(results).filter(|_| in_league).unwrap_or(SEALED_SHARE);
    let (mut anchor, mut inputs) = (Evaluator::new(anchor), Inputs::new());
    let mut batch = Batch::default();
    for (setup, utility) in results {
        let mut advantage = utility - baseline.unwrap_or_default();
        if setup.variant() == Variant::Classic {
            let excess = sealed - SEALED_SHARE;
            advantage -= SEALED_PENALTY * excess * (f32::from(is_sealed(setup)) - sealed);
        }
        let anchor = |draft: &SetupDraft| {
            Some((anchor.setup_chances(draft).map(|chance| chance.powf(power)), ANCHOR_PULL))
        };
        samples::setup_choices(&mut inputs, setup, advantage, anchor, &mut batch);
    }
    batch
}
