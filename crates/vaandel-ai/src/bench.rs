//! Fixed pieces of work for `vaandel bench` and criterion. No part of the stable interface.

use rand::{RngExt, SeedableRng};
use vaandel_brain::net::Kernel;
use vaandel_brain::{Evaluator, Knowledge, Memory};
use vaandel_rules::{Game, MoveList, Rules, Square, Variant, View, World};

use crate::scripted::Random;
use crate::search::{Budget, Search, Selection, Settings};
use crate::{Computer, Level, Player, Prng, Weights, suggest_setup};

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
        let mut evaluator = Evaluator::new(Weights::built_in().brain());
        let (mut openings, mut positions) = (Vec::new(), Vec::new());
        for seed in 0..GAMES {
            // Shuffled setups keep the work of the rules apart from the weights.
            let mut shuffler = Random::new(seed);
            let [red, blue] = [0; 2].map(|_| shuffler.setup(Variant::Classic));
            openings.push(World::new(Rules::TOURNAMENT, &red, &blue).expect("both are Classic"));

            let [red, blue] = [0, 1].map(|side| suggest_setup(Variant::Classic, 2 * seed + side));
            let mut game = Game::new(Rules::TOURNAMENT, &red, &blue).expect("both are Classic");
            let mut player = Computer::level(Level::ALL[3], seed);
            loop {
                let view = game.view(game.position().turn());
                let Some(mv) = player.choose(&view) else { break };
                game.try_play(mv).expect("the computer plays legal moves");
                if view.position().ply().is_multiple_of(11) {
                    let knowledge =
                        Knowledge::new(&mut evaluator, view.position(), Memory::of(&view));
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
        let (mut rng, mut moves, mut done) =
            (Prng::seed_from_u64(seed), MoveList::new(), Done::default());
        for opening in &self.openings {
            let mut world = opening.clone();
            while world.outcome().is_none() {
                world.legal_moves_into(&mut moves);
                world.play_unchecked(moves[rng.random_range(0..moves.len() as u32) as usize]);
                done.add(1, moves.len());
            }
        }
        done
    }

    /// Lists the moves, computes the features and runs the policy, for each position.
    pub fn decisions(&self, simd: bool) -> Done {
        let (mut evaluator, mut done) =
            (Evaluator::new(Weights::built_in().brain()), Done::default());
        evaluator.kernel = if simd { Kernel::Simd } else { Kernel::Scalar };
        for (view, knowledge) in &self.positions {
            let logits =
                evaluator.move_logits(view.position(), view.army(), knowledge, &view.legal_moves());
            let best = logits.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1));
            done.add(1, best.map_or(0, |(index, _)| index));
        }
        done
    }

    /// The mean multiply-adds of one of those decisions, counting a feature's row as one for each unit.
    pub fn multiply_adds(&self) -> u64 {
        let brain = Weights::built_in().brain();
        let mut evaluator = Evaluator::new(brain);
        let count = |(view, knowledge): &(View, Knowledge)| {
            evaluator.move_logits(view.position(), view.army(), knowledge, &view.legal_moves());
            brain.policy.multiply_adds(evaluator.graph())
        };
        (self.positions.iter().map(count).sum::<usize>() / self.positions.len()) as u64
    }

    /// Searches a few of the positions for a fixed number of plies.
    pub fn search(&self, threads: usize) -> Done {
        let (rng, mut done) = (&mut Prng::seed_from_u64(1), Done::default());
        let budget =
            Budget { work: 8_000, nodes: 0, deadline: None, threads, settings: Settings::THOROUGH };
        for (view, _) in self.positions.iter().step_by(self.positions.len().div_ceil(6)) {
            if let Some(mut search) = Search::new(
                Weights::built_in().brain(),
                view,
                Selection { most: 4, also: None },
                budget,
            ) {
                while search.round(rng) {}
                let best = search.root_moves[0].mv;
                done.add(search.work, best.from.index() * Square::COUNT + best.to.index());
            }
        }
        done
    }
}
