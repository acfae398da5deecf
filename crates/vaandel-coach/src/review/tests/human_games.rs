//! Reviews of games between people.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;
use vaandel_records::{Importer, Record};
use vaandel_rules::{Game, Move, Rank, Square, Start};

use super::super::judge::COMPUTER;
use super::checker::{Claim, Role, checked};
use super::outside::outside_data;
use super::{MILD, STERN, review};
use crate::{Remark, RemarkCode as Code, Review, TurningPoint, Verdict, explain};

static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| records("human-games.vgn.gz"));

fn records(name: &str) -> Vec<Record> {
    let mut records = Vec::new();
    let read = Importer::new().read_path(outside_data(name), |entry| {
        entry.record.map(|record| records.push(record)).map_err(std::io::Error::other)
    });
    read.unwrap();
    records
}

/// `count` games from all over the file, each with its name.
fn games(count: usize) -> impl Iterator<Item = (&'static str, Game)> {
    let spread = RECORDS.iter().step_by(RECORDS.len() / count).take(count);
    spread.map(|record| (record.tag("Source").unwrap(), record.replay().unwrap()))
}

/// The same game from a later position on, which is quicker to review.
fn tail(game: &Game, plies: usize) -> Game {
    let from = game.history().len().saturating_sub(plies);
    let start = Start::from_world(game.rewound(from).world()).unwrap();
    let mut tail = Game::from_start(*game.rules(), &start);
    game.history()[from..].iter().for_each(|ply| _ = tail.try_play(ply.mv).unwrap());
    tail
}

/// The claim with one thing in it wrong, in each way that it can be.
fn falsified(claim: &Claim) -> Vec<Claim> {
    let remark = claim.remark;
    let other = |rank: Rank| if rank == Rank::Major { Rank::Captain } else { Rank::Major };
    let lake: Square = "c5".parse().unwrap();
    let swapped = match remark.code {
        Code::SpyAmbush => Some(Code::MarshalBesideSpy),
        Code::MarshalBesideSpy => Some(Code::SpyAmbush),
        Code::SteppedBesideStronger | Code::TookGuardedPiece => Some(Code::LeftBesideStronger),
        Code::LeftBesideStronger => Some(Code::SteppedBesideStronger),
        _ => None,
    };
    let remarks = [
        Some(Remark { piece: other(remark.piece), ..remark }),
        Some(Remark { square: lake, ..remark }),
        remark.enemy.map(|enemy| Remark { enemy: Some(other(enemy)), ..remark }),
        remark.at.map(|_| Remark { at: Some(remark.square), ..remark }),
        swapped.map(|code| Remark { code, ..remark }),
    ];
    remarks.into_iter().flatten().map(|remark| Claim { remark, ..claim.clone() }).collect()
}

/// A third of 300 games, so that the parts can run side by side.
fn every_sentence_is_true_and_none_passes_when_falsified(part: usize) {
    let mut said: BTreeMap<&str, usize> = BTreeMap::new();
    let (mut answers, mut forced, mut proved) = (0, 0, 0);
    for (number, (name, game)) in games(300).skip(part).step_by(3).enumerate() {
        let search = if number % 4 == 0 { MILD } else { STERN };
        for claim in checked(name, &game, &review(&game, search, 0.05)) {
            if claim.role == Role::Attempt {
                answers += 1;
                continue;
            }
            *said.entry(claim.remark.code.name()).or_default() += 1;
            forced += usize::from(claim.is_proved.get().is_some());
            proved += usize::from(claim.is_proved.get() == Some(true));
            for lie in falsified(&claim) {
                assert!(lie.check().is_err(), "{name}: {} passed for {}", lie.remark, claim.remark);
            }
        }
    }
    let total: usize = said.values().sum();
    println!(
        "{total} sentences and {answers} answers; {proved} of {forced} proved again: {said:?}"
    );
    assert!(total > 120 && said.len() >= 15 && answers > total);
    assert!(proved * 100 >= forced * 90);
}

#[test]
#[ignore = "needs the outside data"]
fn the_sentences_are_true_in_a_first_hundred_games() {
    every_sentence_is_true_and_none_passes_when_falsified(0);
}

#[test]
#[ignore = "needs the outside data"]
fn the_sentences_are_true_in_a_second_hundred_games() {
    every_sentence_is_true_and_none_passes_when_falsified(1);
}

#[test]
#[ignore = "needs the outside data"]
fn the_sentences_are_true_in_a_third_hundred_games() {
    every_sentence_is_true_and_none_passes_when_falsified(2);
}

#[test]
#[ignore = "needs the outside data"]
fn the_sentences_are_as_true_with_the_networks() {
    let count = |(name, game): (&str, Game)| {
        let game = tail(&game, 120);
        checked(name, &game, &review(&game, COMPUTER, 0.05)).len()
    };
    assert!(games(12).map(count).sum::<usize>() > 10);
}

