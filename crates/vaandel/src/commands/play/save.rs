//! Keeping a game in a file, and taking it up again.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use vaandel_ai::Strength;
use vaandel_records::Record;
use vaandel_rules::{Game, Side};
use vaandel_table::strength::{from_player_name, player_name};

use crate::new_file;

const ASSISTED: &str = "Assisted";

/// A game between the player, who has `side`, and the computer.
pub struct Sitting {
    pub game: Game,
    pub side: Side,
    pub strength: Strength,
    /// Whether the player had a hint or took back a move.
    pub assisted: bool,
}

pub struct SaveFile {
    path: PathBuf,
    /// The record as it was resumed, for the tags and comments that its owner added.
    earlier: Option<Record>,
    /// Whether the file holds this game, and so may be replaced.
    is_ours: bool,
}

impl SaveFile {
    /// Finds out before the game starts whether it can be kept at `path`.
    pub fn reserve(path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        ensure!(!path.exists(), "{name} exists already: choose another name, or use --resume");
        let probe = fs::File::create_new(path).map(drop).and_then(|()| fs::remove_file(path));
        probe.with_context(|| format!("cannot write {name}"))?;
        Ok(Self { path: path.to_owned(), earlier: None, is_ours: false })
    }

    pub fn resume(path: &Path) -> anyhow::Result<(Sitting, Self)> {
        let read = || -> anyhow::Result<_> {
            let mut games = vaandel_records::vgn::Reader::open(path)?;
            let record = games.next().context("there is no game in it")??;
            ensure!(games.next().is_none(), "it holds more than one game");
            let strength = |side: Side| from_player_name(record.tag(side.name())?);
            let computer = Side::ALL.into_iter().find_map(|side| Some((side, strength(side)?)));
            let (side, strength) = computer.context("this is no game against the computer")?;
            let assisted = record.tag(ASSISTED).is_some();
            let sitting = Sitting { game: record.replay()?, side: !side, strength, assisted };
            Ok((sitting, Self { path: path.to_owned(), earlier: Some(record), is_ours: true }))
        };
        read().with_context(|| format!("cannot resume {}", path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, sitting: &Sitting) -> anyhow::Result<()> {
        let mut record = Record::from_game(&sitting.game);
        if let Some(earlier) = &self.earlier {
            for (name, value) in earlier.tags() {
                record.set_tag(name, value);
            }
            // A comment on a move that was taken back goes with it.
            let kept =
                earlier.moves().iter().zip(record.moves()).take_while(|(a, b)| a == b).count();
            for (plies, text) in earlier.comments().filter(|&(plies, _)| plies <= kept) {
                record.add_comment(plies, text);
            }
        }
        record.set_tag((!sitting.side).name(), player_name(sitting.strength));
        if sitting.assisted {
            record.set_tag(ASSISTED, "yes");
        }
        let mut writer = new_file::record_writer(&self.path, Vec::new());
        writer.write(&record)?;
        let bytes = writer.finish()?;
        let written = if self.is_ours {
            new_file::replace(&self.path, &bytes)
        } else {
            // Another program may have taken the name while the player was setting up.
            new_file::create(&self.path).and_then(|mut file| file.write_all(&bytes))
        };
        self.is_ours |= written.is_ok();
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
