use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_coach::{Severity, Trial, WeaknessCode as Code, weaknesses};
use vaandel_rules::{Bitboard, Setup, Side};

use crate::support::{manual, placed, square_for};

const SOUND: &str = "6225263X26/5417922825/4B478B56B4/72B3BFB333";

/// Swaps pairs of squares, written as `a1-b2`, in a setup without weaknesses.
fn spoiled(swaps: &str) -> Setup {
    let mut cells = *SOUND.parse::<Setup>().unwrap().cells();
    let slot = |text: &str| {
        let square = square_for(Side::Red, text);
        (3 - square.row()) * 10 + square.column()
    };
    for (from, to) in swaps.split_whitespace().filter_map(|swap| swap.split_once('-')) {
        cells.swap(slot(from), slot(to));
    }
    Setup::new(cells).unwrap()
}

#[track_caller]
fn finds(setup: Setup, code: Code, severity: Severity, squares: &str) {
    for side in Side::ALL {
        let all = weaknesses(&setup, side);
        let found = all.iter().find(|it| it.code == code).unwrap_or_else(|| panic!("{all:?}"));
        let squares: Bitboard = squares.split(' ').map(|text| square_for(side, text)).collect();
        assert_eq!((found.severity, found.squares), (severity, squares));
        assert!(all.is_sorted_by_key(|it| it.severity));
        assert!(manual().contains(&format!(" | {found} |")));
    }
}

#[test]
fn a_sound_setup_has_no_weakness() {
    let barrage = placed(Side::Red, "2a4 2j4 Xe4 9f3 1g3 3i1 Fc1 Bc2");
    for setup in [spoiled(""), spoiled("").mirrored(), barrage] {
        assert_eq!(weaknesses(&setup, Side::Red), []);
    }
}

#[test]
fn faults_round_the_flag() {
    let open = placed(Side::Red, "2a4 2j4 Xe4 9f3 1g3 3i1 Fb1 Bc2");
    finds(open, Code::FlagOpenToScouts, Severity::Serious, "b1");
    finds(open, Code::FlagUnguarded, Severity::Serious, "b1");
    finds(spoiled("f2-g2"), Code::FlagOpenToScouts, Severity::Minor, "f1 f2 f3 f4");
    finds(spoiled("f1-c4"), Code::FlagNearFront, Severity::Serious, "c4");
}

#[test]
fn pieces_behind_their_own_bombs() {
    finds(spoiled("c1-a2 i2-c1 a1-j1"), Code::WalledIn, Severity::Minor, "a1 b1");
    finds(spoiled("c1-a2 i2-c1"), Code::WalledIn, Severity::Serious, "a1 b1");
    let trap = spoiled("c1-a2 i2-c1 a1-c2 b1-j2");
    assert!(weaknesses(&trap, Side::Red).iter().all(|it| it.code != Code::WalledIn));
    let sealed = spoiled("b2-a4 f2-b4 i2-e4 c1-f4 e1-i4 g1-j4");
    finds(sealed, Code::NoFirstMove, Severity::Fatal, "a4 b4 e4 f4 i4 j4");
}

#[test]
fn pieces_in_the_wrong_place() {
    let miners = spoiled("d1-a4 h1-b4 i1-c4 j1-d4");
    finds(miners, Code::NoMinerHeldBack, Severity::Serious, "a4 b4 c4 d4 g4");
    finds(spoiled("c3-j4"), Code::SpyExposed, Severity::Serious, "j4");
    finds(spoiled("d3-h1 d2-i1"), Code::WeakFlank, Severity::Minor, "a4 b4");
    finds(spoiled("e3-d1 h4-h1"), Code::LeadersBuried, Severity::Minor, "d1 h1");
    let scouts = spoiled("b4-a1 c4-d1 e4-h1 i4-i1 f3-j1 g3-a2 i3-c2");
    finds(scouts, Code::NoScoutInFront, Severity::Minor, "a1 b1 d1 h1 i1 j1 a2 c2");
}

