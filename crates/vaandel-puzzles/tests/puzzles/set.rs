//! The file: every puzzle is proved again, and none that was published goes away.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_puzzles::{Attempt, HEADER, Puzzle, State, Theme, puzzle, puzzles, read_set};
use vaandel_rules::Side;

const FILE: &str = include_str!("../../puzzles.txt");
/// What one request may cost, which is well under a second.
const MOST_NODES: usize = 2_000_000;

fn start(puzzle: &Puzzle) -> Attempt<'_> {
    Attempt::new(puzzle).with_node_limit(MOST_NODES)
}

#[test]
fn every_puzzle_has_few_solutions_and_is_solved_in_its_moves() {
    for puzzle in puzzles() {
        let mut attempt = start(puzzle);
        let solutions = attempt.solutions().len();
        assert!(
            (1..=3).contains(&solutions) && attempt.legal_moves().len() >= 5 * solutions,
            "{puzzle}"
        );
        let mut moves = 0;
        while let Some(mv) = attempt.best_move() {
            attempt.play(mv).unwrap();
            moves += 1;
        }
        assert!(!attempt.is_spent() && attempt.state() == State::Solved, "{puzzle}");
        // So Blue resisted for as long as it could, and the puzzle is no shorter than it says.
        assert_eq!(moves, puzzle.moves, "{puzzle}");
        assert!(puzzle.limit > puzzle.moves, "{puzzle}");
    }
}

#[test]
fn any_moves_that_work_solve_it_and_any_other_fails() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for puzzle in puzzles().iter().step_by(3) {
        let mut attempt = start(puzzle);
        while attempt.state() == State::Playing {
            let solutions = attempt.solutions();
            let mut others = attempt.legal_moves();
            others.retain(|mv| !solutions.contains(mv));
            if let Some(&wrong) = others.choose(&mut rng) {
                let mut astray = attempt.clone();
                assert!(matches!(astray.play(wrong), Ok(State::Failed(_))), "{wrong} in {puzzle}");
                assert!(!astray.is_spent(), "{wrong} in {puzzle}");
            }
            attempt.play(*solutions.choose(&mut rng).expect(&puzzle.id)).unwrap();
        }
        let plies = attempt.view().history().iter();
        let moves = plies.filter(|ply| ply.side == Side::Red).count();
        assert!(attempt.state() == State::Solved && moves <= puzzle.limit, "{puzzle}");
        assert!(!attempt.is_spent(), "{puzzle}");
    }
}

#[test]
fn every_theme_and_difficulty_is_well_filled() {
    let count = |is_it: &dyn Fn(&Puzzle) -> bool| puzzles().iter().filter(|it| is_it(it)).count();
    assert!(puzzles().len() >= 500);
    for theme in Theme::ALL {
        assert!(count(&|it| it.theme == theme) >= 60, "{theme:?}");
    }
    for difficulty in 1..=5 {
        assert!(count(&|it| it.difficulty() == difficulty) >= 40, "{difficulty}");
    }
    assert!(puzzles().is_sorted_by_key(Puzzle::difficulty));
    let starts: HashSet<_> = puzzles().iter().map(|it| it.start).collect();
    assert_eq!(starts.len(), puzzles().len());
}

#[test]
fn a_clue_names_only_what_the_player_can_work_out() {
    for puzzle in puzzles() {
        assert_eq!(puzzle.clue.is_some(), matches!(puzzle.theme, Theme::Spy | Theme::Deduce));
        let Some(square) = puzzle.clue else { continue };
        let is_hidden = puzzle.view().rank_at(square).is_none();
        assert_eq!(is_hidden, puzzle.theme == Theme::Deduce, "{puzzle}");
        assert!((1..=2).contains(&start(puzzle).possible_ranks(square).len()), "{puzzle}");
    }
}

/// Links and stored progress name puzzles by these ids. New puzzles go at the end of the file.
#[test]
fn published_ids_keep_their_positions() {
    const PUBLISHED: usize = 594;
    let published = &read_set(FILE).unwrap()[..PUBLISHED];
    let text: String =
        published.iter().map(|it| format!("{} {} {}", it.id, it.goal, it.start)).collect();
    let digest =
        text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(digest, 3_923_804_220);
    for it in puzzles() {
        assert_eq!(puzzle(&it.id.to_uppercase()), Some(it));
    }
}

#[test]
fn the_file_reads_back_and_its_faults_are_named() {
    let lines: Vec<_> = read_set(FILE).unwrap().iter().map(Puzzle::to_string).collect();
    assert!(FILE.lines().skip(1).eq(&lines));
    let fault = |line: &str| read_set(&format!("{HEADER}\r\n\r\n{line}")).unwrap_err();
    let good = "x trap 9 take-j9 2 3 - classic Fa1.5j7_4j9m.Fj10_red";
    assert!(good.parse::<Puzzle>().is_ok());
    assert_eq!(fault("x trap"), "line 3: a puzzle has 9 fields, but this has 2");
    assert!(fault(&good.replace("trap", "fork")).contains("no such theme"));
    assert!(fault(&good.replace("take-j9", "take-j7")).contains("no piece on j7"));
    assert!(fault(&good.replace("red", "blue")).contains("Red moves first"));
    assert!(read_set("vaandel-puzzles 2\n").unwrap_err().contains(HEADER));
}
