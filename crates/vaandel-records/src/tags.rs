//! `[Name "value"]`

use vaandel_rules::Side;

use crate::clean_name;
use crate::text::single_line;

/// The tags that describe the game itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Format,
    Variant,
    Rules,
    RedSetup,
    BlueSetup,
    Start,
    Result,
    Ending,
}

impl Key {
    pub const ALL: [Self; 8] = [
        Self::Format,
        Self::Variant,
        Self::Rules,
        Self::RedSetup,
        Self::BlueSetup,
        Self::Start,
        Self::Result,
        Self::Ending,
    ];

    pub fn name(self) -> &'static str {
        ["Format", "Variant", "Rules", "RedSetup", "BlueSetup", "Start", "Result", "Ending"]
            [self as usize]
    }

    /// Whether this tag says how the pieces stood, so that each game has it at most once.
    pub fn is_start(self) -> bool {
        matches!(self, Self::RedSetup | Self::BlueSetup | Self::Start)
    }

    /// The key of a tag, if it has one. Format 1 leaves the name `Start` free, and a record may
    /// have a time of day under it, so there the value decides.
    pub fn of(name: &str, value: &str) -> Option<Self> {
        let ends_in_turn =
            || value.rsplit_once('_').is_some_and(|(_, turn)| turn.trim().parse::<Side>().is_ok());
        Self::named(name).filter(|&key| key != Self::Start || ends_in_turn())
    }

    /// Also finds `RedSetup` under `red_setup`.
    fn named(name: &str) -> Option<Self> {
        let letters =
            || name.bytes().filter(|c| !b"_-".contains(c)).map(|c| c.to_ascii_lowercase());
        let is_it = |key: &Self| key.name().bytes().map(|c| c.to_ascii_lowercase()).eq(letters());
        Self::ALL.into_iter().find(is_it)
    }
}

#[derive(Debug)]
pub struct Tag {
    pub name: String,
    pub key: Option<Key>,
    pub value: String,
}

/// A name that can be written and read back.
pub fn tidy_name(name: &str) -> String {
    let name = name.trim();
    let usual = ["Red", "Blue", "Date"].into_iter().find(|usual| usual.eq_ignore_ascii_case(name));
    usual.unwrap_or(name).replace(|c: char| !(c.is_alphanumeric() || "-.".contains(c)), "_")
}

/// Whether the tag with this tidy name holds a player's name.
pub fn names_player(name: &str) -> bool {
    matches!(name, "Red" | "Blue")
}

/// A value that is safe to show, for the tag with this tidy name.
pub fn tidy_value(name: &str, value: &str) -> String {
    if names_player(name) { clean_name(value) } else { single_line(value) }
}

/// Reads the tag that `text` starts with, and says how many bytes it takes.
pub fn parse(text: &str) -> Option<(Tag, usize)> {
    let inside = text.strip_prefix('[')?;
    let (stop, mark) = inside.char_indices().find(|&(_, c)| "[]".contains(c) || is_quote(c))?;
    let rest = &inside[stop + mark.len_utf8()..];
    let (name, value, length) = match mark {
        '[' => return None,
        ']' => {
            let (name, value) = inside[..stop].trim().split_once(char::is_whitespace)?;
            (name, value.trim().to_owned(), 0)
        }
        _ => {
            let (value, length) = quoted(rest, mark)?;
            (&inside[..stop], value, length)
        }
    };
    let name = tidy_name(name.trim_end().trim_end_matches([':', '=']));
    let value = tidy_value(&name, &value);
    let tag = Tag { key: Key::of(&name, &value), name, value };
    (!tag.name.is_empty()).then(|| (tag, text.len() - rest.len() + length))
}

/// Word processors curl quotes, and people type single ones.
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

/// A value ends at the first quote before a `]`, so quotes inside it work even when unescaped.
fn quoted(text: &str, opening: char) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        if c == '\\' && chars.as_str().starts_with(['"', '\\']) {
            value.extend(chars.next());
            continue;
        }
        let closes = if opening == '"' { c == '"' } else { is_quote(c) };
        if closes && let Some(after) = chars.as_str().trim_start().strip_prefix(']') {
            return Some((value, text.len() - after.len()));
        }
        value.push(c);
    }
    None
}

/// Whether one of the tags that `text` starts with describes the game itself.
pub fn holds_key(mut text: &str) -> bool {
    while let Some((tag, length)) = parse(text) {
        // A start with a slip in it has no key, but is still no time of day.
        let is_start = Key::named(&tag.name) == Some(Key::Start) && tag.value.contains('_');
        if tag.key.is_some() || is_start {
            return true;
        }
        text = text[length..].trim_start();
    }
    false
}
