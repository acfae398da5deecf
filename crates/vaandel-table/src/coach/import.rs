//! Taking in games that were played elsewhere.

use vaandel_records::{Entry, Importer, Limits};

use crate::api::coach::{Import, ImportedGame, ReadFailure, ReplaySummary};
use crate::secret;

/// One request stops after this many games and faults, or once it has this many bytes to store.
const PAGE_ENTRIES: usize = 500;
const PAGE_BYTES: usize = 4 << 20;
const MAX_NAME_LENGTH: usize = 200;

/// The part of a file that one request takes.
#[derive(Default)]
pub struct ImportPage {
    pub reply: Import,
    /// Each game's id and its `.vgn`.
    pub records: Vec<(String, String)>,
    pub bytes: usize,
}

impl ImportPage {
    /// Reads on from the first `skip` games and faults.
    pub fn read(name: Option<&str>, file: &[u8], skip: usize, max_plies: usize) -> Self {
        let name: String = name.unwrap_or("upload").chars().take(MAX_NAME_LENGTH).collect();
        let importer = Importer::new().limits(Limits::upload().plies(max_plies));
        let (mut page, mut seen) = (Self::default(), 0_usize);
        let next = importer.read_bytes(&name, file, |entry| {
            match seen.checked_sub(skip) {
                Some(taken) if taken >= PAGE_ENTRIES || page.bytes >= PAGE_BYTES => {
                    return Err(seen);
                }
                Some(_) => page.add(entry),
                None => {}
            }
            seen += 1;
            Ok(())
        });
        page.reply.next = next.err();
        page
    }

    fn add(&mut self, entry: Entry) {
        let source = entry.source.to_string();
        match entry.record.and_then(|record| Ok((record.replay()?, record))) {
            Ok((game, record)) => {
                let text = record.to_string();
                let id = secret::id_after(&text);
                let summary = ReplaySummary::new(id.clone(), &record, &game);
                self.reply.games.push(ImportedGame { summary, source });
                self.bytes += text.len();
                self.records.push((id, text));
            }
            Err(error) => self.reply.failures.push(ReadFailure::new(source, &error)),
        }
    }
}
