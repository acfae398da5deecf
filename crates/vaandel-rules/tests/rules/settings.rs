//! The settings other than the two repetition rules.

use vaandel_rules::FightResult::{AttackerWins, BothLose};
use vaandel_rules::{Ending, Rank, Rules};

use crate::table::both_colours;

#[test]
fn the_presets() {
    let values = |rules: Rules| {
        let fights = (rules.attacker_wins_ties(), rules.bombs_stay(), rules.scout_strike());
        (rules.two_squares(), rules.chase(), rules.quiet_limit(), fights)
    };
    assert_eq!(values(Rules::BASIC), (None, false, None, (false, true, true)));
    assert_eq!(values(Rules::TOURNAMENT), (Some(3), true, Some(200), (false, true, true)));
    assert_eq!(Rules::default(), Rules::BASIC);
}

#[test]
fn the_quiet_limit_counts_plies_since_the_last_fight() {
    both_colours("basic quiet-limit=4", "X@e4", "2@e6 4@a9", |table| {
        table.play("e4-e5 a9-a8 e5-e6");
        table.play("a8-a7 e6-e7 a7-a6");
        assert_eq!((table.world.position().quiet_plies(), table.world.outcome()), (3, None));
        table.play("e7-e8");
        table.ends(None, Ending::QuietLimit);
    });
}

#[test]
fn basic_rules_allow_shuffling_for_ever() {
    both_colours("basic", "5@e4", "4@a9", |table| {
        for _ in 0..100 {
            table.play("e4-e5 a9-a8 e5-e4 a8-a9");
        }
        assert_eq!(table.world.outcome(), None);
    });
}

#[test]
fn ties_attacker_lets_the_attacker_survive_an_equal() {
    both_colours("basic ties=attacker", "7@e5 4@a1", "7@e6 4@a9", |table| {
        assert_eq!(table.attack("e5-e6"), AttackerWins);
        assert_eq!(table.at("e6"), Some((true, Rank::Major)));
    });
}

#[test]
fn bombs_once_takes_the_bomb_with_its_victim_but_spares_a_miner() {
    both_colours("basic bombs=once", "6@e5 3@f5", "B@e6 B@f6 4@a9", |table| {
        assert_eq!(table.attack("e5-e6"), BothLose);
        assert_eq!((table.at("e5"), table.at("e6")), (None, None));
        assert_eq!(table.attack("a9-a8 f5-f6"), AttackerWins);
        assert_eq!(table.at("f6"), Some((true, Rank::Miner)));
        assert_eq!(table.world.position().remaining(!table.me, Rank::Bomb), 0);
    });
}

#[test]
fn scout_strike_off_leaves_a_scout_its_runs_and_its_neighbours() {
    both_colours("basic scout-strike=off", "2@e2", "1@e8 2@d2 4@a9", |table| {
        table.refuses("e2-e8", "scout-strike");
        table.allows("e2-e7 e2-j2 e2-d2");
    });
}

#[test]
fn rules_built_in_code_are_the_rules_that_are_written() {
    let limited = Rules::BASIC.with_two_squares(Some(1000)).unwrap().with_quiet_limit(Some(1));
    let fights = limited.unwrap().with_attacker_wins_ties(true).with_bombs_stay(false);
    let text =
        "tournament two-squares=1000 quiet-limit=1 ties=attacker bombs=once scout-strike=off";
    assert_eq!(Ok(fights.with_chase(true).with_scout_strike(false)), text.parse());
    for limit in [0, 1001, 65_537] {
        let written = format!("basic two-squares={limit}").parse::<Rules>().unwrap_err();
        assert_eq!(Rules::BASIC.with_two_squares(Some(limit)), Err(written));
    }
    let error = Rules::BASIC.with_quiet_limit(Some(65_536)).unwrap_err().to_string();
    assert_eq!(error, r#"quiet-limit takes off or a number from 1 to 65535, not "65536""#);
}
