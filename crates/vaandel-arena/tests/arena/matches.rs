//! Matches between players in this process.

use vaandel_arena::{Entrant, Error, Fault, Match, PlayedGame, Stop, Verdict};
use vaandel_records::Record;
use vaandel_rules::{Ending, Outcome, Rules, Side, Variant};

use crate::example::*;
use crate::{Puppet, between, play};

fn records(games: &[PlayedGame]) -> Vec<String> {
    games.iter().map(|game| game.record().unwrap().to_string()).collect()
}

#[test]
fn colours_alternate_and_the_score_is_the_first_players() {
    let quitter = Entrant::new("quitter", |_| Puppet::new(RED_SETUP, ""));
    let (summary, games) = play(Match::new("random".parse().unwrap(), quitter).games(3));
    let seen: Vec<_> =
        games.iter().map(|game| (game.name(Side::Red), game.outcome().result())).collect();
    assert_eq!(seen, [("random", "red"), ("quitter", "blue"), ("random", "red")]);
    assert_eq!((summary.score().wins(), summary.score().games()), (3, 3));
    assert_eq!(summary.mean_plies(), Some(2.0 / 3.0));
}

#[test]
fn games_depend_on_the_seed_and_not_on_the_jobs() {
    let games =
        |seed, jobs| records(&play(between("greedy", "rusher").games(12).seed(seed).jobs(jobs)).1);
    let alone = games(1, 1);
    assert_eq!(alone, games(1, 5));
    let setups = |record: &String| *record.parse::<Record>().unwrap().setup(Side::Red);
    let different: std::collections::HashSet<_> =
        alone.iter().chain(&games(2, 1)).map(setups).collect();
    assert_eq!(different.len(), 24);
}

#[test]
fn records_replay_with_their_army_rules_and_outcome() {
    let contest = between("bluffer", "waiter").variant(Variant::Duel).rules(Rules::TOURNAMENT);
    let games = play(contest.games(4)).1;
    for (played, text) in games.iter().zip(records(&games)) {
        let record: Record = text.parse().unwrap();
        let game = record.replay().unwrap();
        assert_eq!((game.variant(), game.rules()), (Variant::Duel, &Rules::TOURNAMENT));
        assert_eq!(game.outcome(), Some(played.outcome()));
        assert_eq!(record.tag("Blue"), Some(played.name(Side::Blue)));
    }
}

#[test]
fn the_move_limit_draws_unless_its_last_ply_decides() {
    let (summary, games) = play(between("random", "random").games(2).move_limit(7));
    assert_eq!(summary.score().draws(), 2);
    assert_eq!((games[0].plies(), games[0].outcome()), (7, Outcome::new(None, Ending::MoveLimit)));

    let game = |limit| play(between("greedy", "random").games(1).move_limit(limit)).1.remove(0);
    let plies = game(2000).plies();
    assert_eq!(game(plies).outcome().winner, Some(Side::Red));
    assert_eq!(game(plies - 1).outcome().winner, None);
}

#[test]
fn the_sequential_test_stops_at_the_same_pair_of_games_for_any_jobs() {
    let stopped = |first, second, jobs| {
        let contest = between(first, second).games(1000).sprt("0,100".parse().unwrap());
        let summary = contest.jobs(jobs).run().unwrap();
        (summary.verdict(), summary.games(), summary.score())
    };
    let (verdict, games, _) = stopped("greedy", "random", 1);
    assert_eq!((verdict, games), (Some(Verdict::High), 12));
    assert_eq!(stopped("random", "greedy", 1).0, Some(Verdict::Low));
    assert_eq!(stopped("greedy", "rusher", 1), stopped("greedy", "rusher", 4));
}

