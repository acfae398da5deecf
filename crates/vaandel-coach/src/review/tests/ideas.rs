//! Each idea that the coach names, on a small board.

use vaandel_records::Record;
use vaandel_rules::{Game, Move, Rank, Rules, Side};

use super::checker::{Claim, checked};
use super::{MILD, STERN, review};
use crate::{Answer, Lesson, RemarkCode, Review, Theme, Verdict};

/// Pieces that stay out of the way, so that no fight ends the game.
const RED_REST: &str = "Fj1.Bi1.Bj2.4g1.4h1.4h2.4g2";
const BLUE_REST: &str = "Fj10.Bi10.Bj9.4g10.4h10.4h9.4g9";

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::from_start(Rules::TOURNAMENT, &start.parse().unwrap());
    moves.split(' ').for_each(|mv| _ = game.try_play(mv.parse().unwrap()).unwrap());
    game
}

fn skirmish(red: &str, blue: &str, moves: &str) -> Game {
    game(&format!("{RED_REST}.{red}_{BLUE_REST}.{blue}_red"), moves)
}

#[track_caller]
fn stern(game: &Game) -> Review {
    let review = review(game, STERN, 1.0);
    checked("an idea", game, &review);
    review
}

fn codes(review: &Review) -> Vec<(usize, &'static str)> {
    review.turning_points().iter().map(|point| (point.ply, point.remark.code.name())).collect()
}

fn answer<'a>(lesson: &'a Lesson, mv: &str) -> &'a Answer {
    let mv: Move = mv.parse().unwrap();
    lesson.answers.iter().find(|answer| answer.line[0].ply.mv == mv).unwrap()
}

#[test]
fn each_idea_has_its_name() {
    let cases = [
        ("8e4ms", "9e6ms", "e4-e5", "stepped-beside-stronger"),
        ("8e4ms", "9e5ms", "g1-f1", "left-beside-stronger"),
        ("8e4ms", "5e5ms.9e6ms", "e4-e5", "took-guarded-piece"),
        ("8b1ms.Bc1", "9a3ms", "b1-a1", "two-squares-trap"),
        ("1e4ms", "2b4ms.Xa10s", "g1-f1", "open-to-scout"),
        ("Xe4ms", "2e5ms.1e6m.9a10s", "e4-e5", "spy-ambush"),
        ("Xe5ms", "1e6m.9a10s", "g1-f1", "marshal-beside-spy"),
        ("3e4ms", "5e6ms", "e4-e5", "lost-last-miner"),
        ("3e4ms", "5e5m", "e4-e5", "risked-last-miner"),
        ("Xe4ms.9a1", "Be5.Bi9.Bf10", "e4-e5", "needless-gamble"),
        ("9e4ms", "9e5ms.8a10.7b10", "e4-e5", "traded-when-behind"),
        ("9e4ms.8a1.7b1", "9e5ms", "e4-e3", "missed-trade-when-ahead"),
        ("9e4ms", "8e5ms", "g1-f1", "missed-capture"),
    ];
    let said = cases.map(|(red, blue, moves, _)| codes(&stern(&skirmish(red, blue, moves))));
    assert_eq!(said, cases.map(|(.., code)| vec![(1, code)]));
}

#[test]
fn a_shown_flag_left_beside_a_captain_is_the_fault_of_both() {
    let start = "Fa1s.9b2.7j6.2e1.4h1_6a2.8e7.5b7.3c8.Bj7.Fj10_blue";
    let review = stern(&game(start, "e7-e6 h1-h2 a2-a1"));
    assert_eq!(codes(&review)[0], (1, "missed-capture"));
    let [blue, red] = review.turning_points() else { panic!("{:?}", codes(&review)) };
    assert_eq!((blue.better, red.better), (Some("a2-a1".parse().unwrap()), "b2-a2".parse().ok()));
    assert_eq!((blue.verdict, red.verdict), (Verdict::Blunder, Verdict::Blunder));
    assert_eq!(red.remark.code, RemarkCode::FlagBesideUnknown);
    assert_eq!(review.summary(Side::Red).themes, [Theme::GuardTheFlag]);
    assert_eq!(review.summary(Side::Blue).themes, [Theme::TakeChances]);
}

#[test]
fn trying_again_accepts_every_defence_and_refutes_the_rest() {
    let review = stern(&game("Fa1.Bb1s.7b2.5j4_5a3ms.Fj10.4j9.4i10.4i9_red", "b2-c2"));
    assert_eq!(codes(&review), [(1, "unguarded-flag")]);
    let lesson = &review.lessons()[0];
    assert_eq!(lesson.played.len(), 4);
    for defence in ["b2-a2", "j4-j5", "j4-i4"] {
        assert!(answer(lesson, defence).is_good, "{defence}");
    }
    let wrong = answer(lesson, "b2-b3");
    assert!(!wrong.is_good && wrong.line.len() == 4);
    assert_eq!(wrong.remark.map(|it| it.code), Some(RemarkCode::UnguardedFlag));
}