/// Reads each sentence against the setup's text, which has the front row first.
#[test]
fn every_sentence_is_true_of_the_setup() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cells = *spoiled("").cells();
    let mut checked = std::collections::BTreeSet::new();
    for _ in 0..3_000 {
        cells.shuffle(&mut dice);
        let setup = Setup::new(cells).unwrap();
        let text = setup.to_string().replace('/', "");
        let places = |letters: &str| -> Vec<(usize, usize)> {
            let found = text.match_indices(|letter| letters.contains(letter));
            found.map(|(at, _)| (at / 10, at % 10)).collect()
        };
        let flag = places("F")[0];
        let from_flag = |at: &(usize, usize)| at.0.abs_diff(flag.0) + at.1.abs_diff(flag.1);
        let in_lane = |column: usize| matches!(column, 0 | 1 | 4 | 5 | 8 | 9);
        let all = weaknesses(&setup, Side::Red);
        for weakness in &all {
            let marked: Vec<_> = weakness.squares.map(|at| (3 - at.row(), at.column())).collect();
            let (truth, words) = match weakness.code {
                Code::FlagOpenToScouts => {
                    let shielded = places("B").iter().any(|at| at.1 == flag.1 && at.0 < flag.0);
                    (in_lane(flag.1) && !shielded, "run straight at the flag")
                }
                Code::FlagNearFront => (flag.0 < 2, "near the front"),
                Code::FlagUnguarded => (
                    places("B").iter().all(|at| from_flag(at) > 1)
                        && places("789X").iter().all(|at| from_flag(at) > 2),
                    "no major or higher",
                ),
                Code::WalledIn => {
                    let walls = [places("BF"), marked.clone()].concat();
                    let is_shut = |&(row, column): &(usize, usize)| {
                        let beside =
                            |at: &(usize, usize)| at.0.abs_diff(row) + at.1.abs_diff(column) == 1;
                        let others = places("123456789X").into_iter().filter(beside);
                        (row > 0 || !in_lane(column)) && { others }.all(|at| walls.contains(&at))
                    };
                    (marked.iter().all(is_shut), "pieces that never move")
                }
                Code::NoMinerHeldBack => {
                    let walled = all.iter().find(|it| it.code == Code::WalledIn);
                    let walled = walled.map_or(Bitboard::EMPTY, |it| it.squares);
                    let mut free = weakness.squares & !walled;
                    (marked.len() == 5 && free.all(|at| at.row() >= 2), "miner that can get out")
                }
                Code::SpyExposed => {
                    (places("1").iter().all(|at| at.0 == 0 && in_lane(at.1)), "open lane")
                }
                Code::WeakFlank => {
                    let side = if marked[0].1 < 5 { 0..4 } else { 6..10 };
                    let bare = places("789X").iter().all(|at| at.0 == 3 || !side.contains(&at.1));
                    (bare, "front three rows have no major or higher rank in the four columns")
                }
                Code::LeadersBuried => (places("9X").iter().all(|at| at.0 >= 2), "back two rows"),
                Code::NoScoutInFront => (places("2").iter().all(|at| at.0 >= 2), "near the front"),
                _ => continue,
            };
            assert!(truth && weakness.to_string().contains(words), "{setup}: {weakness}");
            checked.insert(weakness.code);
        }
    }
    assert_eq!(checked.len(), Code::ALL.len() - 1, "all but no-first-move: {checked:?}");
}

#[test]
fn a_trial_repeats_with_its_seed_and_a_setup_without_moves_loses_it() {
    let run = |setup: &Setup, games: usize| {
        let mut trial = Trial::default();
        (0..games).for_each(|_| trial.play(setup, 9));
        trial
    };
    let sealed = spoiled("b2-a4 f2-b4 i2-e4 c1-f4 e1-i4 g1-j4");
    assert_eq!(run(&sealed, 4), Trial::new(0, 0, 4));
    let barrage = placed(Side::Red, "2a4 2j4 Xe4 9f3 1g3 3i1 Fc1 Bc2");
    let mut trial = Trial::default();
    while trial.wins == 0 || trial.losses == 0 {
        assert!(trial.games() < 200, "a sound setup both wins and loses: {trial:?}");
        trial.play(&barrage, 9);
    }
    assert_eq!(trial, run(&barrage, trial.games() as usize));
}

#[test]
fn the_error_shrinks_with_more_games_but_is_never_nothing() {
    let trial = Trial::new(55, 10, 35);
    assert_eq!(trial.score(), 0.6);
    assert_eq!(trial.interval().map(|end| (end * 1000.0).round()), [502.0, 691.0]);
    assert!((trial.error() / Trial::new(220, 40, 140).error() - 2.0).abs() < 0.05);
    assert!(Trial::new(10, 0, 0).interval()[0] < 0.75);
}
