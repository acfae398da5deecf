//! The weights of the first release, which must go on playing as they did.

use vaandel_ai::{Player, Weights};
use vaandel_rules::{Game, Rank, Rules, Side};

use crate::level;

const RED: &str = "262X749426/5824261285/B57B65B723/33BFB34B23";
const BLUE: &str = "52B96216B4/X7252828B2/BB4F23363B/4753562734";
const MOVES: &str = "e4-e5 f7-f6 e5-e6 f6-e6 a4-a6 e7-f7";

fn first_release() -> Weights {
    Weights::from_bytes(include_bytes!("../released/weights-format-1.safetensors")).unwrap()
}

#[test]
fn weights_of_format_1_believe_what_they_did_and_play_on() {
    let mut game = Game::new(Rules::BASIC, &RED.parse().unwrap(), &BLUE.parse().unwrap()).unwrap();
    for mv in MOVES.split(' ') {
        game.try_play(mv.parse().unwrap()).unwrap();
    }
    let weights = first_release();
    let beliefs = weights.beliefs(&game.view(Side::Red));
    // As `vaandel analyse --beliefs-only --json` of that release printed them.
    for (square, rank, then) in [
        ("a10", Rank::Flag, 0.1079),
        ("f7", Rank::Scout, 0.2141),
        ("c7", Rank::Bomb, 0.0713),
        ("i8", Rank::Marshal, 0.0297),
    ] {
        let belief = beliefs.iter().find(|it| it.square().to_string() == square).unwrap();
        assert!((belief.chance(rank) - then).abs() < 1e-3, "{square}: {}", belief.chance(rank));
    }
    let mut players = [level(4, 1).with_weights(&weights), level(1, 1).with_weights(&weights)];
    while game.outcome().is_none() && game.history().len() < 2000 {
        let side = game.position().turn();
        game.try_play(players[side.index()].choose(&game.view(side)).unwrap()).unwrap();
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::Red));
}
