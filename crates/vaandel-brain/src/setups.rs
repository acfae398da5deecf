//! The setup model: it fills the forty squares one by one, from the back row forward.

use rand::{Rng, RngExt};
use vaandel_rules::{Bitboard, Rank, Setup, Side, Variant};

use crate::features::{VARIANTS, coarse, features, variant_index};
use crate::net::{Inputs, NO_PARENT, Role};
use crate::{Evaluator, draw, softmax};

/// What a square can get: one of the twelve ranks, or nothing.
pub const SETUP_CHOICES: usize = Rank::COUNT + 1;
const NOTHING: usize = Rank::COUNT;

features! {
    /// Small army × the cell to fill.
    SLOT: [2, Setup::CELLS],
    /// The variant.
    VARIANT: [VARIANTS],
    /// A choice × how often it is still to be made.
    LEFT: [SETUP_CHOICES, 10],
    /// A piece placed earlier: rows behind × columns aside × rank.
    PLACED: [4, 19, Rank::COUNT],
    /// This cell's row × the cell beside or behind it × what stands there.
    TOUCHING: [4, 2, SETUP_CHOICES],
    /// The flag's cell, once it is placed.
    FLAG: [Setup::CELLS],
}

/// A setup in the making.
#[derive(Clone, Debug)]
pub struct SetupDraft {
    variant: Variant,
    cells: [Option<Rank>; Setup::CELLS],
    filled: usize,
    left: [usize; SETUP_CHOICES],
}

impl SetupDraft {
    /// No square filled yet.
    pub fn new(variant: Variant) -> Self {
        let empty = Setup::CELLS - variant.pieces().count();
        let left =
            std::array::from_fn(|it| Rank::ALL.get(it).map_or(empty, |&rank| variant.count(rank)));
        Self { variant, cells: [None; Setup::CELLS], filled: 0, left }
    }

    /// The choices that make `setup`, in order.
    pub fn choices(setup: &Setup) -> impl Iterator<Item = usize> + '_ {
        setup.cells().iter().rev().map(|cell| cell.map_or(NOTHING, Rank::index))
    }

    /// Fills the next square.
    pub fn choose(&mut self, choice: usize) {
        self.cells[Setup::CELLS - 1 - self.filled] = Rank::ALL.get(choice).copied();
        self.left[choice] -= 1;
        self.filled += 1;
    }

    /// What is added to the network's outputs: an untrained one then shuffles the army.
    pub fn prior(&self) -> [f32; SETUP_CHOICES] {
        self.left.map(|count| (count as f32).ln())
    }

    /// Writes the graph for the next square.
    pub fn encode(&self, inputs: &mut Inputs) {
        let slot = Setup::CELLS - 1 - self.filled;
        let (row, column) = (slot / 10, slot % 10);
        inputs.clear();
        inputs.add(SLOT.at([(self.variant != Variant::Classic).into(), slot]));
        inputs.add(VARIANT.at([variant_index(self.variant)]));
        for (choice, &count) in self.left.iter().enumerate() {
            inputs.add(LEFT.at([choice, coarse(count)]));
        }
        for (other, rank) in
            self.cells.iter().enumerate().filter_map(|(at, rank)| Some((at, (*rank)?)))
        {
            inputs.add(PLACED.at([other / 10 - row, other % 10 + 9 - column, rank.index()]));
            inputs.add_if(rank == Rank::Flag, FLAG.at([other]));
        }
        for (index, other) in [(column < 9).then_some(slot + 1), (row < 3).then_some(slot + 10)]
            .into_iter()
            .enumerate()
        {
            if let Some(other) = other {
                inputs.add(TOUCHING.at([
                    row,
                    index,
                    self.cells[other].map_or(NOTHING, Rank::index),
                ]));
            }
        }
        inputs.close(Role::Output, NO_PARENT);
    }
}

/// Whether bombs stand all round the flag.
pub fn is_sealed(setup: &Setup) -> bool {
    let of = |wanted: Rank| -> Bitboard {
        setup.pieces(Side::Red).filter(|&(_, rank)| rank == wanted).map(|(at, _)| at).collect()
    };
    !of(Rank::Flag).neighbours().meets(!of(Rank::Bomb))
}

/// Whether the two highest pieces, and three in four of all movable ones, can leave home.
fn is_open(setup: &Setup) -> bool {
    let movable = || setup.pieces(Side::Red).filter(|(_, rank)| rank.is_movable());
    let fixed: Bitboard =
        setup.pieces(Side::Red).filter(|(_, rank)| !rank.is_movable()).map(|(at, _)| at).collect();
    let mut outside: Bitboard = Bitboard::LAND.filter(|square| square.row() >= 4).collect();
    while outside.neighbours().meets(!outside & !fixed) {
        outside |= outside.neighbours() & !fixed;
    }
    let trapped = || movable().filter(|&(square, _)| !outside.contains(square));
    trapped().count() * 4 <= movable().count() && trapped().all(|(_, rank)| rank < Rank::General)
}

/// `setup` or its mirror image, so that neither wing is a habit.
pub fn either_way_round(setup: Setup, rng: &mut impl Rng) -> Setup {
    if rng.random() { setup } else { setup.mirrored() }
}

impl Evaluator<'_> {
    /// Draws a setup that is not walled in.
    pub fn draw_setup(&mut self, variant: Variant, rng: &mut impl Rng) -> Setup {
        self.draw_varied_setup(variant, 1.0, rng)
    }

    /// As [`Self::draw_setup`], but with more variety the further `temperature` is above 1.
    pub fn draw_varied_setup(
        &mut self,
        variant: Variant,
        temperature: f32,
        rng: &mut impl Rng,
    ) -> Setup {
        either_way_round(self.draw_unmirrored_setup(variant, temperature, rng), rng)
    }

    /// As [`Self::draw_varied_setup`], but just as the network made it.
    pub fn draw_unmirrored_setup(
        &mut self,
        variant: Variant,
        temperature: f32,
        rng: &mut impl Rng,
    ) -> Setup {
        loop {
            let mut draft = SetupDraft::new(variant);
            for _ in 0..Setup::CELLS {
                let mut chances = self.setup_chances(&draft);
                if temperature > 1.0 {
                    chances = chances.map(|chance| chance.ln() / temperature);
                    softmax(&mut chances);
                }
                draft.choose(draw(&chances, rng));
            }
            let setup = Setup::new(draft.cells).expect("every piece was placed once");
            if is_open(&setup) {
                return setup;
            }
        }
    }
}
