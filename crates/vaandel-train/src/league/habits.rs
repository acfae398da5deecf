//! What a regular opponent could learn of a player's setups. In self-play nobody studies them as
//! closely, so they would drift into whatever the beliefs happen to overlook.

use vaandel_rules::{Rank, Setup, Variant};

/// Setups are played mirrored half of the time, so the two wings count as one.
const FOLDED_CELLS: usize = Setup::CELLS / 2;

/// Which ranks stand where, in some setups of one army.
pub struct Habits {
    setups: usize,
    counts: [[u32; Rank::COUNT]; FOLDED_CELLS],
}

fn folded_pieces(setup: &Setup) -> impl Iterator<Item = (usize, Rank)> {
    let fold = |cell: usize| cell / 10 * 5 + (cell % 10).min(9 - cell % 10);
    setup.cells().iter().enumerate().filter_map(move |(cell, rank)| Some((fold(cell), (*rank)?)))
}

impl Habits {
    /// Those of the `setups` that are of `variant`.
    pub fn new<'a>(variant: Variant, setups: impl IntoIterator<Item = &'a Setup>) -> Self {
        let mut habits = Self { setups: 0, counts: [[0; Rank::COUNT]; FOLDED_CELLS] };
        for setup in setups.into_iter().filter(|setup| setup.variant() == variant) {
            habits.setups += 1;
            folded_pieces(setup).for_each(|(cell, rank)| habits.counts[cell][rank.index()] += 1);
        }
        habits
    }

    /// How much `setup`, which is one of those counted, resembles the others. Each piece adds how
    /// much more often they have its rank on its square than shuffles would, as a share of the
    /// latter. For a slight habit that is the nats which it gives away, and unlike a logarithm it
    /// needs no large sample. The mean over the setups is Pearson's χ² divergence from shuffles.
    pub fn predictability(&self, setup: &Setup) -> Option<f32> {
        let (own, others) = (Self::new(setup.variant(), [setup]), self.setups - 1);
        let excess = |(cell, rank): (usize, Rank)| {
            let seen = self.counts[cell][rank.index()] - own.counts[cell][rank.index()];
            let by_chance = (others * setup.variant().count(rank)) as f32 / FOLDED_CELLS as f32;
            seen as f32 / by_chance - 1.0
        };
        (others > 0).then(|| folded_pieces(setup).map(excess).sum())
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::rng::Prng;

    #[test]
    fn only_a_setup_that_recurs_is_predictable() {
        let rng = &mut Prng::seed_from_u64(1);
        for &variant in Variant::ALL {
            let mut cells: Vec<_> = variant.pieces().map(Some).collect();
            cells.resize(Setup::CELLS, None);
            let mut shuffle = || {
                cells.shuffle(rng);
                Setup::new(cells[..].try_into().unwrap()).unwrap()
            };
            let mut setups: Vec<Setup> = (0..2_000).map(|_| shuffle()).collect();
            let habits = Habits::new(variant, &setups);
            let total: f32 = setups.iter().map(|it| habits.predictability(it).unwrap()).sum();
            assert!((total / 2_000.0).abs() < 0.05, "{variant}: {total}");

            let favourite = setups[0];
            assert_eq!(Habits::new(variant, [&favourite]).predictability(&favourite), None);
            setups.extend([favourite.mirrored(); 500]);
            let habits = Habits::new(variant, &setups);
            let [usual, rare] = [0, 1].map(|it| habits.predictability(&setups[it]).unwrap());
            assert!(usual > rare + 10.0, "{variant}: {usual} and {rare}");
        }
    }
}
