//! The two formats of the game site gravon.de, and the letters, squares and endings they share.

pub mod gsn;
pub mod xml;

use vaandel_rules::{Ending, Move, Outcome, Rank, Rules, Setup, Side, Square, Variant};

use crate::text::single_spaced;
use crate::{Error, Limits, Record};

/// Red's ranks are `B` to `M` in this order, and Blue's `N` to `Y`.
const RANKS: [Rank; Rank::COUNT] = {
    use Rank::*;
    [Bomb, Spy, Scout, Miner, Sergeant, Lieutenant, Captain, Major, Colonel, General, Marshal, Flag]
};

/// The start of a game. `field` has a letter for each square from a1 to j10. The files do not say
/// which rules were in force, and every game is legal under the basic ones.
fn start(variant: Option<Variant>, field: &str) -> Result<Record, Error> {
    let field: Vec<char> = field.chars().filter(|c| !c.is_whitespace()).collect();
    if field.len() != Square::COUNT {
        let error = Error::bad_field(format!("it has {} squares instead of 100", field.len()));
        return Err(error.with("reason", "length").with("count", field.len()));
    }
    let mut cells = [[None; Setup::CELLS]; 2];
    for (square, letter) in Square::all().zip(field) {
        let refuse = |reason: &str, detail: String| {
            Err(Error::bad_field(detail).with("reason", reason).with("square", square))
        };
        let code = match letter.to_ascii_uppercase() {
            'A' | '_' => continue,
            piece @ 'B'..='Y' => piece as usize - 'B' as usize,
            _ => return refuse("letter", format!("{letter:?} on {square} is no piece")),
        };
        let side = Side::ALL[code / RANKS.len()];
        let slot = match (side, square.row()) {
            (Side::Red, row @ ..=3) => (3 - row) * 10 + square.column(),
            (Side::Blue, row @ 6..) => (row - 6) * 10 + 9 - square.column(),
            _ => return refuse("outside", format!("a {side} piece stands on {square}")),
        };
        cells[side.index()][slot] = Some(RANKS[code % RANKS.len()]);
    }
    let setup = |side: Side| {
        let setup = Setup::new(cells[side.index()]).and_then(|setup| {
            setup.check_variant(variant.unwrap_or(setup.variant())).map(|()| setup)
        });
        setup.map_err(|error| Error::from_setup(error).of_side(side))
    };
    Record::new(setup(Side::Red)?, setup(Side::Blue)?, Rules::BASIC)
}

/// The last column is `K`, though some files write `J`. Row 10 is `:`, the character after `9`.
fn square(text: &str) -> Option<Square> {
    text.trim().replace(['K', 'k'], "j").replace(':', "10").parse().ok()
}

fn add_move(record: &mut Record, from: &str, to: &str, limits: &Limits) -> Result<(), Error> {
    let ply = record.moves.len() + 1;
    if ply > limits.plies {
        return Err(Error::too_many_plies(limits.plies));
    }
    let (from, to) = square(from).zip(square(to)).ok_or_else(|| {
        let text = format!("{from}-{to}");
        Error::bad_line(&text).at_ply(ply, &text)
    })?;
    record.moves.push(Move::new(from, to));
    Ok(())
}

/// Keeps a name unless it is one of the site's placeholders.
fn set_name(record: &mut Record, side: Side, name: &str) {
    const NAMELESS: [&str; 7] = ["", "player 1", "player 2", "red", "blue", "guest", "-unknown-"];
    let name = single_spaced(name);
    if !NAMELESS.iter().any(|placeholder| placeholder.eq_ignore_ascii_case(&name)) {
        record.set_tag(side.name(), name);
    }
}

/// `red` is the number that stands for Red as the winner; Blue and a draw follow it.
fn set_result(record: &mut Record, code: &str, winner: &str, red: u8) -> Result<(), Error> {
    let number = |text: &str| text.trim().parse::<u8>().ok();
    let winner = match number(winner).and_then(|number| number.checked_sub(red)) {
        Some(index @ ..=2) => Side::ALL.get(usize::from(index)).copied(),
        _ => return Err(Error::bad_value("winner", winner, "Gravon has no such code")),
    };
    let ending = match number(code) {
        Some(0 | 2) => Ending::NoMoves,
        Some(1) => Ending::Flag,
        Some(3) => Ending::Resignation,
        Some(4) => Ending::Agreement,
        Some(11..=13) => Ending::Time,
        Some(10 | 14) => Ending::Abandoned,
        _ => return Err(Error::bad_value("result", code, "Gravon has no such code")),
    };
    // The site's repetition rules could leave a player without a move where the basic rules do
    // not, and a few of its agreed draws name a winner. Where the board agrees, its ending wins.
    let is_unexplained = winner.is_some() && matches!(ending, Ending::NoMoves | Ending::Agreement);
    let ending = if is_unexplained { Ending::Forfeit } else { ending };
    record.adopt(Outcome::new(winner, ending), &record.board());
    Ok(())
}
