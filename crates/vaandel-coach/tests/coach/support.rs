use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_ai::Player;
use vaandel_ai::scripted::Greedy;
use vaandel_rules::{Game, Rules, Setup, Side, Square, Variant};

/// A square as Red names it, turned round for Blue.
pub fn square_for(side: Side, text: &str) -> Square {
    let square: Square = text.parse().unwrap();
    if side == Side::Red {
        square
    } else {
        Square::from_index(Square::COUNT - 1 - square.index()).unwrap()
    }
}

/// A setup from pieces written as `Xe4`, on the squares that they have for `side`.
pub fn placed(side: Side, pieces: &str) -> Setup {
    let mut cells = [None; Setup::CELLS];
    for piece in pieces.split_whitespace() {
        let square = square_for(side, &piece[1..]);
        cells[(3 - square.row()) * 10 + square.column()] = Some(piece[..1].parse().unwrap());
    }
    Setup::new(cells).unwrap()
}

/// Random moves, mostly forward so that the armies meet. No network has a say in them.
pub fn random_game(variant: Variant, plies: usize, seed: u64) -> Game {
    let [red, blue] = [seed, !seed].map(|seed| Greedy::new(seed).setup(variant));
    let mut game = Game::new(Rules::BASIC, &red, &blue).unwrap();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    while game.outcome().is_none() && game.history().len() < plies {
        let (legal, red) = (game.legal_moves(), game.position().turn() == Side::Red);
        let weight = |mv: &vaandel_rules::Move| {
            if mv.to.row() != mv.from.row() && (mv.to > mv.from) == red { 6 } else { 1 }
        };
        game.try_play(*legal.choose_weighted(&mut dice, weight).unwrap()).unwrap();
    }
    game
}

pub fn manual() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/review.md")).unwrap()
}
