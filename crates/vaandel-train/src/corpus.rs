//! Human games and setups, split into those to learn from and those to measure on.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use vaandel_records::vgn;
use vaandel_rules::{Game, Setup, Side};

/// One setup in this many is kept out of training.
const HELD_OUT_ONE_IN: u64 = 20;

/// Favourite setups recur hundreds of times, so the split goes by setup, up to mirroring.
pub fn is_held_out(setup: &Setup) -> bool {
    let text = setup.to_string().min(setup.mirrored().to_string());
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    (text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv) >> 32).is_multiple_of(HELD_OUT_ONE_IN)
}

#[derive(Default)]
pub struct Corpus {
    /// Games in which neither setup is held out.
    pub training: Vec<Game>,
    pub held_out: Vec<Game>,
    /// The different setups to learn from.
    pub setups: Vec<Setup>,
    /// How many training games each setup is in.
    uses: HashMap<Setup, u32>,
}

impl Corpus {
    /// Reads `.vgn` files, gzipped or not.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut corpus = Self::default();
        for path in paths {
            let reading = || format!("reading {}", path.display());
            for record in vgn::Reader::open(path).with_context(reading)? {
                let game = record.and_then(|record| record.replay()).with_context(reading)?;
                let held_out = Side::ALL.iter().any(|&side| is_held_out(game.setup(side)));
                if held_out { &mut corpus.held_out } else { &mut corpus.training }.push(game);
            }
        }
        Ok(corpus)
    }

    /// The plies between two lessons for the beliefs about an army with this setup. A favourite
    /// is shown hardly more often in all than a rare one, or it would be learned by heart.
    pub fn spacing(&self, setup: &Setup) -> u32 {
        45 + 25 * self.uses.get(setup).unwrap_or(&1)
    }

    /// Gathers the setups of the training games, and those in `lists` that are not held out.
    pub fn with_setups(mut self, lists: &[PathBuf]) -> Result<Self> {
        let mut setups: Vec<Setup> =
            self.training.iter().flat_map(|game| Side::ALL.map(|side| *game.setup(side))).collect();
        setups.iter().for_each(|setup| *self.uses.entry(*setup).or_default() += 1);
        for path in lists {
            let reading = || format!("reading {}", path.display());
            let bytes = std::fs::read(path).with_context(reading)?;
            let text = if bytes.starts_with(&[0x1f, 0x8b]) {
                std::io::read_to_string(flate2::read::MultiGzDecoder::new(&bytes[..]))
            } else {
                std::io::read_to_string(&bytes[..])
            };
            for (index, line) in text.with_context(reading)?.lines().enumerate() {
                let setup = line.trim().parse();
                setups.push(
                    setup.with_context(|| format!("{}, line {}", path.display(), index + 1))?,
                );
            }
        }
        let mut seen = HashSet::new();
        setups.retain(|setup| !is_held_out(setup) && seen.insert(*setup));
        Ok(Self { setups, ..self })
    }
}
