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
