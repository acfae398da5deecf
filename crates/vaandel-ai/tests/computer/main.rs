//! The trained player, through the public interface.

mod armies;
mod forced;
mod insight;
#[path = "../../../vaandel-rules/tests/rules/outside.rs"]
mod outside;
mod play;
mod released;
mod secrecy;
mod setups;
mod starts;
mod tactics;

use vaandel_ai::{Computer, Level, Player};
use vaandel_rules::{Game, Rules, Variant};

fn level(number: u8, seed: u64) -> Computer {
    Computer::level(Level::new(number).unwrap(), seed)
}

/// Plays until the game ends or has `plies` plies. Any illegal move fails the test.
fn play(mut players: [&mut dyn Player; 2], variant: Variant, rules: Rules, plies: usize) -> Game {
    let [red, blue] = players.each_mut().map(|player| player.setup(variant));
    let mut game = Game::new(rules, &red, &blue).unwrap();
    while game.outcome().is_none() && game.history().len() < plies {
        let side = game.position().turn();
        game.try_play(players[side.index()].choose(&game.view(side)).unwrap()).unwrap();
    }
    game
}

/// A running Classic game after `plies` plies.
fn position_after(plies: usize, seed: u64) -> Game {
    let game = play(
        [&mut level(3, seed), &mut level(3, seed + 100)],
        Variant::Classic,
        Rules::BASIC,
        plies,
    );
    if game.outcome().is_some() { position_after(plies, seed + 1000) } else { game }
}
