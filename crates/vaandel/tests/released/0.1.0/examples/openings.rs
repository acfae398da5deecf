//! Counts Red's first moves in any file, archive or folder of games, and how well each scored.
//!
//! `cargo run -p vaandel-records --example openings -- games.vgn.gz`

use std::collections::BTreeMap;
use std::io::{self, Write};

use vaandel_records::Importer;
use vaandel_rules::{Move, Side};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: openings PATH")?;

    let mut openings: BTreeMap<Move, (u32, f32)> = BTreeMap::new();
    Importer::new().read_path(path, |entry| {
        match entry.record.and_then(|record| record.replay()) {
            Err(error) => writeln!(io::stderr(), "{}: {error}", entry.source)?,
            Ok(game) => {
                if let (Some(first), Some(outcome)) = (game.history().first(), game.outcome()) {
                    let (games, points) = openings.entry(first.mv).or_default();
                    *games += 1;
                    *points += outcome.score(Side::Red);
                }
            }
        }
        io::Result::Ok(())
    })?;

    let mut openings = Vec::from_iter(openings);
    openings.sort_by_key(|&(_, (games, _))| std::cmp::Reverse(games));
    for (first, (games, points)) in openings.into_iter().take(10) {
        let score = 100.0 * points / games as f32;
        writeln!(io::stdout(), "{first}  {games:>6} games  Red scores {score:.0}%")?;
    }
    Ok(())
}
