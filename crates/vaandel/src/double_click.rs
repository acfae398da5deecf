//! A start by double click, whose messages need a window that stays.
//!
//! Windows gives the program a console, and closes it at the end. macOS opens its Terminal. A file
//! manager on Linux gives it nothing.

use std::env;
use std::io::{self, IsTerminal};
use std::process::Command;
use std::time::Duration;

use crate::output;

/// Set for the program in a window that it opened itself, so that it never opens another.
const IN_WINDOW: &str = "VAANDEL_IN_WINDOW";

/// Each with the option that its command follows. The first two are the user's own choice.
const TERMINALS: [(&str, &str); 7] = [
    ("xdg-terminal-exec", "--"),
    ("x-terminal-emulator", "-e"),
    ("ptyxis", "--"),
    ("gnome-terminal", "--"),
    ("konsole", "-e"),
    ("xfce4-terminal", "-x"),
    ("xterm", "-e"),
];

fn has_no_arguments() -> bool {
    env::args_os().len() == 1
}

/// Waits for Enter, if the window might otherwise close on what was just written.
pub fn keep_window_open() {
    if has_no_arguments() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        output::note("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Whether the program was started on a desktop, with no terminal and no script that reads it.
#[cfg(target_os = "linux")]
pub fn lacks_window() -> bool {
    use std::os::unix::fs::FileTypeExt;

    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_piped = std::fs::metadata("/dev/stdout").is_ok_and(|it| it.file_type().is_fifo());
    has_no_arguments()
        && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
        && !is_set(IN_WINDOW)
        && !is_piped
        && std::fs::File::open("/dev/tty").is_err()
}

#[cfg(not(target_os = "linux"))]
pub fn lacks_window() -> bool {
    false
}

/// Starts the program again in a terminal window. False if none would open.
pub fn restart_in_window() -> bool {
    let Ok(program) = env::current_exe() else { return false };
    TERMINALS.iter().any(|(terminal, option)| {
        let opening = Command::new(terminal).arg(option).arg(&program).env(IN_WINDOW, "1").spawn();
        opening.is_ok_and(|mut window| {
            // One that cannot open fails at once. The others stay, or hand over to a service.
            std::thread::sleep(Duration::from_secs(1));
            window.try_wait().is_ok_and(|status| status.is_none_or(|status| status.success()))
        })
    })
}
