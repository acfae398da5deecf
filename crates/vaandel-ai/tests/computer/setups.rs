use std::collections::HashSet;

use vaandel_ai::suggest_setup;
use vaandel_rules::{Rank, Setup, Variant};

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

#[test]
fn a_small_army_does_not_always_keep_its_flag_in_a_corner() {
    for variant in [Variant::Barrage, Variant::Duel] {
        let in_corner = |&seed: &u64| {
            let cells = *suggest_setup(variant, seed).cells();
            [cells[30], cells[39]].contains(&Some(Rank::Flag))
        };
        let count = (0..1000).filter(in_corner).count();
        assert!(count < 900, "{variant}: {count}");
    }
}
