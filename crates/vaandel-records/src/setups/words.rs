//! Ranks that are written as words, or as numbers beyond ten, put into our letters.

use vaandel_rules::Rank;

use super::row::is_piece;

/// English, Dutch, German and French, in lower case and without accents.
const NAMES: [(char, &str); Rank::COUNT] = [
    ('M', "marshal marshall maarschalk feldmarschall marschall marechal"),
    ('9', "general generaal"),
    ('8', "colonel kolonel oberst"),
    ('7', "major majoor commandant"),
    ('6', "captain kapitein hauptmann capitaine"),
    ('5', "lieutenant luitenant leutnant"),
    ('4', "sergeant unteroffizier feldwebel sergent"),
    ('3', "miner mineur demineur"),
    ('2', "scout verkenner aufklarer aufklaerer spaher spaeher eclaireur"),
    ('S', "spy spion spionne spionin espion espionne"),
    ('B', "bomb bom bombe"),
    ('F', "flag vlag vaandel fahne flagge drapeau"),
];

/// A way of writing ranks that a text may be in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Only the letters that [`is_piece`] knows.
    Letters,
    /// Also the ranks' names, and `D` for the French flag.
    Names,
    /// Also these two numbers.
    Numbers { flag: &'static str, bomb: &'static str },
}

impl Spelling {
    /// `line` with a letter for each rank.
    pub fn translate(self, line: &str) -> String {
        let is_row = matches!(self, Self::Numbers { .. }) && is_row_of_numbers(line);
        let letters = |word: &str| match self {
            Self::Letters => None,
            Self::Numbers { flag, .. } if is_row && word == flag => Some("F".to_owned()),
            Self::Numbers { bomb, .. } if is_row && word == bomb => Some("B".to_owned()),
            _ if word.chars().all(|c| is_piece(c) || matches!(c, 'd' | 'D' | '0')) => {
                Some(word.replace(['d', 'D'], "F"))
            }
            _ => rank_named(word).map(String::from),
        };
        let mut translated = String::new();
        for part in line.split_inclusive(|c| !is_in_word(c)) {
            let (word, after) = part.split_at(part.trim_end_matches(|c| !is_in_word(c)).len());
            translated.extend([letters(word).as_deref().unwrap_or(word), after]);
        }
        translated
    }
}

pub fn rank_named(word: &str) -> Option<char> {
    let word = folded(word);
    NAMES.iter().find(|(_, names)| is_among(&word, names)).map(|&(letter, _)| letter)
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// In lower case, and without the accents of our four languages.
pub fn folded(word: &str) -> String {
    let letters = word.chars().flat_map(char::to_lowercase).filter(|&c| !is_accent(c));
    letters.collect::<String>().replace(['é', 'è'], "e").replace('ä', "a")
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_accent(c)
}

/// Some systems save an accent apart from its letter.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| !is_in_word(c)).filter(|word| !word.is_empty())
}

/// Numbers in a title or a date are no ranks.
fn is_row_of_numbers(line: &str) -> bool {
    words(line).filter(|word| word.len() <= 2).count() >= 9
}

/// The numbers in a row that go on counting past the marshal.
pub fn numbers_beyond_ten(line: &str) -> impl Iterator<Item = u8> {
    let numbers = words(if is_row_of_numbers(line) { line } else { "" });
    numbers.filter_map(|word| word.parse().ok()).filter(|number| (11..20).contains(number))
}
