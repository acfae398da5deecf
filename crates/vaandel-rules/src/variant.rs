use crate::Rank;
use crate::parse_error::named;

/// The army that both players have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Forty pieces.
    #[default]
    Classic,
    /// Eight pieces.
    Barrage,
    /// Ten pieces.
    Duel,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Classic, Self::Barrage, Self::Duel];

    /// `classic`, `barrage` or `duel`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Barrage => "barrage",
            Self::Duel => "duel",
        }
    }

    /// How many pieces of `rank` one army has.
    pub const fn count(self, rank: Rank) -> usize {
        self.counts()[rank.index()] as usize
    }

    /// One army, piece by piece, in the order of [`Rank::index`].
    pub fn pieces(self) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank)))
    }

    pub(crate) const fn counts(self) -> [u8; Rank::COUNT] {
        match self {
            Self::Classic => [1, 1, 8, 5, 4, 4, 4, 3, 2, 1, 1, 6],
            Self::Barrage => [1, 1, 2, 1, 0, 0, 0, 0, 0, 1, 1, 1],
            Self::Duel => [1, 1, 2, 2, 0, 0, 0, 0, 0, 1, 1, 2],
        }
    }
}

named!(Variant, "a variant (classic, barrage or duel)");
