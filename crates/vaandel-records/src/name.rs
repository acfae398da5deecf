//! Players' names, which strangers choose and everybody is shown.

use crate::text::is_direction_override;

/// `name` as it may be shown: one line, with single spaces, and without characters that cannot be
/// seen or that turn the text around it. A name that shows nothing becomes empty.
///
/// ```
/// use vaandel_records::clean_name;
///
/// assert_eq!(clean_name(" An\u{200b}na\t\u{202e}de Wit"), "Anna de Wit");
/// assert_eq!(clean_name("\u{3164}\u{2060}"), "");
/// ```
pub fn clean_name(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).map(visible_part);
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Emoji, Persian and the scripts of India are spelt with joiners and variation selectors, so one
/// of those stays where it can have an effect.
fn visible_part(word: &str) -> String {
    let mut kept = String::new();
    let mut joiner = None;
    for c in word.chars() {
        let last = kept.chars().next_back().filter(|last| !last.is_ascii());
        match c {
            '\u{200c}' | '\u{200d}' => joiner = last.map(|_| c),
            '\u{fe0e}' | '\u{fe0f}' => kept.extend(last.filter(|&it| !is_invisible(it)).map(|_| c)),
            _ if is_invisible(c) => {}
            _ => kept.extend(joiner.take().filter(|_| !c.is_ascii()).into_iter().chain([c])),
        }
    }
    kept
}

/// Unicode's default ignorable code points, and the few others that fonts draw as nothing.
fn is_invisible(c: char) -> bool {
    is_direction_override(c)
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
