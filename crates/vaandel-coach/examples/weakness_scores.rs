//! How setups with each weakness fared in recorded games.
//!
//! `cargo run --release -p vaandel-coach --example weakness_scores -- GAMES.vgn.gz`

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use vaandel_coach::{Trial, weaknesses};
use vaandel_records::vgn;
use vaandel_rules::Side;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a .vgn file")?;
    let mut tallies: BTreeMap<_, Trial> = BTreeMap::new();
    for record in vgn::Reader::open(path)? {
        let record = record?;
        let Some((outcome, setups)) = record.outcome().zip(record.setups()) else { continue };
        for side in Side::ALL {
            let found = weaknesses(&setups[side.index()], side).into_iter();
            let mut kinds: BTreeSet<_> =
                found.map(|it| (it.code.name(), it.severity.name())).collect();
            if kinds.is_empty() {
                kinds.insert(("none", ""));
            }
            for kind in kinds {
                let tally = tallies.entry((record.variant().name(), kind)).or_default();
                match outcome.winner {
                    Some(winner) if winner == side => tally.wins += 1,
                    Some(_) => tally.losses += 1,
                    None => tally.draws += 1,
                }
            }
        }
    }
    for ((variant, (code, severity)), tally) in tallies {
        let (games, score, error) = (tally.games(), tally.score() * 100.0, tally.error() * 100.0);
        println!("{variant:8} {code:20} {severity:8} {games:6} setups {score:5.1}% ± {error:.1}");
    }
    Ok(())
}
