use crate::support::vaandel;

#[test]
fn the_signature_repeats_and_every_figure_is_there() {
    let [first, second] = ["1", "2"].map(|seed| {
        vaandel(&["bench", "--json", "--time", "0", "--seed", seed])
            .expect_status(0)
            .json()
            .remove(0)
    });
    assert_eq!(first["signature"].as_str().unwrap().len(), 16);
    assert_eq!(first["signature"], second["signature"]);
    for figure in [
        "random_plies_per_second",
        "policy_decisions_per_second",
        "policy_decisions_per_second_scalar",
    ] {
        assert!(first[figure].is_u64(), "{figure}");
    }
}

/// A change that is meant to keep play as it is keeps these. New weights change the last two.
#[test]
fn the_signature_is_pinned() {
    let figures = vaandel(&["bench", "--json", "--time", "0"]).expect_status(0).json().remove(0);
    let parts = &figures["signature_parts"];
    assert_eq!(parts["rules"], "dc6f1386a1ca62e3", "{parts}");
    // Another system's library may round an exponential differently, and so change a move.
    if cfg!(all(target_os = "linux", target_arch = "x86_64", target_env = "gnu")) {
        assert_eq!([&parts["policy"], &parts["search"]], ["6eec518d25009c5a", "5edbb48dc2f91288"]);
    }
}
