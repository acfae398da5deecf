//! Two players who know only their own view play a game of Barrage at random.
//!
//! `cargo run -p vaandel-rules --example random_game`

use std::error::Error;

use rand::seq::IndexedRandom;
use vaandel_rules::{Game, Move, Rules, View};

/// Attacks when it can, and otherwise plays any move.
fn choose(view: &View) -> Option<Move> {
    let moves = view.legal_moves();
    let enemies = view.position().occupied(!view.side());
    let attack = moves.iter().find(|mv| enemies.contains(mv.to));
    attack.or_else(|| moves.choose(&mut rand::rng())).copied()
}

fn main() -> Result<(), Box<dyn Error>> {
    let red = "2........3/........9./...X1...../BF.......2".parse()?;
    let blue = "....X..2../.2...1..../9.......3B/.........F".parse()?;
    let mut game = Game::new(Rules::TOURNAMENT, &red, &blue)?;

    while let Some(mv) = choose(&game.view(game.position().turn())) {
        let ply = game.try_play(mv)?;
        if let Some(fight) = ply.fight {
            let (attacker, defender) = (fight.attacker.name(), fight.defender.name());
            println!("{mv}: {}'s {attacker} meets a {defender}: {:?}", ply.side, fight.result);
        }
    }

    let outcome = game.outcome().ok_or("a game without moves has an outcome")?;
    println!("{} ({}) at ply {}", outcome.result(), outcome.ending, game.history().len());
    Ok(())
}
