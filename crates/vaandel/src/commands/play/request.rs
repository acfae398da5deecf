//! What the player can type.

use vaandel_rules::{Move, Square};

pub const HELP: &str = "\
Before the game:
  start, or Enter   begin; so does making a move
  swap a1 b4        exchange two squares
  new               suggest another setup
  mirror            exchange left and right
  setup TEXT        use your own, on one line, front row first
During the game:
  e4-e5             move or attack; e4e5 and e4 e5 work too
  moves, or e4      list all legal moves, or those of one piece
  hint              ask the computer for a move
  undo              take back your last move
  resign            give up
At any time:
  board, rules, help, quit";

#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Start,
    Swap(Square, Square),
    Suggest,
    Mirror,
    Setup(String),
    Move(Move),
    Moves(Option<Square>),
    Hint,
    Undo,
    Resign,
    Board,
    Rules,
    Help,
    Quit,
    Unknown,
}

impl Request {
    pub fn parse(line: &str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        match (word, squares(rest).as_deref()) {
            ("setup", _) => Self::Setup(rest.to_owned()),
            ("swap", Some(&[first, second])) => Self::Swap(first, second),
            ("moves", Some(&[square])) => Self::Moves(Some(square)),
            ("moves" | "legal", Some([])) => Self::Moves(None),
            ("" | "start", Some([])) => Self::Start,
            ("new", Some([])) => Self::Suggest,
            ("mirror", Some([])) => Self::Mirror,
            ("hint", Some([])) => Self::Hint,
            ("undo", Some([])) => Self::Undo,
            ("resign", Some([])) => Self::Resign,
            ("board", Some([])) => Self::Board,
            ("rules", Some([])) => Self::Rules,
            ("help" | "?", _) => Self::Help,
            ("quit" | "exit" | "q", Some([])) => Self::Quit,
            _ => match squares(&line).as_deref() {
                Some(&[square]) => Self::Moves(Some(square)),
                Some(&[from, to]) => Self::Move(Move::new(from, to)),
                _ => Self::Unknown,
            },
        }
    }
}

/// `None` when there is anything else in `text` than squares and what may join them.
fn squares(text: &str) -> Option<Vec<Square>> {
    let mut rest = text;
    let mut squares = Vec::new();
    while !rest.is_empty() {
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let (square, after) = rest.split_at_checked(1 + digits)?;
        squares.push(square.parse().ok()?);
        rest = after.trim_start_matches([' ', '\t', '-', '–', 'x', ',']);
    }
    Some(squares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_can_be_typed_in_several_ways() {
        for line in ["j9-j10", "J9J10\r\n", " j9 j10 ", "j9xj10", "j9 - j10"] {
            assert_eq!(Request::parse(line), Request::Move("j9-j10".parse().unwrap()), "{line}");
        }
    }

    #[test]
    fn a_near_miss_is_not_taken_for_a_request() {
        for line in ["j9-j11", "e4-e5-e6", "k1-k2", "resign now", "é4", "swap a1"] {
            assert_eq!(Request::parse(line), Request::Unknown, "{line}");
        }
    }
}
