const MIB: u64 = 1 << 20;

/// How much a reader accepts. Beyond a limit it stops with an [`Error`](crate::Error) that names it.
///
/// | Limit | [`default`](Self::default) | [`upload`](Self::upload) |
/// |---|---|---|
/// | Text of one game | 4 MiB | 1 MiB |
/// | Plies in one game | 100,000 | 20,000 |
/// | Unpacked from one file | 2 GiB | 64 MiB |
/// | Archives inside one another | 3 | 3 |
/// | Games in one file | any | 5,000 |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) game_bytes: u64,
    pub(crate) plies: usize,
    pub(crate) unpacked_bytes: u64,
    pub(crate) nesting: usize,
    pub(crate) games: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            game_bytes: 4 * MIB,
            plies: 100_000,
            unpacked_bytes: 2048 * MIB,
            nesting: 3,
            games: u64::MAX,
        }
    }
}

impl Limits {
    /// Tighter limits, for a file that a stranger sent to a server.
    pub fn upload() -> Self {
        Self { game_bytes: MIB, plies: 20_000, unpacked_bytes: 64 * MIB, nesting: 3, games: 5_000 }
    }

    /// Sets how many bytes of text one game may take.
    #[must_use]
    pub fn game_bytes(self, game_bytes: u64) -> Self {
        Self { game_bytes, ..self }
    }

    /// Sets how many plies one game may have.
    #[must_use]
    pub fn plies(self, plies: usize) -> Self {
        Self { plies, ..self }
    }

    /// Sets how many bytes may be unpacked from one file, all its archives together.
    #[must_use]
    pub fn unpacked_bytes(self, unpacked_bytes: u64) -> Self {
        Self { unpacked_bytes, ..self }
    }

    /// Sets how many archives may lie inside one another. A gzipped file in a zip makes two.
    #[must_use]
    pub fn nesting(self, nesting: usize) -> Self {
        Self { nesting, ..self }
    }

    /// Sets how many games one file may hold, faulty ones included.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }
}
