//! The search: try the policy's best moves in many imagined worlds, and drop the ones that fall behind.

mod rollout;
mod trial;
mod worlds;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use rand::RngExt;
pub(crate) use rollout::Horizon;
use rollout::rollout;
pub(crate) use trial::Trial;
use vaandel_brain::{Appraisal, Brain, Knowledge, Memory, Mind, softmax};
use vaandel_rules::{Move, View, World};
pub(crate) use worlds::Worlds;

use crate::Dice;

const MOST_CANDIDATES: usize = 8;
/// A move that the policy likes less than this, beside its favourite, is not tried.
const LEAST_CHANCE: f32 = 0.002;
const WORLDS_PER_ROUND: usize = 8;
/// A move is dropped when even this many standard errors would not put it noticeably ahead.
const HOPE: f32 = 1.2;
const NOTICEABLE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Plies to simulate.
    pub(crate) work: usize,
    pub(crate) deadline: Option<Instant>,
    pub(crate) threads: usize,
    pub(crate) horizon: Horizon,
}

pub(crate) struct Search<'a> {
    /// One for each thread.
    minds: Vec<Mind<'a>>,
    knowledge: Knowledge,
    worlds: Worlds<'a>,
    /// The moves still in the running, best first.
    pub(crate) trials: Vec<Trial>,
    budget: Budget,
    /// Plies simulated so far.
    pub(crate) work: usize,
}

impl<'a> Search<'a> {
    /// Picks at most `most` candidates, and `also` if it is legal. `None` when there is no move.
    pub(crate) fn new(
        brain: &'a Brain,
        view: &'a View,
        (most, also): (usize, Option<Move>),
        budget: Budget,
        dice: &mut Dice,
    ) -> Option<Self> {
        let (position, legal) = (view.position(), view.legal_moves());
        legal.first()?;
        let mut minds: Vec<Mind<'_>> = (0..budget.threads).map(|_| Mind::new(brain)).collect();
        let knowledge = Knowledge::new(&mut minds[0], position, Memory::of(view));
        let mut proper = legal.clone();
        knowledge.memory().restrain(position, &mut proper);
        let chances = minds[0].move_logits(position, view.army(), &knowledge, &legal);
        for (logit, _) in chances.iter_mut().zip(&legal).filter(|(_, mv)| !proper.contains(mv)) {
            *logit = f32::NEG_INFINITY;
        }
        softmax(chances);
        let trial = |(&mv, chance): (&Move, &f32)| Trial {
            mv,
            log_chance: chance.ln(),
            results: Vec::new(),
        };
        let mut trials: Vec<Trial> = legal.iter().zip(&*chances).map(trial).collect();
        trials.sort_by(|a, b| b.log_chance.total_cmp(&a.log_chance));
        let floor = trials[0].log_chance + LEAST_CHANCE.ln();
        let count = trials.iter().take(most).take_while(|trial| trial.log_chance >= floor).count();
        let others = trials.split_off(count.max(1));
        trials.extend(others.into_iter().filter(|trial| Some(trial.mv) == also));
        let worlds = Worlds::new(view, &knowledge, dice);
        Some(Self { minds, knowledge, worlds, trials, budget, work: 0 })
    }

    /// Tries every candidate in some more worlds, and sorts them. False when the budget is spent.
    pub(crate) fn round(&mut self, dice: &mut Dice) -> bool {
        let plies = self.budget.horizon.plies();
        let affordable =
            self.budget.work.saturating_sub(self.work).div_ceil(self.trials.len() * plies);
        // Late rounds have few candidates, and more worlds keep the threads busy.
        let wanted =
            WORLDS_PER_ROUND.max(self.trials[0].results.len() / 4).min(affordable).min(256);
        let worlds: Vec<(World, u64)> =
            (0..wanted).map_while(|_| Some((self.worlds.draw(dice)?, dice.random()))).collect();
        let results = self.roll_out(&worlds);
        // A world counts only if every candidate got through it in time.
        let finished = results.chunks_exact(self.trials.len());
        let complete = wanted > 0 && finished.len() == wanted;
        for results in finished {
            self.trials
                .iter_mut()
                .zip(results)
                .for_each(|(trial, &result)| trial.results.push(result));
        }
        self.work += results.len() * plies;
        let stakes = self.stakes();
        let merit = |trial: &Trial| trial.advantage(&self.trials[0], stakes).mean;
        let merits: Vec<f32> = self.trials.iter().map(merit).collect();
        let mut ranked: Vec<(f32, Trial)> = merits.into_iter().zip(self.trials.drain(..)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.trials.extend(ranked.into_iter().map(|(_, trial)| trial));
        complete
    }

    /// Every candidate in each of `worlds` in turn, as far as the deadline allows.
    fn roll_out(&mut self, worlds: &[(World, u64)]) -> Vec<Appraisal> {
        let (trials, knowledge) = (&self.trials, &self.knowledge);
        let Budget { deadline, horizon, .. } = self.budget;
        let next = AtomicUsize::new(0);
        let work = |mind: &mut Mind<'_>| {
            let mut done = Vec::new();
            while deadline.is_none_or(|deadline| Instant::now() < deadline) {
                let job = next.fetch_add(1, Ordering::Relaxed);
                let Some((world, luck)) = worlds.get(job / trials.len()) else { break };
                let first = trials[job % trials.len()].mv;
                done.push((job, rollout(mind, world, knowledge, first, *luck, horizon)));
            }
            done
        };
        let (own, others) = self.minds.split_at_mut(1);
        let mut done = std::thread::scope(|scope| {
            let helpers: Vec<_> =
                others.iter_mut().map(|mind| scope.spawn(|| work(mind))).collect();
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
        self.trials[0].mean().stakes()
    }

    fn drop_hopeless(&mut self) {
        let stakes = self.stakes();
        let rivals = self.trials.split_off(1);
        for rival in rivals {
            let gap = rival.advantage(&self.trials[0], stakes);
            if gap.mean + HOPE * gap.error > NOTICEABLE {
                self.trials.push(rival);
            }
        }
    }
}

/// Searches until one move is left or the budget is spent.
pub(crate) fn best_move(
    brain: &Brain,
    view: &View,
    budget: Budget,
    dice: &mut Dice,
) -> Option<Move> {
    let mut search = Search::new(brain, view, (MOST_CANDIDATES, None), budget, dice)?;
    while search.trials.len() > 1 && search.round(dice) {
        search.drop_hopeless();
    }
    Some(search.trials[0].mv)
}