#[test]
fn a_flag_that_cannot_be_saved_is_nobodys_mistake_and_the_curve_knows() {
    let review = stern(&game("Fa1s.Bb1.Xj4.9j3_5a2ms.Fj10.4j9.4i10_red", "j4-j5"));
    assert_eq!(codes(&review), []);
    assert_eq!(review.chances(Side::Red), [0.0, 0.0]);
}

#[test]
fn a_race_for_the_flag_is_shown_with_the_flag_that_it_hopes_for() {
    let review = stern(&game("Fa1s.2d9ms.1e4m_2i1ms.Fj9.Bj10.Bi10_red", "d9-c9"));
    assert_eq!(codes(&review), [(1, "unguarded-flag")]);
    let [race] = review.lessons()[0].better[..] else { panic!("{:?}", review.lessons()[0].better) };
    assert_eq!((race.ply.mv, race.supposed), ("d9-j9".parse().unwrap(), Some(Rank::Flag)));
}

#[test]
fn a_better_move_that_would_have_failed_says_so() {
    let hindsight = |blue: &str| {
        let review = stern(&game(&format!("Fa1.4j9m.4e1_{blue}.4a8ms.4b8ms.4c8ms_red"), "e1-e2"));
        assert_eq!(codes(&review), [(1, "missed-flag")]);
        review.comments().next().unwrap()
    };
    assert!(!hindsight("Fj10.Ba10").contains("really stood"));
    let failed = hindsight("Bj10.Fa10");
    assert!(failed.contains("really stood, j10 held the bomb and not the flag"), "{failed}");
    assert!(failed.contains("50% likely") && failed.ends_with("still the better bet."));
}

#[test]
fn the_same_lost_fight_is_bad_luck_or_a_mistake_as_rollouts_find_it_sound_or_not() {
    let blue = BLUE_REST.replace("Fj10", "Fj10s.Be5.Xa10s.5a9.5b9.5c9");
    let game = game(&format!("{RED_REST}.Xe4ms_{blue}_red"), "e4-e5");
    let verdicts = |review: Review| -> Vec<_> {
        review.turning_points().iter().map(|it| (it.better.is_some(), it.remark.code)).collect()
    };
    assert_eq!(verdicts(review(&game, MILD, 1.0)), [(false, RemarkCode::UnluckyBomb)]);
    assert_eq!(verdicts(stern(&game)), [(true, RemarkCode::AttackedLikelyBomb)]);
}

#[test]
fn a_move_without_a_reason_against_it_is_no_turning_point_whatever_rollouts_say() {
    let review = stern(&skirmish("8e4", "8e9", "e4-e5 e9-e8 e5-f5 e8-d8"));
    assert_eq!(codes(&review), []);
}

#[test]
fn a_piece_left_hanging_again_and_again_is_one_mistake() {
    let review = stern(&skirmish("8e4ms", "9e5ms", "g1-f1 g10-f10 f1-e1 f10-e10 e1-d1"));
    let red = review.turning_points().iter().filter(|point| point.side == Side::Red);
    assert_eq!(red.count(), 1);
}

#[test]
fn a_blunder_lowers_the_accuracy() {
    let accuracy = |moves: &str| {
        let review = review(&skirmish("8e4ms", "9e6ms", moves), MILD, 1.0);
        assert_eq!(review.summary(Side::Blue).accuracy, None);
        review.summary(Side::Red).accuracy.unwrap()
    };
    assert!(accuracy("e4-e3") == 1.0 && accuracy("e4-e5") < 0.5);
}

#[test]
fn annotating_twice_comments_once() {
    let game = skirmish("8e4ms", "9e6ms", "e4-e5");
    let (review, mut record) = (stern(&game), Record::from_game(&game));
    review.annotate(&mut record);
    review.annotate(&mut record);
    assert_eq!(record.comments().count(), 1);
    assert!(record.comments().all(|(ply, text)| ply == 1 && text.starts_with("A blunder by Red")));
}

#[test]
fn the_checker_refutes_a_threat_that_can_be_met() {
    let lost = game("Fa1.Bb1s.7b2.5j4_5a3ms.Fj10.4j9.4i10.4i9_red", "b2-c2");
    let claims = checked("an idea", &lost, &stern(&lost));
    let claim = claims.last().unwrap();
    assert_eq!(claim.is_proved.get(), Some(true));
    // With a scout on j4 the line can still be played, but Red could take Blue's flag first.
    let start = "Fa1.Bb1s.7b2.2j4_5a3ms.Fj10_red".parse().unwrap();
    let game = Game::from_start(Rules::TOURNAMENT, &start);
    let mut ahead = game.clone();
    let line = ["b2-c2", "a3-a2", "j4-j5", "a2-a1"].map(|mv| ahead.try_play(mv.parse().unwrap()));
    let line = line.into_iter().flatten().collect();
    let saved = Claim { game, line, ..claim.clone() };
    assert!(saved.check().unwrap_err().contains("forces"));
}
