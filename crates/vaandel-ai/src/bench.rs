//! Fixed pieces of work for `vaandel bench` and criterion. No part of the stable interface.

use rand::{RngExt, SeedableRng};
use vaandel_brain::net::Kernel;
use vaandel_brain::{Knowledge, Memory, Mind};
use vaandel_rules::{Game, MoveList, Rules, Variant, View, World};

use crate::search::{Budget, Horizon, Search};
use crate::{Computer, Dice, Level, Player, Weights, suggest_setup};

const GAMES: u64 = 4;

/// What a piece of work came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Done {
    /// Plies or decisions.
    pub count: u64,
    /// Changes when any choice in the work does.
    pub checksum: u64,
}

impl Done {
    fn add(&mut self, count: usize, detail: usize) {
        self.count += count as u64;
        self.checksum = (self.checksum ^ detail as u64).wrapping_mul(0x100_0000_01b3);
    }
}

/// Openings and positions from a few seeded Classic games.
pub struct Workload {
    openings: Vec<World>,
    positions: Vec<(View, Knowledge)>,
}

impl Default for Workload {
    fn default() -> Self {
        let mut mind = Mind::new(Weights::built_in().brain());
        let (mut openings, mut positions) = (Vec::new(), Vec::new());
        for seed in 0..GAMES {
            let [red, blue] = [0, 1].map(|side| suggest_setup(Variant::Classic, 2 * seed + side));
            let mut game = Game::new(Rules::TOURNAMENT, &red, &blue).expect("both are Classic");
            let mut player = Computer::level(Level::ALL[3], seed);
            openings.push(game.world().clone());
            loop {
                let view = game.view(game.position().turn());
                let Some(mv) = player.choose(&view) else { break };
                game.try_play(mv).expect("the computer plays legal moves");
                if view.position().ply().is_multiple_of(11) {
                    let knowledge = Knowledge::new(&mut mind, view.position(), Memory::of(&view));
                    positions.push((view, knowledge));
                }
            }
        }
        Self { openings, positions }
    }
}

impl Workload {
    /// Whole random games under tournament rules, listing all legal moves each ply.
    pub fn random_play(&self, seed: u64) -> Done {
        let (mut dice, mut moves, mut done) =
            (Dice::seed_from_u64(seed), MoveList::new(), Done::default());
        for opening in &self.openings {
            let mut world = opening.clone();
            while world.outcome().is_none() {
                world.legal_moves_into(&mut moves);
                world.play_unchecked(moves[dice.random_range(0..moves.len() as u32) as usize]);
                done.add(1, moves.len());
            }
        }
        done
    }

    /// Lists the moves, computes the features and runs the policy, for each position.
    pub fn decisions(&self, simd: bool) -> Done {
        let (mut mind, mut done) = (Mind::new(Weights::built_in().brain()), Done::default());
        mind.kernel = if simd { Kernel::Simd } else { Kernel::Scalar };
        for (view, knowledge) in &self.positions {
            let logits =
                mind.move_logits(view.position(), view.army(), knowledge, &view.legal_moves());
            let best = logits.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1));
            done.add(1, best.map_or(0, |(index, _)| index));
        }
        done
    }

    /// Searches a few of the positions for a fixed number of plies.
    pub fn search(&self, threads: usize) -> Done {
        let (dice, mut done) = (&mut Dice::seed_from_u64(1), Done::default());
        let budget = Budget { work: 8_000, deadline: None, threads, horizon: Horizon::Far };
        for (view, _) in self.positions.iter().step_by(self.positions.len().div_ceil(6)) {
            if let Some(mut search) =
                Search::new(Weights::built_in().brain(), view, (4, None), budget, dice)
            {
                while search.round(dice) {}
                let best = search.trials[0].mv;
                done.add(search.work, best.from.index() * 100 + best.to.index());
            }
        }
        done
    }
}
