//! Games that begin from a given position.

use vaandel_coach::{Reviewer, explain, flag_map, hint, hint_without_aids};
use vaandel_rules::{Game, Rules, Side};

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::from_start(Rules::TOURNAMENT, &start.parse().unwrap());
    for mv in moves.split_whitespace() {
        game.try_play(mv.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn unequal_armies_are_reviewed_and_hinted_at_with_blue_moving_first() {
    let start = "Fa1.Ba2.Xe5ms.7f2.7g2.2j3m_1e7m.3b5.Fj10.Bi10s_blue";
    let game = game(start, "b5-b4 j3-j8 e7-e6 e5-e6 b4-b3 j8-j10");
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Red));

    let review = Reviewer::new(&game, 1).with_effort(0.1).finish();
    assert_eq!(Side::ALL.map(|side| review.chances(side)[6]), [1.0, 0.0]);
    assert_eq!(review.best_moves().len(), 6);
    for (index, best) in review.best_moves().iter().enumerate() {
        assert!(game.rewound(index).legal_moves().contains(best));
    }

    let first = game.rewound(0);
    assert_eq!(hint(&first.view(Side::Red), 0), None);
    for hint in [hint, hint_without_aids] {
        assert!(first.legal_moves().contains(&hint(&first.view(Side::Blue), 0).unwrap().mv));
    }
    let places = flag_map(&first.view(Side::Red)).into_iter().map(|(at, _)| at.to_string());
    assert_eq!(places.collect::<Vec<_>>(), ["b5", "j10"]);
}

#[test]
fn a_piece_that_starts_near_the_flag_is_a_danger_unless_it_is_a_shown_bomb() {
    let code = |enemy: &str| {
        let view = game(&format!("Fa1.Xb2.4j1_Fj10s.4j9s.{enemy}_red"), "").view(Side::Red);
        let [played, better] = ["j1-j2", "b2-a2"].map(|mv| mv.parse().unwrap());
        explain(&view, played, better).unwrap().code.name()
    };
    assert_eq!(code("5a3"), "left-flag-open");
    assert_eq!(code("Ba3s"), "missed-regroup");
}

#[test]
fn a_flag_that_starts_shown_is_certain() {
    let view = game("Fa1.2j1_Fj10s.Bi10.4a9_red", "").view(Side::Red);
    assert_eq!(flag_map(&view), [("j10".parse().unwrap(), 1.0)]);
}
