use std::fmt;

use crate::text::single_line;

/// Where a game is. `Display` writes `games.vgn#3` for the third game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    file: String,
    game: Option<u64>,
}

impl Source {
    pub(super) fn new(file: &str, game: Option<u64>) -> Self {
        Self { file: single_line(file), game }
    }

    /// The file. One in an archive is named as if that were a folder: `2015.zip/game.xml`.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The place of the game in its file, counted from 1. `None` for a fault of the whole file.
    pub fn game(&self) -> Option<u64> {
        self.game
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.game.map_or(Ok(()), |game| write!(f, "#{game}"))
    }
}
