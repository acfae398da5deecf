//! The letters and digits that stand for ranks, under both numberings.

use vaandel_rules::Rank;

/// The rank that a letter stands for when the marshal is 10.
pub fn marshal_ten(letter: char) -> Option<Rank> {
    match letter.to_ascii_uppercase() {
        'M' => Some(Rank::Marshal),
        'S' => Some(Rank::Spy),
        'V' => Some(Rank::Flag),
        other => Rank::from_letter(other),
    }
}

/// The rank that a letter stands for when the marshal is 1.
pub fn marshal_one(letter: char) -> Option<Rank> {
    match letter.to_digit(10) {
        Some(1) => Some(Rank::Marshal),
        Some(number) => Rank::from_letter(char::from_digit(11 - number, 10)?),
        None => marshal_ten(letter),
    }
}
