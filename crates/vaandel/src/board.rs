//! Drawing the board. It reads the same without colour: enemy pieces stand in brackets.

use anstyle::{Ansi256Color, Color, Style};
use clap::ValueEnum;
use vaandel_rules::{Game, Move, Rank, Setup, Side, Square, View};

/// Which number the marshal has.
#[derive(Clone, Copy, ValueEnum)]
pub enum Numbering {
    #[value(name = "10")]
    Ten,
    #[value(name = "1")]
    One,
}

impl Numbering {
    pub fn label(self, rank: Rank) -> String {
        match (self, rank, rank.letter().to_digit(10)) {
            (Self::Ten, Rank::Marshal, _) => "10".to_owned(),
            (Self::One, Rank::Marshal, _) => "1".to_owned(),
            (Self::One, Rank::Spy, _) => "S".to_owned(),
            (Self::One, _, Some(number)) => (11 - number).to_string(),
            _ => rank.to_string(),
        }
    }
}

/// The player's choices of how things are shown.
#[derive(Clone, Copy)]
pub struct Look {
    pub numbering: Numbering,
    pub aids: bool,
}

const fn colours(ink: u8, paper: u8) -> Style {
    Ansi256Color(ink).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(paper))))
}

/// Two shades of each, for a chequer that keeps neighbours apart.
const FIELD: [Style; 2] = [colours(71, 22), colours(71, 28)];
const RED: [Style; 2] = [colours(231, 124).bold(), colours(231, 160).bold()];
const BLUE: [Style; 2] = [colours(231, 19).bold(), colours(231, 26).bold()];
const LAKE: Style = colours(31, 117);
const LIT: Style = colours(16, 186);
const FAINT: Style = Style::new().dimmed();

struct Piece {
    side: Side,
    rank: Option<Rank>,
    /// An own piece whose rank the enemy has seen, or an unknown enemy that has moved.
    marked: bool,
}

impl Look {
    /// A setup behind the screen, alone on the board.
    pub fn setup(self, setup: &Setup, side: Side) -> String {
        let piece = |square| {
            let (_, rank) = setup.pieces(side).find(|&(at, _)| at == square)?;
            Some(Piece { side, rank: Some(rank), marked: false })
        };
        self.grid(side, None, piece).join("\n")
    }

    /// A running game, from nothing but what the player may know.
    pub fn view(self, view: &View) -> String {
        self.view_lighting(view, view.history().last().map(|ply| ply.mv))
    }

    /// As [`Self::view`], with the squares of `lit` standing out in place of the last move's.
    pub fn view_lighting(self, view: &View, lit: Option<Move>) -> String {
        let position = view.position();
        let piece = |square| {
            let id = position.piece_at(square)?;
            let (is_own, is_shown) = (id.side() == view.side(), position.shown_rank(id).is_some());
            let marked =
                if is_own { is_shown } else { !is_shown && position.moved().contains(square) };
            let rank = view.rank_at(square).filter(|_| is_own || self.aids);
            Some(Piece { side: id.side(), rank, marked: marked && self.aids })
        };
        self.beside_tally(self.grid(view.side(), lit, piece), view)
    }

    /// A finished game, with both armies face up.
    pub fn ending(self, game: &Game, side: Side) -> String {
        let views = Side::ALL.map(|side| game.view(side));
        let piece = |square| {
            let side = game.position().piece_at(square)?.side();
            Some(Piece { side, rank: views[side.index()].rank_at(square), marked: false })
        };
        let last = game.history().last().map(|ply| ply.mv);
        self.beside_tally(self.grid(side, last, piece), &views[side.index()])
    }

    pub fn legend(self) -> &'static str {
        if self.aids {
            "(?) unknown enemy   (*) it has moved   (7) its rank was shown   7' yours, and seen"
        } else {
            "(?) enemy piece"
        }
    }

    /// Twelve lines of equal width, with `bottom`'s back row lowest.
    fn grid(
        self,
        bottom: Side,
        lit: Option<Move>,
        piece: impl Fn(Square) -> Option<Piece>,
    ) -> Vec<String> {
        let mut squares: Vec<Square> = Square::all().collect();
        if bottom == Side::Blue {
            squares.reverse();
        }
        let letter = |square: &Square| format!("  {} ", char::from(b'a' + square.column() as u8));
        let letters: String = squares[..10].iter().map(letter).collect();
        let edge = format!("   {FAINT}{letters}{FAINT:#}   ");
        let rows = squares.chunks(10).rev().map(|row| {
            let cells: String =
                row.iter().map(|&at| self.cell(at, piece(at), bottom, lit)).collect();
            let number = row[0].row() + 1;
            format!("{FAINT}{number:>2}{FAINT:#} {cells} {FAINT}{number:<2}{FAINT:#}")
        });
        [edge.clone()].into_iter().chain(rows).chain([edge]).collect()
    }

    fn cell(self, at: Square, piece: Option<Piece>, own: Side, lit: Option<Move>) -> String {
        let is_lit = lit.is_some_and(|mv| mv.from == at || mv.to == at);
        let shade = (at.row() + at.column()) % 2;
        let (style, text) = match piece {
            None if at.is_lake() => (LAKE, "~~~~".to_owned()),
            None if is_lit => (LIT, "  o ".to_owned()),
            None => (FIELD[shade], "  . ".to_owned()),
            Some(Piece { side, rank, marked }) => {
                let mut style = if side == Side::Red { RED[shade] } else { BLUE[shade] };
                if is_lit {
                    style = style.fg_color(Some(Ansi256Color(226).into())).underline();
                }
                let unknown = if marked { "*" } else { "?" };
                let label = rank.map_or(unknown.to_owned(), |rank| self.numbering.label(rank));
                let text = match (side == own, marked) {
                    (true, true) => format!("{label}'"),
                    (true, false) => format!("{label} "),
                    (false, _) => format!("({label})"),
                };
                (style, text)
            }
        };
        format!("{style}{text:>4}{style:#}")
    }

    /// Puts what each side has left to the right of the board.
    fn beside_tally(self, grid: Vec<String>, view: &View) -> String {
        let left = |side, rank| view.position().remaining(side, rank);
        let by_strength = Rank::ALL.into_iter().rev().filter(|rank| rank.is_movable());
        let ranks = by_strength.chain([Rank::Bomb, Rank::Flag]);
        let [red, blue] = Side::ALL.map(|side| view.position().initial_counts(side));
        let mut tally =
            ranks.filter(|rank| red[rank.index()] + blue[rank.index()] > 0).map(|rank| {
                let (own, enemy) = (left(view.side(), rank), left(!view.side(), rank));
                format!(
                    "  {:>2} {:<10} {own:>3} {enemy:>5}",
                    self.numbering.label(rank),
                    rank.name()
                )
            });
        let heading = format!("{:46}  {FAINT}pieces left   you enemy{FAINT:#}", "");
        let lines = grid.into_iter().map(|line| line + &tally.next().unwrap_or_default());
        [heading].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }
}
