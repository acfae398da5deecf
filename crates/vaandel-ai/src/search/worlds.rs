//! Imagining whole enemy armies that fit the beliefs.

use rand::RngExt;
use vaandel_brain::{Knowledge, Unshown};
use vaandel_rules::{PieceId, Rank, View, World};

use crate::Dice;

/// A little weight on every possible rank, since some opponents are like none seen in training.
const DOUBT: f32 = 0.003;
const SWAPS_PER_PIECE: usize = 12;
const SETTLING_DRAWS: usize = 4;
/// A world in which the enemy cannot move is drawn again, this many times at most.
const MOST_TRIES: usize = 20;

/// Deals the unshown ranks out, and swaps them by Metropolis's rule. So every world has the right
/// counts, and none has a bomb or the flag on a piece that moved.
pub(crate) struct Worlds<'a> {
    view: &'a View,
    pieces: Vec<(PieceId, [f32; 12])>,
    ranks: Vec<Rank>,
}

impl<'a> Worlds<'a> {
    pub(crate) fn new(view: &'a View, knowledge: &Knowledge, dice: &mut Dice) -> Self {
        let position = view.position();
        let unshown = Unshown::new(position, knowledge.memory(), !view.side());
        let mut pieces: Vec<_> = unshown.pieces().collect();
        let copies = |rank: Rank| std::iter::repeat_n(rank, unshown.counts()[rank.index()].into());
        let mut ranks: Vec<Rank> = Rank::ALL.into_iter().flat_map(copies).collect();
        // The first deal is a possible one: what cannot move goes to pieces that have not.
        pieces.sort_by_key(|&(square, _)| position.moved().contains(square));
        ranks.sort_by_key(|rank| rank.is_movable());
        let weigh = |(square, piece)| {
            let (possible, chances) =
                (unshown.possible(position, square), knowledge.chances(piece));
            (piece, std::array::from_fn(|rank| possible[rank] * (chances[rank] + DOUBT)))
        };
        let mut worlds = Self { view, pieces: pieces.into_iter().map(weigh).collect(), ranks };
        (0..SETTLING_DRAWS).for_each(|_| worlds.shuffle(dice));
        worlds
    }

    fn shuffle(&mut self, dice: &mut Dice) {
        let count = self.pieces.len();
        for a in (0..count).cycle().take(count * SWAPS_PER_PIECE) {
            let b = dice.random_range(0..count);
            let weight =
                |piece: usize, holder: usize| self.pieces[piece].1[self.ranks[holder].index()];
            let (swapped, kept) = (weight(a, b) * weight(b, a), weight(a, a) * weight(b, b));
            if swapped > dice.random::<f32>() * kept {
                self.ranks.swap(a, b);
            }
        }
    }

    /// The next world. `None` only when a referee's reports allow no army at all.
    pub(crate) fn draw(&mut self, dice: &mut Dice) -> Option<World> {
        (0..MOST_TRIES).find_map(|_| {
            self.shuffle(dice);
            let mut by_slot = [Rank::Flag; 40];
            for ((piece, _), &rank) in self.pieces.iter().zip(&self.ranks) {
                by_slot[piece.slot()] = rank;
            }
            let world = self.view.imagine(|piece| by_slot[piece.slot()]).ok()?;
            (world.outcome() == self.view.outcome()).then_some(world)
        })
    }
}
