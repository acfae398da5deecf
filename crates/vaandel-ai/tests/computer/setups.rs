use std::collections::HashSet;

use vaandel_ai::suggest_setup;
use vaandel_rules::{Setup, Variant};

#[test]
fn a_thousand_setups_are_varied_and_can_all_move() {
    for &variant in Variant::ALL {
        let setups: HashSet<Setup> = (0..1000).map(|seed| suggest_setup(variant, seed)).collect();
        assert!(setups.len() >= 990, "{variant}: {}", setups.len());
        assert!(setups.iter().all(|setup| setup.variant() == variant && setup.has_first_move()));
    }
}

#[test]
fn a_sealed_flag_is_common_but_cannot_be_counted_on() {
    let setups = (0..1000).map(|seed| suggest_setup(Variant::Classic, seed));
    let sealed = setups.filter(vaandel_brain::is_sealed).count();
    assert!((450..=720).contains(&sealed), "{sealed}");
}
