//! The text of every square and move, written once. A view holds hundreds of them, or thousands
//! with the whole move list of a long game, and formatting them was most of its cost.

use std::sync::LazyLock;

use vaandel_rules::{Move, Square};

static SQUARES: LazyLock<Vec<String>> =
    LazyLock::new(|| Square::all().map(|square| square.to_string()).collect());

static MOVES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let moves_from = |from| Square::all().map(move |to| Move::new(from, to).to_string());
    Square::all().flat_map(moves_from).collect()
});

pub fn square_text(square: Square) -> &'static str {
    &SQUARES[square.index()]
}

pub fn move_text(mv: Move) -> &'static str {
    &MOVES[mv.from.index() * SQUARES.len() + mv.to.index()]
}
