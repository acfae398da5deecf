//! Splitting an outside bot's command into words.

/// Stands in for a backslash that escapes nothing. No argument of a program can hold it.
const KEPT: &str = "\0";

/// The words of `command`, quoted as in a Unix shell, or `None` if a quote is left open.
///
/// A shell would drop the backslash from `bots\my.exe`. Here it escapes only a space or a mark, and
/// with `windows_paths` it escapes nothing.
pub(crate) fn split(command: &str, windows_paths: bool) -> Option<Vec<String>> {
    let (mut protected, mut chars) = (String::new(), command.chars().peekable());
    while let Some(c) = chars.next() {
        let escapable =
            |next: &char| !windows_paths && !next.is_alphanumeric() && !"._-".contains(*next);
        match (c, (c == '\\').then(|| chars.next_if(escapable)).flatten()) {
            (_, Some(escaped)) => protected.extend([c, escaped]),
            ('\\', None) => protected.push_str(KEPT),
            _ => protected.push(c),
        }
    }
    Some(shlex::split(&protected)?.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_path_keeps_its_backslashes_on_every_system() {
        for windows in [false, true] {
            let words =
                split(r#"bots\my.exe ..\..\a.cfg "C:\My Bots\b.py" 'x\y'"#, windows).unwrap();
            assert_eq!(words, [r"bots\my.exe", r"..\..\a.cfg", r"C:\My Bots\b.py", r"x\y"]);
        }
        assert_eq!(
            split(r#"\\nas\bot.exe "logs\" -v"#, true).unwrap(),
            [r"\\nas\bot.exe", r"logs\", "-v"]
        );
    }

    #[test]
    fn elsewhere_a_backslash_still_escapes_spaces_and_quotes() {
        let words = split(r#"my\ bot "say \"hi\"" a\\b \$1 'c\' d"#, false).unwrap();
        assert_eq!(words, ["my bot", r#"say "hi""#, r"a\b", "$1", r"c\", "d"]);
    }
}
