//! Intervals, Elo and the sequential test, against figures worked out by other means.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use vaandel_arena::{Score, Sprt, Verdict};

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
}

fn share(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[test]
fn the_interval_is_wilsons() {
    for (score, [low, high]) in [
        (Score::new(50, 0, 50), [0.4038, 0.5962]),
        (Score::new(85, 10, 5), [0.8256, 0.9448]),
        (Score::new(10, 0, 0), [0.7225, 1.0]),
        (Score::default(), [0.0, 1.0]),
    ] {
        assert_near(score.interval()[0], low);
        assert_near(score.interval()[1], high);
    }
}

#[test]
fn a_clean_sweep_bounds_elo_on_one_side_only() {
    assert_near(Score::new(10, 0, 1).elo().unwrap(), 400.0);
    assert_near(Score::new(0, 2, 9).elo().unwrap(), -400.0);
    for games in 1..300 {
        assert_eq!(Score::new(games, 0, 0).elo(), None);
        assert!(matches!(Score::new(games, 0, 0).elo_interval(), [Some(_), None]));
        assert!(matches!(Score::new(0, 0, games).elo_interval(), [None, Some(_)]));
    }
}

#[test]
fn without_draws_the_test_is_walds() {
    let (test, low, high) = (Sprt::new(-20.0, 150.0).unwrap(), share(-20.0), share(150.0));
    for (wins, losses) in [(0, 0), (9, 0), (0, 4), (60, 40), (5000, 4000)] {
        let wald = f64::from(wins) * (high / low).ln()
            + f64::from(losses) * ((1.0 - high) / (1.0 - low)).ln();
        assert_near(test.log_likelihood_ratio(Score::new(wins, 0, losses)), wald);
    }
}

#[test]
fn with_draws_the_test_errs_about_one_time_in_twenty() {
    let (test, mut rng) = (Sprt::new(0.0, 100.0).unwrap(), SplitMix64::seed_from_u64(1));
    for (elo, truth) in [(0.0, Verdict::Low), (100.0, Verdict::High)] {
        let mut trial = || {
            let (mut wins, mut draws, mut losses) = (0, 0, 0);
            loop {
                match f64::from(rng.next_u32()) / f64::from(u32::MAX) - share(elo) {
                    ..-0.15 => wins += 1,
                    ..0.15 => draws += 1,
                    _ => losses += 1,
                }
                if let Some(verdict) = test.verdict(Score::new(wins, draws, losses)) {
                    return verdict;
                }
            }
        };
        let wrong = (0..300).filter(|_| trial() != truth).count();
        assert!((3..=24).contains(&wrong), "{wrong} of 300 wrong at {elo}");
    }
}

#[test]
fn bounds_must_be_two_rising_numbers() {
    assert_eq!("-5, 10.5".parse::<Sprt>().unwrap().elo(), [-5.0, 10.5]);
    for text in ["5", "5,5", "10,0", "0,NaN", "0,inf", "0,5,10"] {
        assert!(text.parse::<Sprt>().is_err(), "{text}");
    }
}