#[test]
fn a_player_of_our_own_forfeits_like_any_bot() {
    let barrage = "2........3/........9./...X1...../BF.......2";
    let cases = [
        (RED_SETUP, "a1-a2", Fault::IllegalMove),
        (barrage, "", Fault::BadSetup),
        (RED_SETUP, "panic", Fault::Crash),
    ];
    for (setup, moves, fault) in cases {
        let culprit = Entrant::new("culprit", move |_| Puppet::new(setup, moves));
        let (summary, games) = play(Match::new("greedy".parse().unwrap(), culprit).games(2));
        assert_eq!((summary.forfeits(), summary.faults()[1][&fault]), ([0, 2], 2));
        assert_eq!((summary.score().share(), summary.mean_plies()), (None, None));
        let record = games[0].record().map(|record| record.to_string());
        assert_eq!(
            record.is_some_and(|text| text.contains("blue forfeits")),
            fault != Fault::BadSetup
        );
    }
}

#[test]
fn an_error_or_a_stop_ends_an_endless_match() {
    let endless = between("greedy", "random").games(u32::MAX).jobs(2);
    let failed = endless.run_with(|_, _| Err::<(), Box<dyn std::error::Error>>("disk full".into()));
    assert_eq!(failed.unwrap_err().to_string(), "disk full");

    let stop = Stop::new();
    let stopped = endless.stop_on(stop.clone()).run_with(|_, _| {
        stop.request();
        Ok::<(), Error>(())
    });
    assert!(stopped.unwrap().games() >= 1);
}

#[test]
fn names_that_are_no_player_say_what_is_wrong() {
    let cases = [
        ("greedy:1", "not a player"),
        ("level", "not a player"),
        ("level:6", "1 to 5"),
        ("level:1@absent.safetensors", "cannot read the weights \"absent.safetensors\""),
        ("search:5@Cargo.toml", "cannot read the weights"),
        ("greedy@x", "not a player"),
        ("search:0", "milliseconds"),
        ("search:1s", "milliseconds"),
        ("ucc: ", "needs a command"),
        ("ucc:bot 'open", "quote"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<Entrant>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn each_start_is_played_from_both_sides_and_then_they_come_round_again() {
    // Whoever is to move takes the flag.
    let starts = ["Fa1.Xj9_Fj10.Xa2_blue", "Fa1.Xj9_Fj10.Xa2_red"].map(|it| it.parse().unwrap());
    let (summary, games) = play(between("greedy", "rusher").starts(starts).games(6).jobs(2));
    let begun = games.iter().map(|played| played.game().unwrap().start());
    assert_eq!(Vec::from_iter(begun), [0, 0, 1, 1, 0, 0].map(|index| starts[index]));
    assert!(games.iter().all(|it| it.plies() == 1 && it.record().unwrap().replay().is_ok()));
    assert_eq!((summary.score().wins(), summary.score().losses()), (3, 3));
    assert!(matches!(between("greedy", "ucc:bot").starts(starts).run(), Err(Error::UccStart)));
}

#[test]
fn every_built_in_player_can_play_from_any_start() {
    let starts =
        ["Fe5.Bf5s.2a9m.3j2ms.9c4_Fa1s.1b7m.8e9ms.8j1.2f2.Bi8_blue", "Fa1.2j1_Fj10.Xa10.3e5_red"];
    let starts = starts.map(|it| it.parse().unwrap());
    for player in
        ["random", "greedy", "waiter", "rusher", "bluffer", "level:1", "level:3", "search:1"]
    {
        let (summary, games) =
            play(between(player, "random").starts(starts).games(4).move_limit(30));
        assert_eq!(
            summary.forfeits(),
            [0, 0],
            "{:?}",
            Vec::from_iter(games.iter().map(PlayedGame::forfeit))
        );
    }
}

#[test]
fn the_built_in_weights_play_the_same_from_their_file() {
    let own = concat!(
        "level:2@",
        env!("CARGO_MANIFEST_DIR"),
        "/../vaandel-ai/weights/vaandel.safetensors"
    );
    let game = |player| play(between(player, "random").games(1).move_limit(20)).1.remove(0);
    assert_eq!(game(own).game().unwrap(), game("level:2").game().unwrap());
}
