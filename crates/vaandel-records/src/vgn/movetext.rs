//! The words between one game's tags and the next game's.

use vaandel_rules::{Move, Side, Square};

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Move(Move),
    /// A move number or punctuation, which says nothing.
    Filler,
    /// `1-0`, `0-1` or `1/2-1/2`: the winner, as chess players write it.
    Score(Option<Side>),
    /// Marks such as `!?`, or the rest of the line after `;`.
    Remark(&'a str),
    OpenComment,
    Unknown(&'a str),
}

pub const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// Reads the token that `text` starts with, and says how many bytes it takes. `text` is not empty.
pub fn token(text: &str) -> (Token<'_>, usize) {
    if let Some((mv, rest)) = leading_move(text) {
        return (Token::Move(mv), text.len() - rest.len());
    }
    let run = |of: fn(char) -> bool| text.find(|c| !of(c)).unwrap_or(text.len());
    match text.as_bytes()[0] {
        b'{' => (Token::OpenComment, 1),
        b',' | b'*' => (Token::Filler, 1),
        b';' if parts_moves(text[1..].trim_start()) => (Token::Filler, 1),
        b';' => (Token::Remark(&text[1..]), text.len()),
        b'!' | b'?' => {
            let length = run(|c| matches!(c, '!' | '?'));
            (Token::Remark(&text[..length]), length)
        }
        _ => match number_length(text) {
            Some(length) => (Token::Filler, length),
            None => {
                let word = &text[..run(|c| !c.is_whitespace() && c != '{')];
                (score(word).map_or(Token::Unknown(word), Token::Score), word.len())
            }
        },
    }
}

/// Whether a move comes first, with or without a number.
pub fn starts_with_move(text: &str) -> bool {
    after_move(text).is_some()
}

fn after_move(text: &str) -> Option<&str> {
    let text = text[number_length(text).unwrap_or(0)..].trim_start();
    leading_move(text).map(|(_, rest)| rest.trim_start())
}

/// Whether the semicolon before `text` parts two moves. In `; e5-e6 was better` it opens a remark.
fn parts_moves(text: &str) -> bool {
    let is_word = |rest: &str| rest.starts_with(char::is_alphabetic) && !starts_with_move(rest);
    after_move(text).is_some_and(|rest| !is_word(rest))
}

/// The winner that a chess score names. Red stands first, as White does.
pub fn score(word: &str) -> Option<Option<Side>> {
    match word.split_once(DASHES)? {
        ("1", "0") => Some(Some(Side::Red)),
        ("0", "1") => Some(Some(Side::Blue)),
        ("1/2", "1/2") | ("½", "½") => Some(None),
        _ => None,
    }
}

/// `12.`, `12...`, `12)`, `#12`, `12` or a stray full stop.
fn number_length(text: &str) -> Option<usize> {
    let is_number = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
    let number = text.strip_prefix('#').filter(is_number).unwrap_or(text);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut rest = after_digits.trim_start_matches(['.', '…']);
    if after_digits.len() < text.len() {
        rest = rest.strip_prefix([')', ':']).unwrap_or(rest);
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let is_whole = rest.len() < after_digits.len() || rest.chars().next().is_none_or(is_gap);
    (is_whole && rest.len() < text.len()).then(|| text.len() - rest.len())
}

/// `e4-e5`, `E4–E5`, `e4xe5`, `e4e5` or `e4 - e5`, and what follows it.
pub fn leading_move(text: &str) -> Option<(Move, &str)> {
    let (from, rest) = leading_square(text)?;
    let rest = rest.trim_start();
    let joint = |c: char| DASHES.contains(&c) || matches!(c, 'x' | 'X' | '×' | ':' | '→');
    let rest = rest.strip_prefix("->").or_else(|| rest.strip_prefix(joint)).unwrap_or(rest);
    let (to, rest) = leading_square(rest.trim_start())?;
    let runs_on = rest.starts_with(|c: char| c.is_alphanumeric() || DASHES.contains(&c));
    (!runs_on).then_some((Move::new(from, to), rest))
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let digits = text.bytes().skip(1).take(3).take_while(u8::is_ascii_digit).count();
    let (square, rest) = text.split_at_checked(1 + digits)?;
    (digits > 0).then_some(())?;
    Some((square.parse().ok()?, rest))
}

/// Adds one line of a comment to `comment`. Says how many bytes it took if the comment closed.
pub fn continue_comment(text: &str, comment: &mut String) -> Option<usize> {
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '}' => return Some(text.len() - chars.as_str().len()),
            '\\' if chars.as_str().starts_with(['}', '[', '\\']) => comment.extend(chars.next()),
            _ => comment.push(c),
        }
    }
    comment.push('\n');
    None
}
