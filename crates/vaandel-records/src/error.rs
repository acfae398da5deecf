//! One error type for every reader, with a stable code and the values that a translation needs.

use std::fmt::{self, Display};
use std::io;

use vaandel_rules::{MoveError, Rank, SetupError, Side, StartError};

use crate::Record;
use crate::text::{excerpt, single_line};

/// Why a file, a game or a setup cannot be read or replayed.
///
/// `Display` gives the place and the cause in English. To say it in another language, use
/// [`code`](Self::code) and [`params`](Self::params).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: &'static str,
    message: String,
    params: Vec<(&'static str, String)>,
    line: Option<u64>,
    at: Option<(usize, String)>,
    partial: Option<Record>,
}

/// Declares a constructor for each cause, so that code, parameters and message stand together.
macro_rules! causes {
    ($($name:ident($($param:ident),*) = $code:literal: $message:literal;)*) => {
        impl Error {
            /// The codes of this crate. A refused move, a faulty setup or a faulty start has the
            /// code of its [`MoveError`], [`SetupError`] or [`StartError`] instead.
            pub const CODES: &[&str] = &[$($code),*];

            $(pub(crate) fn $name($($param: impl Display),*) -> Self {
                $(let $param = excerpt(&$param.to_string());)*
                Self::new($code, format!($message), vec![$((stringify!($param), $param)),*])
            })*
        }
    };
}

causes! {
    unreadable(detail) = "unreadable": "cannot be read: {detail}";
    damaged(detail) = "damaged": "the compressed data is damaged or cut short ({detail})";
    no_games() = "no-games": "there are no games in it";
    unknown_format() = "unknown-format":
        "this is no game record: expected .vgn, Gravon XML, .gsn or a UCC referee log, \
         plain or in a gzip or zip archive";
    unsupported_archive(kind) = "unsupported-archive":
        "this kind of archive ({kind}) is not supported; unpack it first, or use a plain zip";
    document(kind) = "document": "this is a {kind} document; save it as text";
    picture() = "picture": "this is a picture, and only text can be read";
    too_large(limit) = "too-large": "over the limit of {limit} bytes for one game or setup file";
    unpacked_too_large(limit) = "unpacked-too-large": "unpacks to more than the limit of {limit} bytes";
    too_deep(limit) = "too-deep": "nested more than the limit of {limit} levels deep";
    too_many_games(limit) = "too-many-games": "holds more than the limit of {limit} games";
    too_many_plies(limit) = "too-many-plies": "the game is longer than the limit of {limit} plies";

    newer_format(format) = "newer-format":
        "the record has format {format}, and this version reads up to format 2; update Vaandel";
    bad_tag(text) = "bad-tag": "`{text}` is not a tag; write it as [Name \"value\"]";
    bad_value(tag, value, detail) = "bad-value": "{tag} cannot be `{value}`: {detail}";
    missing_tag(tag) = "missing-tag": "the tag {tag} is missing";
    repeated_tag(tag) = "repeated-tag": "{tag} is given twice, with different values";
    two_starts() = "two-starts": "the record has both setups and a Start; keep one or the other";
    bad_move(text) = "bad-move":
        "`{text}` is not a move; write two squares from a1 to j10, as in e4-e5, \
         and put remarks between {{ and }}";
    unclosed_comment() = "unclosed-comment": "the comment that starts here has no closing }}";
    wrong_result(recorded, board) = "wrong-result":
        "the record says {recorded}, but the board says {board}";
    impossible_result(result, ending) = "impossible-result":
        "the ending {ending} cannot have the result {result}";

    bad_xml(detail) = "bad-xml": "the XML is faulty: {detail}";
    bad_line(text) = "bad-line": "`{text}` is not what this format has here";
    no_setups() = "no-setups": "the setups are missing: the game ended before both armies stood";
    unsupported_variant(variant) = "unsupported-variant":
        "the variant `{variant}` is not supported, only Classic, Barrage and Duel";
    unsupported_rescue() = "unsupported-rescue": "rescuing a captured piece is not supported";
    unsupported_pass() = "unsupported-pass": "a player lost a turn here, and passing is not supported";
    bad_field(detail) = "bad-field": "the starting board is faulty: {detail}";
    out_of_order(number) = "out-of-order": "a move is missing or repeated: this one is numbered {number}";
    wrong_fight(recorded, board) = "wrong-fight": "the log says {recorded}, but the board says {board}";

    no_setup() = "no-setup":
        "no setup found: expected four rows of ten pieces as text or in a spreadsheet, \
         a .stg file or a game record";
    game_from_position() = "game-from-position":
        "the game began from a position, so it has no setups";
    no_start() = "no-start":
        "no start found: expected one such as Fa1.Xe5_1e7.Fj10_red (Red's pieces, Blue's pieces \
         and whose turn it is), setups or a game record";
    square_count(count) = "setup-squares": "the line has {count} squares instead of forty";
    unclear_grid() = "setup-unclear":
        "it is unclear which empty rows or columns belong to the setup; \
         write exactly four rows of ten, with . for an empty square";
    rank_word(word) = "setup-word": "`{word}` is not the name of a rank";
    rank_numbers(numbers) = "setup-numbers":
        "it is unclear which ranks are meant by {numbers}; \
         write the spy as S, a bomb as B and the flag as F";
    bad_sheet(detail) = "bad-sheet": "the spreadsheet cannot be read ({detail}); save it as CSV";
    sheet_too_large(limit) = "sheet-too-large": "the spreadsheet spans more than the limit of {limit} cells";
    bad_stg(number) = "bad-stg":
        "setup {number} in this .stg file is damaged: it needs 80 bytes that name 40 different squares";
}

