use vaandel_ai::{Weights, assess, beliefs, win_chance};
use vaandel_rules::{Ending, Outcome, Rank, Side};

use crate::position_after;

#[test]
fn beliefs_agree_with_the_counts_and_with_what_has_moved() {
    for (seed, plies) in [(1, 0), (2, 60), (3, 150)] {
        let game = position_after(plies, seed);
        for side in Side::ALL {
            let (beliefs, counts) =
                (beliefs(&game.view(side)), game.position().hidden_counts(!side));
            assert_eq!(beliefs.len(), counts.iter().sum::<usize>());
            for rank in Rank::ALL {
                let expected: f32 = beliefs.iter().map(|belief| belief.chance(rank)).sum();
                assert!(
                    (expected - counts[rank.index()] as f32).abs() < 0.05,
                    "{rank}: {expected}"
                );
            }
            for belief in beliefs {
                assert!(
                    (Rank::ALL.iter().map(|&rank| belief.chance(rank)).sum::<f32>() - 1.0).abs()
                        < 1e-4
                );
                let fixed = belief.chance(Rank::Bomb) + belief.chance(Rank::Flag);
                assert_eq!(fixed == 0.0, game.position().moved().contains(belief.square()));
            }
        }
    }
}

#[test]
fn any_legal_move_can_be_assessed_beside_the_best() {
    let game = position_after(40, 5);
    let view = game.view(Side::Red);
    for &mv in &view.legal_moves() {
        let candidates = assess(&view, Some(mv), 100, 1);
        assert_eq!(candidates.iter().filter(|candidate| candidate.mv == mv).count(), 1);
        assert!(
            candidates
                .iter()
                .all(|it| it.win_chance > 0.0 && it.win_chance < 1.0 && it.error > 0.0)
        );
    }
    assert!(assess(&game.view(Side::Blue), None, 100, 1).is_empty());
}

#[test]
fn a_finished_game_has_a_certain_result() {
    let mut game = position_after(20, 6);
    game.conclude(Outcome::new(Some(Side::Blue), Ending::Resignation)).unwrap();
    assert_eq!(Side::ALL.map(|side| win_chance(&game.view(side), 1)), [0.0, 1.0]);
}

#[test]
fn other_bytes_are_no_weights() {
    assert!(
        Weights::from_bytes(b"hello").unwrap_err().to_string().starts_with("not a weights file")
    );
}