#[test]
#[ignore = "needs the outside data"]
fn giving_the_flag_away_is_marked_and_the_better_move_holds() {
    let (mut losing, mut marked, mut saving, mut holding) = (0, 0, 0, 0);
    for line in std::fs::read_to_string(outside_data("tactics.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |field: &str| case[field].as_str().unwrap();
        let moves = |field: &str| -> Vec<Move> {
            let texts = case[field].as_array().unwrap().iter();
            texts.map(|it| it.as_str().unwrap().parse().unwrap()).collect()
        };
        let played: Move = text("played").parse().unwrap();
        if text("kind") != "flag" || !moves("losing").contains(&played) {
            continue;
        }
        let [red, blue] = ["red_setup", "blue_setup"].map(|it| text(it).parse().unwrap());
        let mut game = Game::new(text("rules").parse().unwrap(), &red, &blue).unwrap();
        moves("moves").into_iter().chain([played]).for_each(|mv| _ = game.try_play(mv).unwrap());
        let game = tail(&game, 7);
        let review = review(&game, COMPUTER, 1.0);
        checked("a flag position", &game, &review);
        let better = mistake_at(&review, game.history().len()).and_then(|point| point.better);
        losing += 1;
        marked += usize::from(better.is_some());
        saving += usize::from(better.is_some_and(|mv| !moves("losing").contains(&mv)));
        holding += usize::from(better.is_some_and(|mv| moves("holding").contains(&mv)));
    }
    println!("{marked} of {losing} are marked; {saving} better moves do not lose, {holding} hold");
    assert!(losing > 20 && marked * 100 >= losing * 80 && saving * 100 >= marked * 90);
    // Some hold only by racing for the real flag, and which piece that is taken to be is up to the
    // weights.
    assert!(holding * 100 >= marked * 80);
}

fn mistake_at(review: &Review, ply: usize) -> Option<&TurningPoint> {
    review.turning_points().iter().find(|point| point.ply == ply && point.better.is_some())
}

/// The game up to `last`, with its review by a stern search and by the networks.
fn case(source: &str, last: usize) -> [(Game, Review); 2] {
    let is_it = |record: &&Record| record.tag("Source").is_some_and(|it| it.ends_with(source));
    reviews(RECORDS.iter().find(is_it).unwrap(), last)
}

fn reviews(record: &Record, last: usize) -> [(Game, Review); 2] {
    let game = record.replay().unwrap().rewound(last);
    [(STERN, 1.0), (COMPUTER, 0.1)].map(|(search, effort)| {
        let review = review(&game, search, effort);
        checked("a known case", &game, &review);
        (game.clone(), review)
    })
}

#[test]
#[ignore = "needs the outside data"]
fn a_marshal_that_captured_its_way_beside_a_piece_was_not_left_there() {
    for (game, review) in case("classic-2006.7-5233", 134) {
        let (view, played) =
            (game.rewound(132).view(game.history()[132].side), game.history()[132]);
        let explained = explain(&view, played.mv, "e7-e6".parse().unwrap());
        let said = [mistake_at(&review, 133).map(|point| point.remark), explained];
        assert!(said.into_iter().flatten().all(|remark| remark.code != Code::MarshalBesideSpy));
    }
}

#[test]
#[ignore = "needs the outside data"]
fn the_only_move_that_keeps_the_flag_for_now_is_no_blunder() {
    for (_, review) in case("barrage-2013.11-1246", 90) {
        assert_eq!(mistake_at(&review, 87), None);
    }
}

#[test]
#[ignore = "needs the outside data"]
fn the_marshal_is_not_sent_onto_the_bomb_that_a_miner_cleared() {
    for (_, review) in case("barrage-2013.11-44", 20) {
        let better = mistake_at(&review, 15).and_then(|point| point.better);
        assert_ne!(better, Some("i7-j7".parse().unwrap()));
    }
}

#[test]
#[ignore = "needs the outside data"]
fn a_move_is_not_asked_for_and_then_called_a_blunder() {
    for (game, review) in reviews(&records("gravon-xml/barrage-2006.7-1659.xml")[0], 108) {
        let asked = mistake_at(&review, 103).and_then(|point| point.better);
        assert!(asked != Some(game.history()[104].mv) || mistake_at(&review, 105).is_none());
    }
}

#[test]
#[ignore = "needs the outside data"]
fn a_gamble_that_won_its_fight_is_not_blamed_for_its_risk() {
    for (_, review) in case("barrage-2014.3-2550", 30) {
        let code = mistake_at(&review, 29).map(|point| point.remark.code);
        assert_ne!(code, Some(Code::AttackedLikelyStronger));
    }
}

#[test]
#[ignore = "needs the outside data"]
fn a_fair_attack_on_the_raider_is_no_blunder_for_meeting_the_marshal() {
    for (_, review) in case("barrage-2014.1-335", 74) {
        assert_ne!(mistake_at(&review, 74).map(|point| point.verdict), Some(Verdict::Blunder));
    }
}
