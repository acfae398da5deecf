//! What a match says on standard error while it runs.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use vaandel_arena::{PlayedGame, Summary};

use crate::output;

/// A bar in a terminal; anywhere else, a line for each tenth of the match.
pub struct Progress {
    bar: ProgressBar,
    games: u32,
}

impl Progress {
    pub fn new(games: u32) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {eta} left");
        let bar = ProgressBar::new(games.into())
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        bar.tick();
        Self { bar, games }
    }

    /// Takes the bar away while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn show(&self, game: &PlayedGame, summary: &Summary) {
        let number = game.number();
        if let Some(forfeit) = game.forfeit() {
            let name = game.name(forfeit.side);
            self.aside(|| output::note(format_args!("game {number}: {name} as {forfeit}")));
        }
        let score = summary.score();
        let standing = format!("+{} ={} -{}", score.wins(), score.draws(), score.losses());
        if self.bar.is_hidden() && number.is_multiple_of(self.games.div_ceil(10)) {
            output::note(format_args!("{number}/{}  {standing}", self.games));
        }
        self.bar.set_message(standing);
        self.bar.set_position(number.into());
    }
}
