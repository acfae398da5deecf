//! A bot of your own against the computer: `cargo run -p vaandel-ai --example own_bot`

use vaandel_ai::{Computer, Level, Player, suggest_setup};
use vaandel_rules::{Game, Move, Rules, Setup, Variant, View};

/// Takes what it knows it can beat, and otherwise walks towards the nearest enemy.
struct Hunter;

impl Player for Hunter {
    fn setup(&mut self, variant: Variant) -> Setup {
        suggest_setup(variant, 7)
    }

    fn choose(&mut self, view: &View) -> Option<Move> {
        let enemies = view.position().occupied(!view.side());
        view.legal_moves().iter().copied().min_by_key(|mv| match view.rank_at(mv.to) {
            Some(defender) if view.rank_at(mv.from) > Some(defender) => 0,
            Some(_) => usize::MAX,
            None => 1 + enemies.map(|enemy| enemy.distance(mv.to)).min().unwrap_or(0),
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut players: [Box<dyn Player>; 2] =
        [Box::new(Hunter), Box::new(Computer::level(Level::ALL[0], 1))];
    let [red, blue] = players.each_mut().map(|player| player.setup(Variant::Classic));
    let mut game = Game::new(Rules::TOURNAMENT, &red, &blue)?;
    while game.outcome().is_none() {
        let side = game.position().turn();
        game.try_play(players[side.index()].choose(&game.view(side)).ok_or("no move")?)?;
    }
    let outcome = game.outcome().ok_or("no ending")?;
    println!("{} ({}) after {} plies", outcome.result(), outcome.ending, game.history().len());
    Ok(())
}
