//! Making setups that did well likelier, without letting them all become one idea.

use vaandel_brain::net::Inputs;
use vaandel_brain::{Brain, Evaluator, SetupDraft, is_sealed};
use vaandel_rules::{Setup, Variant};

use super::curve::Mean;
use super::habits::Habits;
use crate::learning::Batch;
use crate::learning::targets::SetupChoice;
use crate::samples;

/// How strongly setups are held near those of an anchor.
const ANCHOR_PULL: f32 = 0.03;
/// In the league the anchor's chances are raised to this power, which keeps setups varied.
pub const LOOSENING: f32 = 0.88;
/// Against a policy that guards its flag less well than it could, sealing the flag in always pays,
/// and a person who knows that can count on it. So the share of sealed Classic flags is held near
/// that of the strongest known play, by a penalty in proportion to the excess.
const SEALED_SHARE: f32 = 0.62;
const SEALED_PENALTY: f32 = 5.0;
/// The utility that a setup pays for each unit of [`Habits::predictability`]. It is about what a
/// best response gains by its beliefs.
const PREDICTABILITY_PENALTY: f32 = 0.012;

/// The student's setups of one round, each with the utility that it led to.
pub type Results = [(Setup, f32)];

fn of_variant(results: &Results, variant: Variant) -> impl Iterator<Item = &Setup> {
    results.iter().map(|(setup, _)| setup).filter(move |setup| setup.variant() == variant)
}

/// The share of the Classic setups whose flag is sealed in.
pub fn sealed_share(results: &Results) -> Option<f32> {
    let classic = of_variant(results, Variant::Classic);
    classic.map(|setup| f32::from(is_sealed(setup))).collect::<Mean>().get()
}

/// The mean of [`Habits::predictability`].
pub fn predictability(results: &Results, variant: Variant) -> Option<f32> {
    let habits = Habits::new(variant, of_variant(results, variant));
    let each = of_variant(results, variant).filter_map(|setup| habits.predictability(setup));
    each.collect::<Mean>().get()
}

/// Takes off each utility what an opponent who knows the student's habits would win back.
pub fn charge_for_habits(results: &mut Results) {
    let sealed = sealed_share(results).unwrap_or(SEALED_SHARE);
    for &variant in Variant::ALL {
        let habits = Habits::new(variant, of_variant(results, variant));
        let usual = predictability(results, variant).unwrap_or_default();
        for (setup, utility) in results.iter_mut().filter(|(it, _)| it.variant() == variant) {
            let beyond_usual = habits.predictability(setup).unwrap_or_default() - usual;
            *utility -= PREDICTABILITY_PENALTY * beyond_usual;
            if variant == Variant::Classic {
                let excess = sealed - SEALED_SHARE;
                *utility -= SEALED_PENALTY * excess * (f32::from(is_sealed(setup)) - sealed);
            }
        }
    }
}

/// Policy-gradient samples, with a pull towards the chances of `anchor` raised to `power`.
pub fn choices(results: &Results, anchor: &Brain, power: f32) -> Batch<SetupChoice> {
    let baseline = results.iter().map(|&(_, utility)| utility).collect::<Mean>().get();
    let (mut anchor, mut inputs) = (Evaluator::new(anchor), Inputs::new());
    let mut batch = Batch::default();
    for (setup, utility) in results {
        let advantage = utility - baseline.unwrap_or_default();
        let anchor = |draft: &SetupDraft| {
            Some((anchor.setup_chances(draft).map(|chance| chance.powf(power)), ANCHOR_PULL))
        };
        samples::setup_choices(&mut inputs, setup, advantage, anchor, &mut batch);
    }
    batch
}
