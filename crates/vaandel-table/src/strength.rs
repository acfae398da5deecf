//! What the computer is called at each strength: by its level, if it is one.

use vaandel_ai::{Level, Strength};

/// Whether the strength is exactly a level's.
pub fn is_level(strength: Strength) -> bool {
    Strength::from(strength.level()) == strength
}

/// `level 3` or `strength 7`.
pub fn label(strength: Strength) -> String {
    if is_level(strength) {
        format!("level {}", strength.level())
    } else {
        format!("strength {strength}")
    }
}

/// The computer's name in a record.
pub fn player_name(strength: Strength) -> String {
    format!("Vaandel {}", label(strength))
}

/// The strength that a name in a record stands for, if it is the computer's.
pub fn from_player_name(name: &str) -> Option<Strength> {
    match name.strip_prefix("Vaandel ")?.split_once(' ')? {
        ("level", number) => number.parse::<Level>().ok().map(Strength::from),
        ("strength", number) => number.parse().ok(),
        _ => None,
    }
}
