//! Telling a game's first tags from what surrounds them: prose, decoration and the game before.

use std::io::Read;

use super::draft::Draft;
use super::movetext;
use crate::Error;
use crate::tags::{self, Key};
use crate::text::{Line, Lines, unquoted};

/// How far ahead the next game's setups are looked for.
const LOOKAHEAD_LINES: usize = 1000;

/// Whether this line holds a tag that only a record has.
pub fn opens_game(text: &str) -> bool {
    let text = unquoted(text);
    tags::holds_key(&text[words_before_tags(text).unwrap_or(0)..])
}

/// How many bytes stand before the tags in `Our game: [Rules "tournament"]`. Brackets in a title,
/// as in `Club night [round 3]`, are no tag.
pub fn words_before_tags(text: &str) -> Option<usize> {
    let (words, rest) = text.split_at(text.find('[')?);
    let (tag, length) = tags::parse(rest)?;
    let is_meant = tag.key.is_some() || rest[..length].contains(tags::is_quote);
    let are_words = !is_marked(words) && !words.contains([';', '{', '<']) && !holds_play(words);
    (is_meant && are_words && text.ends_with(']')).then_some(words.len())
}

/// A blank line, a rule, a code fence, a remark on the file or a heading such as `Moves:`.
pub fn is_decoration(text: &str) -> bool {
    (is_marked(text) && !movetext::starts_with_move(text))
        || (text.ends_with(':') && !text.contains(' ') && is_prose(text))
        || text.bytes().all(|byte| b"-=_*~".contains(&byte))
}

fn is_marked(text: &str) -> bool {
    ["#", "%", "//", "```"].iter().any(|mark| text.starts_with(mark))
}

/// Words, among which nothing looks like a move or a score.
pub fn is_prose(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.starts_with(';')
        && !text.contains(['{', '['])
        && !holds_play(text)
}

fn holds_play(text: &str) -> bool {
    let like_square = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    text.split_whitespace().any(|word| movetext::score(word).is_some())
        || text.as_bytes().windows(2).any(like_square)
}

/// The number of the line on which the next game begins, if that comes before any move.
///
/// `draft` has its start, and its last tag stood on line `previous`. Tags between that and the
/// next start may be either game's. The widest gap parts them, but a game has no tag twice.
pub fn next_game_before_moves<R: Read>(
    lines: &mut Lines<R>,
    draft: &Draft,
    mut previous: u64,
) -> Result<Option<u64>, Error> {
    let mut seen: Vec<Line> = Vec::new();
    let (mut widest, mut is_settled, mut follows) = ((0, 0), false, false);
    while !follows && seen.len() < LOOKAHEAD_LINES {
        let Some(line) = lines.next()? else { break };
        let text = unquoted(line.text());
        let tag = tags::parse(text).map(|(tag, _)| tag);
        let is_past_tags = match &tag {
            // The reader needs no help to see that a second one opens a game.
            Some(tag) => tag.key == Some(Key::Format) && draft.has(Key::Format),
            None => !is_decoration(text) && !is_prose(text),
        };
        if let Some(tag) = tag {
            let gap = line.number.saturating_sub(previous);
            // Without a gap, a tag goes with the one above it.
            if !is_settled && (gap > 1 || widest.1 == 0) {
                widest = widest.max((gap, line.number));
            }
            is_settled |= draft.has_tag(&tag);
            follows = tag.key.is_some_and(Key::is_start);
            previous = line.number;
        }
        seen.push(line);
        if is_past_tags {
            break;
        }
    }
    lines.put_back_all(seen.into_iter());
    Ok(follows.then_some(widest.1))
}
