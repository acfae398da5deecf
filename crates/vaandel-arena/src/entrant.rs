//! Who takes part in a match.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use vaandel_ai::scripted::{Bluffer, Greedy, Random, Rusher, Waiter};
use vaandel_ai::{Computer, Level, Player, Strength, Weights};

use crate::seat::{Halt, Seat, survive};
use crate::ucc::{Hosted, Process};
use crate::{Error, Stop, command};

/// A match can be stopped only between two moves of a built-in player, so they have a limit.
pub(crate) const MAX_SEARCH_MS: u64 = 60_000;
/// Many times the size of any weights.
const MAX_WEIGHTS_BYTES: u64 = 256 << 20;
/// Stands for a seed in the arguments of an outside program.
const SEED_PLACEHOLDER: &str = "{seed}";

/// A name, and a way to get a fresh player for each game.
///
/// It parses from `random`, `greedy`, `waiter`, `rusher`, `bluffer`, `level:N`, `strength:N`,
/// `search:MS` and `ucc:COMMAND`. A level, a strength or a search may be followed by `@` and a file
/// of weights. A command is a path, or words that are split and quoted as a Unix shell would,
/// except that a backslash in a path stays. No shell runs it.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Factory(Arc<dyn Fn(u64) -> Box<dyn Player> + Send + Sync>),
    Program { program: String, args: Vec<String> },
}

impl Entrant {
    /// Enters a player of your own. `factory` is called once a game, with a seed for that game.
    pub fn new<P: Player + 'static>(
        name: impl Into<String>,
        factory: impl Fn(u64) -> P + Send + Sync + 'static,
    ) -> Self {
        let source = Source::Factory(Arc::new(move |seed| Box::new(factory(seed))));
        Self { name: name.into(), source }
    }

    /// Enters an outside program that speaks the UCC protocol. It is started once a game, with
    /// `{seed}` in any argument replaced by a seed for that game.
    pub fn ucc(
        name: impl Into<String>,
        program: impl Into<String>,
        args: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let args = args.into_iter().map(Into::into).collect();
        Self { name: name.into(), source: Source::Program { program: program.into(), args } }
    }

    /// The name that results and records use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A player to use outside a match. An outside program has none.
    pub fn player(&self, seed: u64) -> Option<Box<dyn Player>> {
        match &self.source {
            Source::Factory(factory) => Some(factory(seed)),
            Source::Program { .. } => None,
        }
    }

    /// The computer, with the weights in `file` or else its own.
    fn computer(
        name: &str,
        file: Option<&str>,
        make: impl Fn(u64) -> Computer + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let Some(path) = file else { return Ok(Self::new(name, make)) };
        let weights = read_weights(path)?;
        Ok(Self::new(name, move |seed| make(seed).with_weights(&weights)))
    }

    pub(crate) fn is_program(&self) -> bool {
        matches!(self.source, Source::Program { .. })
    }

    pub(crate) fn seat(
        &self,
        seed: u64,
        timeout: Duration,
        stop: &Stop,
    ) -> Result<Box<dyn Seat>, Halt> {
        match &self.source {
            Source::Factory(factory) => Ok(Box::new(survive(|| factory(seed))?)),
            Source::Program { program, args } => {
                let seeded = |arg: &String| arg.replace(SEED_PLACEHOLDER, &seed.to_string());
                let args: Vec<String> = args.iter().map(seeded).collect();
                match Process::start(program, &args, timeout, stop.clone()) {
                    Ok(process) => Ok(Box::new(Hosted::new(process))),
                    Err(source) => {
                        Err(Halt::Failed(Error::Start { what: format!("{program:?}"), source }))
                    }
                }
            }
        }
    }
}

/// Reads a file of weights that the trainer wrote, of at most 256 MiB.
pub fn read_weights(path: impl AsRef<Path>) -> Result<Weights, Error> {
    let path = path.as_ref();
    let read = || -> Result<_, Box<dyn std::error::Error>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_WEIGHTS_BYTES).read_to_end(&mut bytes)?;
        Ok(Weights::from_bytes(&bytes)?)
    };
    read().map_err(|cause| Error::Weights {
        path: path.display().to_string(),
        cause: cause.to_string(),
    })
}

/// `4@new.safetensors` as the setting and the file.
fn setting_and_weights(detail: &str) -> (&str, Option<&str>) {
    detail.split_once('@').map_or((detail, None), |(setting, file)| (setting, Some(file)))
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (kind, detail) =
            text.split_once(':').map_or((text, None), |(kind, rest)| (kind, Some(rest)));
        Ok(match (kind.trim().to_ascii_lowercase().as_str(), detail.map(str::trim)) {
            ("random", None) => Self::new(text, Random::new),
            ("greedy", None) => Self::new(text, Greedy::new),
            ("waiter", None) => Self::new(text, Waiter::new),
            ("rusher", None) => Self::new(text, Rusher::new),
            ("bluffer", None) => Self::new(text, Bluffer::new),
            ("level", Some(detail)) => {
                let (number, weights) = setting_and_weights(detail);
                let level: Level = number.parse()?;
                Self::computer(text, weights, move |seed| Computer::level(level, seed))?
            }
            ("strength", Some(detail)) => {
                let (number, weights) = setting_and_weights(detail);
                let strength: Strength = number.parse()?;
                Self::computer(text, weights, move |seed| Computer::strength(strength, seed))?
            }
            ("search", Some(detail)) => {
                let (millis, weights) = setting_and_weights(detail);
                let millis = millis.parse().ok().filter(|ms| (1..=MAX_SEARCH_MS).contains(ms));
                let time = Duration::from_millis(millis.ok_or(Error::SearchTime)?);
                Self::computer(text, weights, move |seed| Computer::search(time, seed))?
            }
            // A path needs no quotes, whatever spaces and backslashes it has.
            ("ucc", Some(path)) if Path::new(path).is_file() => Self::ucc(text, path, [""; 0]),
            ("ucc", Some(command)) => {
                let words = command::split(command, cfg!(windows)).unwrap_or_default();
                let (program, args) = words.split_first().ok_or(Error::Command)?;
                Self::ucc(text, program, args)
            }
            _ => return Err(Error::UnknownPlayer(text.to_owned())),
        })
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}
