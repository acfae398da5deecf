//! Human games and setups, split into those to learn from and those to measure on.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use vaandel_brain::either_way_round;
use vaandel_records::Importer;
use vaandel_rules::{Game, Setup, Side, Variant, View};

use crate::rng::Prng;

/// One setup in this many is kept out of training.
const HELD_OUT_ONE_IN: u64 = 20;

/// Favourite setups recur hundreds of times, so the split goes by setup, up to mirroring.
pub fn is_held_out(setup: &Setup) -> bool {
    let text = setup.to_string().min(setup.mirrored().to_string());
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    (text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv) >> 32).is_multiple_of(HELD_OUT_ONE_IN)
}

/// Calls `visit` with the mover's view, and the game then, every few plies.
pub fn sample_views<T>(game: &Game, mut visit: impl FnMut(&View, &Game) -> Option<T>) -> Vec<T> {
    /// Neighbouring positions are much alike. An odd number lets both sides have their turn.
    const SPACING: usize = 21;
    let (mut replay, mut samples) = (game.rewound(0), Vec::new());
    for (index, ply) in game.history().iter().enumerate() {
        if index % SPACING == game.history().len() % SPACING {
            samples.extend(visit(&replay.view(ply.side), &replay));
        }
        replay.try_play(ply.mv).expect("the game was replayed before");
    }
    samples
}

/// Reads a file with a setup on each line, gzipped if its name says so.
pub fn read_setups(path: &Path) -> Result<Vec<Setup>> {
    let read = || {
        let file = std::fs::File::open(path)?;
        if path.extension().is_some_and(|extension| extension == "gz") {
            std::io::read_to_string(flate2::read::MultiGzDecoder::new(file))
        } else {
            std::io::read_to_string(file)
        }
    };
    let text = read().with_context(|| format!("reading {}", path.display()))?;
    let parse = |(line, number): (&str, usize)| {
        line.trim().parse().with_context(|| format!("{}, line {number}", path.display()))
    };
    text.lines().zip(1..).map(parse).collect()
}

/// Different setups that can be played, none of them held out.
#[derive(Default)]
pub struct SetupPool([Vec<Setup>; Variant::ALL.len()]);

impl SetupPool {
    fn new(mut setups: Vec<Setup>, lists: &[PathBuf]) -> Result<Self> {
        for path in lists {
            setups.extend(read_setups(path)?);
        }
        let mut seen = HashSet::new();
        setups.retain(|setup| !is_held_out(setup) && setup.has_first_move() && seen.insert(*setup));
        Ok(Self(std::array::from_fn(|index| {
            setups.iter().copied().filter(|it| it.variant() == Variant::ALL[index]).collect()
        })))
    }

    pub fn all(&self) -> Vec<Setup> {
        self.0.concat()
    }

    /// One of them, or its mirror image.
    pub fn draw(&self, variant: Variant, rng: &mut Prng) -> Option<Setup> {
        let setup = self.0[Variant::ALL.iter().position(|&it| it == variant)?].choose(rng)?;
        Some(either_way_round(*setup, rng))
    }
}

#[derive(Default)]
pub struct Corpus {
    /// Games in which neither setup is held out.
    pub training: Vec<Game>,
    pub held_out: Vec<Game>,
    /// The setups to learn from.
    pub people: SetupPool,
    pub strong: SetupPool,
    /// How many training games each setup is in.
    uses: HashMap<Setup, u32>,
}

impl Corpus {
    /// Reads what `vaandel check` reads. Games that do not begin from setups are left out.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut corpus = Self::default();
        for path in paths {
            Importer::new().read_path(path, |entry| {
                let game = entry.record.and_then(|record| record.replay());
                let game = game.with_context(|| format!("reading {}", entry.source))?;
                if game.setups().is_some() {
                    let held_out = Side::ALL.iter().any(|&side| is_held_out(game.setup(side)));
                    if held_out { &mut corpus.held_out } else { &mut corpus.training }.push(game);
                }
                anyhow::Ok(())
            })?;
        }
        Ok(corpus)
    }

    /// The plies between two lessons for the beliefs about an army with this setup. A favourite
    /// is shown hardly more often in all than a rare one, or it would be learned by heart.
    pub fn spacing(&self, setup: &Setup) -> u32 {
        45 + 25 * self.uses.get(setup).unwrap_or(&1)
    }

    /// Gathers the setups of the training games, and those in the lists.
    pub fn with_setups(mut self, people: &[PathBuf], strong: &[PathBuf]) -> Result<Self> {
        let played: Vec<Setup> =
            self.training.iter().flat_map(|game| Side::ALL.map(|side| *game.setup(side))).collect();
        played.iter().for_each(|setup| *self.uses.entry(*setup).or_default() += 1);
        let (people, strong) =
            (SetupPool::new(played, people)?, SetupPool::new(Vec::new(), strong)?);
        Ok(Self { people, strong, ..self })
    }
}
