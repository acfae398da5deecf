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