impl Error {
    fn new(code: &'static str, message: String, params: Vec<(&'static str, String)>) -> Self {
        Self(Box::new(Details { code, message, params, line: None, at: None, partial: None }))
    }

    /// A stable name for the cause, such as `bad-move` or `two-squares`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The cause in English, without the line and the ply.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The values that the message mentions, by name. They may quote the input.
    pub fn params(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.params.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// The line of the file, counted from 1, when the fault lies in one line.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The ply, counted from 1, when the fault lies in one move.
    pub fn ply(&self) -> Option<usize> {
        self.0.at.as_ref().map(|(ply, _)| *ply)
    }

    /// The move at [`ply`](Self::ply), or the text that stood in its place.
    pub fn move_text(&self) -> Option<&str> {
        self.0.at.as_ref().map(|(_, text)| text.as_str())
    }

    /// The game as far as it could be read.
    pub(crate) fn partial(&self) -> Option<&Record> {
        self.0.partial.as_ref()
    }

    pub(crate) fn with_partial(mut self, record: Record) -> Self {
        self.0.partial = Some(record);
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    pub(crate) fn at_ply(mut self, ply: usize, text: impl Display) -> Self {
        self.0.at = Some((ply, excerpt(&text.to_string())));
        self
    }

    /// Adds a param that the English message has no use for, but a translation has.
    pub(crate) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.0.params.push((name, value.to_string()));
        self
    }

    /// Says whose setup is at fault.
    pub(crate) fn of_side(mut self, side: Side) -> Self {
        self.0.message = format!("the {side} setup: {}", self.0.message);
        self.with("side", side)
    }

    /// Says on which sheet of a workbook the fault lies.
    pub(crate) fn of_sheet(mut self, name: &str) -> Self {
        self.0.message += &format!(" (on the sheet `{}`)", excerpt(name));
        self.with("sheet", excerpt(name))
    }

    /// Says which lines were taken for the rows of a setup.
    pub(crate) fn of_lines(mut self, lines: impl Iterator<Item = u64>) -> Self {
        let lines: Vec<String> = lines.map(|line| line.to_string()).collect();
        self.0.message += &format!("; lines read as rows: {}", excerpt(&lines.join(", ")));
        self
    }

    /// Recovers an error of ours that travelled through a `Read`, or describes a foreign one.
    pub(crate) fn from_io(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::unreadable)
    }

    pub(crate) fn from_move(error: MoveError) -> Self {
        Self::new(error.code(), error.to_string(), Vec::new())
    }

    pub(crate) fn from_start(error: StartError) -> Self {
        let bare = Self::new(error.code(), single_line(&error.to_string()), Vec::new());
        match error {
            StartError::PartCount(count) => bare.with("count", count),
            StartError::Piece(text) | StartError::Turn(text) => bare.with("text", excerpt(&text)),
            StartError::Lake(at) | StartError::SquareTaken(at) => bare.with("square", at),
            StartError::Immovable(at, rank) => bare.with("square", at).with("rank", rank),
            StartError::NoFlag(side) => bare.with("side", side),
            StartError::TooMany(side, rank) => bare.with("side", side).with("rank", rank),
            _ => bare,
        }
    }

    pub(crate) fn from_setup(error: SetupError) -> Self {
        let letters = |ranks: &[Rank]| ranks.iter().map(|rank| rank.letter()).collect();
        let params = match &error {
            SetupError::RowCount(count) => vec![("count", count.to_string())],
            SetupError::RowLength { row, length } => {
                vec![("row", row.to_string()), ("length", length.to_string())]
            }
            SetupError::Letter(letter) => vec![("letter", single_line(&letter.to_string()))],
            SetupError::Army { variant, missing, extra } => vec![
                ("variant", variant.to_string()),
                ("missing", letters(missing)),
                ("extra", letters(extra)),
            ],
            SetupError::Variant { expected, found } => {
                vec![("expected", expected.to_string()), ("found", found.to_string())]
            }
            _ => Vec::new(),
        };
        let message = match error {
            // The rules' own wording assumes our notation, and a typed setup need not be in it.
            SetupError::RowCount(count) => format!("a setup has four rows, but this has {count}"),
            ref other => other.to_string(),
        };
        Self::new(error.code(), message, params)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        if let Some((ply, text)) = &self.0.at {
            write!(f, "ply {ply} ({text}): ")?;
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
