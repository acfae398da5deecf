//! The search: try the policy's best moves in many imagined worlds, and drop the ones that fall behind.

mod candidates;
mod herding;
mod lazy_policy;
mod rollout;
mod root_move;
mod settings;
mod tactics;
mod worlds;

use std::sync::atomic::{AtomicUsize, Ordering};

pub(crate) use candidates::Selection;
use herding::Herding;
use rand::RngExt;
use rollout::Simulator;
pub(crate) use root_move::RootMove;
pub(crate) use settings::Settings;
pub use tactics::is_chased_without_end;
use vaandel_brain::{Brain, Knowledge, Memory, Value};
use vaandel_rules::{Move, View, World};
use web_time::Instant;
pub(crate) use worlds::Worlds;

use crate::Prng;

/// Forced lines get this many nodes for each ply of rollouts. Few positions need them.
pub(crate) const NODES_PER_PLY: usize = 6;
const MOST_CANDIDATES: usize = 8;
/// A move is dropped when even this many standard errors would not put it noticeably ahead.
const PRUNING_ERRORS: f32 = 1.2;
const NOTICEABLE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Plies to simulate.
    pub(crate) work: usize,
    /// Positions to visit in search of forced lines.
    pub(crate) nodes: usize,
    pub(crate) deadline: Option<Instant>,
    pub(crate) threads: usize,
    pub(crate) settings: Settings,
}

pub(crate) struct Search<'a> {
    /// One for each thread.
    simulators: Vec<Simulator<'a>>,
    knowledge: Knowledge,
    worlds: Worlds<'a>,
    /// The moves still in the running, best first.
    pub(crate) root_moves: Vec<RootMove>,
    budget: Budget,
    /// Plies simulated so far.
    pub(crate) work: usize,
}

impl<'a> Search<'a> {
    /// `None` when there is no move.
    pub(crate) fn new(
        brain: &'a Brain,
        view: &'a View,
        selection: Selection,
        budget: Budget,
    ) -> Option<Self> {
        view.legal_moves().first()?;
        let mut simulators: Vec<_> = (0..budget.threads).map(|_| Simulator::new(brain)).collect();
        let evaluator = &mut simulators[0].evaluator;
        let knowledge = Knowledge::new(evaluator, view.position(), Memory::of(view));
        let root_moves = candidates::select(evaluator, (view, &knowledge), selection, budget.nodes);
        let worlds = Worlds::new(evaluator, view, &knowledge);
        Some(Self { simulators, knowledge, worlds, root_moves, budget, work: 0 })
    }

    /// Tries every candidate in some more worlds, and sorts them. False when the budget is spent.
    pub(crate) fn round(&mut self, rng: &mut Prng) -> bool {
        let settings = self.budget.settings;
        let plies = settings.plies();
        let affordable =
            self.budget.work.saturating_sub(self.work).div_ceil(self.root_moves.len() * plies);
        // Late rounds have few candidates, and more worlds keep the threads busy.
        let wanted = settings.worlds_per_round.max(self.root_moves[0].results.len() / 4);
        let wanted = wanted.min(affordable).min(256);
        let worlds: Vec<(World, u64)> = (0..wanted)
            .map_while(|_| {
                Some((self.worlds.draw(&mut self.simulators[0].evaluator, rng)?, rng.random()))
            })
            .collect();
        let results = self.roll_out(&worlds);
        // A world counts only if every candidate got through it in time.
        let finished = results.chunks_exact(self.root_moves.len());
        let complete = wanted > 0 && finished.len() == wanted;
        for results in finished {
            self.root_moves
                .iter_mut()
                .zip(results)
                .for_each(|(root_move, &result)| root_move.results.push(result));
        }
        self.work += results.len() * plies;
        let stakes = self.stakes();
        let merit =
            |root_move: &RootMove| root_move.advantage(&self.root_moves[0], stakes, &settings).mean;
        let merits: Vec<f32> = self.root_moves.iter().map(merit).collect();
        let mut ranked: Vec<(f32, RootMove)> =
            merits.into_iter().zip(self.root_moves.drain(..)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.root_moves.extend(ranked.into_iter().map(|(_, root_move)| root_move));
        complete
    }

    /// Every candidate in each of `worlds` in turn, as far as the deadline allows.
    fn roll_out(&mut self, worlds: &[(World, u64)]) -> Vec<Value> {
        let (root_moves, knowledge) = (&self.root_moves, &self.knowledge);
        let Budget { deadline, settings, .. } = self.budget;
        let next = AtomicUsize::new(0);
        let work = |simulator: &mut Simulator<'_>| {
            let mut done = Vec::new();
            while deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let job = next.fetch_add(1, Ordering::Relaxed);
                let Some((world, seed)) = worlds.get(job / root_moves.len()) else { break };
                let first = root_moves[job % root_moves.len()].mv;
                done.push((job, simulator.rollout(world, knowledge, first, *seed, &settings)));
            }
            done
        };
        let (own, others) = self.simulators.split_at_mut(1);
        let mut done = std::thread::scope(|scope| {
            let helpers: Vec<_> =
                others.iter_mut().map(|simulator| scope.spawn(|| work(simulator))).collect();
            let mut done = work(&mut own[0]);
            for helper in helpers {
                done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            done
        });
        done.sort_unstable_by_key(|&(job, _)| job);
        done.into_iter().map(|(_, result)| result).collect()
    }

    fn stakes(&self) -> f32 {
        self.root_moves[0].mean().stakes()
    }

    fn drop_hopeless(&mut self) {
        let stakes = self.stakes();
        let rivals = self.root_moves.split_off(1);
        for rival in rivals {
            let gap = rival.advantage(&self.root_moves[0], stakes, &self.budget.settings);
            if gap.mean + PRUNING_ERRORS * gap.error > NOTICEABLE {
                self.root_moves.push(rival);
            }
        }
    }
}

/// Searches until one move is left or the budget is spent.
pub(crate) fn best_move(
    brain: &Brain,
    view: &View,
    budget: Budget,
    rng: &mut Prng,
) -> Option<Move> {
    if let Some(mv) = Herding::of(brain, view).and_then(|it| it.best_move(budget.nodes, rng)) {
        return Some(mv);
    }
    let mut search =
        Search::new(brain, view, Selection { most: MOST_CANDIDATES, also: None }, budget)?;
    while search.root_moves.len() > 1 && search.round(rng) {
        search.drop_hopeless();
    }
    Some(search.root_moves[0].mv)
}
