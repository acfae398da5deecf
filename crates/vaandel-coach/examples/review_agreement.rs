//! Reviews each game with two seeds, and says how far the reviews agree.
//!
//! `cargo run --release -p vaandel-coach --example review_agreement -- games.vgn.gz`

use std::io;

use vaandel_coach::{Review, Reviewer, Verdict};
use vaandel_records::Importer;
use vaandel_rules::Side;

fn verdict(review: &Review, ply: usize) -> Option<Verdict> {
    let mut mistakes = review.turning_points().iter().filter(|point| point.better.is_some());
    mistakes.find(|point| point.ply == ply).map(|point| point.verdict)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: review_agreement PATH")?;
    let (mut games, mut blunders, mut also_blunders, mut also_marked) = (0, 0, 0, 0);
    let mut accuracy_gap = 0.0;
    Importer::new().read_path(path, |entry| {
        let game = entry.record.and_then(|record| record.replay()).map_err(io::Error::other)?;
        let [first, second] = [0, 1].map(|seed| Reviewer::new(&game, seed).finish());
        for (one, other) in [(&first, &second), (&second, &first)] {
            for point in one.turning_points().iter().filter(|it| it.verdict == Verdict::Blunder) {
                blunders += 1;
                also_blunders += usize::from(verdict(other, point.ply) == Some(Verdict::Blunder));
                also_marked += usize::from(verdict(other, point.ply).is_some());
            }
        }
        for side in Side::ALL {
            let [a, b] = [&first, &second].map(|it| it.summary(side).accuracy.unwrap_or(0.0));
            accuracy_gap += 50.0 * (a - b).abs();
        }
        games += 1;
        println!(
            "{games} games: of {blunders} blunders, the other seed has {also_blunders} as blunders \
             and marks {also_marked}; accuracies differ by {:.1} points",
            accuracy_gap / games as f32
        );
        io::Result::Ok(())
    })?;
    Ok(())
}
