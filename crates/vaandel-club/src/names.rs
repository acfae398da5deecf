//! Members' names: which are allowed, and which are one name.

use std::fmt;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

/// What the computer is called, in the page's languages and in records.
const COMPUTER: [&str; 4] = ["Computer", "Ordinateur", "L'ordinateur", "Vaandel"];

/// Text beyond this many characters is not looked at, since no name is that long.
const MOST_READ: usize = 1000;

/// Why a member cannot have a name.
#[derive(Debug, PartialEq, Eq)]
pub enum NameError {
    /// It is empty, or does not begin with a letter or a digit.
    Start,
    /// It has more characters than this.
    Length(usize),
    /// It holds this character.
    Character(char),
    /// It could be taken for the computer's.
    Computer,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => write!(f, "a name begins with a letter or a digit"),
            Self::Length(most) => write!(f, "a name has at most {most} characters"),
            Self::Character(letter) => {
                write!(f, "a name holds letters, digits, spaces and - _ . ' but not {letter:?}")
            }
            Self::Computer => write!(f, "that name is the computer's"),
        }
    }
}

impl std::error::Error for NameError {}

/// The name as it is stored and shown, if a member may have it.
pub fn checked(typed: &str, most: usize) -> Result<String, NameError> {
    let name = tidy(typed);
    let is_allowed = |letter: char| letter == ' ' || (letter != ':' && letter.identifier_allowed());
    if let Some(letter) = name.chars().find(|&letter| !is_allowed(letter)) {
        Err(NameError::Character(letter))
    } else if !name.starts_with(char::is_alphanumeric) {
        Err(NameError::Start)
    } else if name.chars().count() > most {
        Err(NameError::Length(most))
    } else if is_the_computers(&name) {
        Err(NameError::Computer)
    } else {
        Ok(name)
    }
}

/// What a name is looked up by: the same in any case, and with look-alike letters.
pub fn key(name: &str) -> String {
    reading(&fold(&tidy(name)))
}

/// The ways in which a name can be read, [`key`] among them. Two names are one if they share any.
///
/// One key cannot do, since what a letter looks like depends on its case: `I` is both `i` and `l`.
pub fn keys(name: &str) -> Vec<String> {
    let name = tidy(name);
    let mut keys = vec![reading(&fold(&name)), reading(&name), reading(&name.to_uppercase())];
    keys.sort();
    keys.dedup();
    keys
}

/// Whether the name could be taken for the computer's, with or without a level.
pub fn is_the_computers(name: &str) -> bool {
    static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let levels =
            ["", " level", " strength", " niveau", " force", " sterkte", " Stufe", " Stärke"];
        let titles = COMPUTER.iter().flat_map(|name| levels.map(|level| format!("{name}{level}")));
        titles.flat_map(|title| keys(&title)).collect()
    });
    let name = tidy(name);
    let words: Vec<_> = name.split(|it: char| it.is_whitespace() || ",()·".contains(it)).collect();
    let words = words.into_iter().filter(|word| !word.chars().all(char::is_numeric));
    keys(&words.collect::<Vec<_>>().join(" ")).iter().any(|key| TITLES.contains(key))
}

fn tidy(name: &str) -> String {
    single_spaced(&name.chars().take(MOST_READ).nfkc().collect::<String>())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// By way of capitals, so that `ß` is `ss`.
fn fold(text: &str) -> String {
    text.to_lowercase().to_uppercase().to_lowercase()
}

/// Unicode's skeleton, in which letters that look alike are one and invisible ones are gone.
fn reading(name: &str) -> String {
    let folded = fold(&skeleton(name).collect::<String>());
    single_spaced(&skeleton(&folded).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_one(first: &str, second: &str) -> bool {
        keys(first).iter().any(|key| keys(second).contains(key))
    }

    #[test]
    fn names_that_look_alike_are_one() {
        for (first, second) in [
            ("Alice", "aLICE"),
            ("Alice", "\u{410}lice"),
            ("Alice", "AIice"),
            ("Alice", "A1ice"),
            ("Alice", "Ａｌｉｃｅ"),
            ("Alice", " Ali\u{200b}ce \u{3164}"),
            ("Bob", "\u{412}ob"),
            ("bob", "\u{412}0B"),
            ("Nina", "\u{39d}ina"),
            ("Emma", "Ernrna"),
            ("Zoë", "ZOE\u{308}"),
            ("Strauß", "STRAUSS"),
            ("O'Neil", "O’Neil"),
            ("Ann Lee", "Ann\u{a0} Lee"),
        ] {
            assert!(are_one(first, second), "{first} and {second}");
        }
        for (first, second) in [("Ann", "Anne"), ("Zoë", "Zoe"), ("Nina", "Vina"), ("P1", "P2")] {
            assert!(!are_one(first, second), "{first} and {second}");
        }
    }

    #[test]
    fn the_key_is_the_same_in_any_case() {
        for name in ["Iris", "Emma", "Дмитрий", "Νίκος", "Strauß", "player_01"] {
            assert_eq!(key(name), key(&name.to_uppercase()), "{name}");
            assert!(keys(name).contains(&key(&name.to_lowercase())), "{name}");
        }
    }

    #[test]
    fn a_name_is_words_in_any_script() {
        for name in ["Zoë d'Arc", "J. van Dijk-Smit", "player_7", "Дмитрий", "明", "प्रिया", "Levi"]
        {
            assert_eq!(checked(name, 20).as_deref(), Ok(name));
        }
        assert_eq!(checked("  Ann \t Lee ", 7).unwrap(), "Ann Lee");
        assert_eq!(checked("Ann Leee", 7), Err(NameError::Length(7)));
        assert_eq!(checked(" ", 20), Err(NameError::Start));
        assert_eq!(checked("..", 20), Err(NameError::Start));
        assert_eq!(checked("Ann (guest)", 20), Err(NameError::Character('(')));
        assert_eq!(checked("Ann\u{202e}", 20), Err(NameError::Character('\u{202e}')));
        for name in ["computer", "C0mputer", "Vaandel level 3", "Vaandel strength 12"] {
            assert_eq!(checked(name, 20), Err(NameError::Computer));
        }
        assert!(is_the_computers("Computer (level 5)") && !is_the_computers("Vaandel fan"));
    }
}
