//! How long pairing takes: `cargo bench -p vaandel-club --bench pairing -- [PLAYERS [ROUNDS]]`.
//!
//! It times all that a server does for a round but storing it, in a seeded event with a tenth of
//! the games drawn, and fails if a round of 500 players or fewer takes a second.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use vaandel_club::tournament::{Actor, Candidate, Context, People, Tournament};
use vaandel_table::ApiResult;
use vaandel_table::api::tournaments::{BoardResult, NewRound};

fn slowest_round(players: usize, rounds: usize) -> ApiResult<Duration> {
    let mut rng = StdRng::seed_from_u64(1);
    let context =
        Context { actor: Actor::Member("organiser".into()), people: People::new(), now: 0 };
    let terms = json!({"name": "Benchmark", "system": "swiss", "play": "board"});
    let terms = serde_json::from_value(terms).expect("these are a tournament's terms");
    let mut event = Tournament::new("benchmark".into(), &terms, &context, &mut rng)?;
    let candidate = |number| Candidate { name: format!("Player {number}"), account: None };
    event.enter(&context, &(1..=players).map(candidate).collect::<Vec<_>>())?;

    let mut slowest = Duration::ZERO;
    for round in 1..=rounds {
        let began = Instant::now();
        event.pair(&context, &NewRound::default())?;
        let taken = began.elapsed();
        slowest = slowest.max(taken);
        let boards = event.pairings(&context.people).swap_remove(round - 1).boards;
        let faults: usize = boards.iter().map(|board| board.warnings.len()).sum();
        println!("round {round:2}: {:4} ms, {faults} rules broken", taken.as_millis());
        for board in boards {
            let Some(blue) = board.blue_player else { continue };
            // A lower number is a stronger player.
            let red_chance = blue as f64 / (board.red_player + blue) as f64;
            let result = match (rng.random_bool(0.1), rng.random_bool(red_chance)) {
                (true, _) => BoardResult::Draw,
                (_, true) => BoardResult::Red,
                (_, false) => BoardResult::Blue,
            };
            event.set_result(&context, round, board.board, Some(result))?;
        }
    }
    Ok(slowest)
}

fn main() -> ExitCode {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (players, rounds) = (numbers.next().unwrap_or(500), numbers.next().unwrap_or(15));
    match slowest_round(players, rounds) {
        Ok(slowest) => {
            println!("{players} players: the slowest round took {} ms", slowest.as_millis());
            ExitCode::from(u8::from(players <= 500 && slowest >= Duration::from_secs(1)))
        }
        Err(error) => {
            eprintln!("{}", error.message);
            ExitCode::FAILURE
        }
    }
}
