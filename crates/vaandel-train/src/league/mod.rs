//! Reinforcement learning: self-play in a league, or play against one fixed opponent.

mod adversary;
mod curve;
mod game;
mod habits;
mod opponents;
mod pairing;
mod returns;
mod schedule;
mod setups;

use std::time::Instant;

use anyhow::Result;
use curve::Stretch;
use game::Experience;
use opponents::League;
use pairing::Pairing;
use rayon::prelude::*;
use schedule::Schedule;
use vaandel_brain::{Brain, CONTEMPT};
use vaandel_rules::Variant;

use crate::corpus::Corpus;
use crate::files::{read_brain, write_brain};
use crate::imitation;
use crate::progress::bar;
use crate::rng::{Phase, stream};
use crate::run::Run;
use crate::student::Student;

/// Games played with one set of weights before learning from them.
const ROUND: u64 = 128;
/// The latest checkpoints that stay in the league.
const SNAPSHOTS: usize = 16;

/// Whom the student plays.
pub enum Opposition {
    /// The league, with these weights in it too.
    League { rivals: Vec<Brain> },
    /// Only the founder, which makes the student a best response to it.
    Founder(Variant),
}

struct Training<'a> {
    run: &'a Run,
    corpus: &'a Corpus,
    league: League,
    /// The army of a best response.
    exploits: Option<Variant>,
}

/// Plays until `student` has had `games` games.
pub fn train(
    student: &mut Student,
    games: u64,
    opposition: Opposition,
    (run, corpus): (&Run, &Corpus),
) -> Result<()> {
    let stretch_games = run.checkpoint_every.next_multiple_of(ROUND);
    let latest = student.games / stretch_games;
    let saved = (latest.saturating_sub(SNAPSHOTS as u64) + 1..=latest)
        .map(|stretch| run.snapshot(stretch * stretch_games));
    let snapshots =
        saved.filter(|path| path.exists()).map(|path| read_brain(&path)).collect::<Result<_>>()?;
    let (rivals, exploits) = match opposition {
        Opposition::League { rivals } => (rivals, None),
        Opposition::Founder(variant) => (Vec::new(), Some(variant)),
    };
    let league = League { founder: read_brain(&run.founder())?, snapshots, rivals };
    let mut training = Training { run, corpus, league, exploits };

    let progress = bar("self-play", games).with_position(student.games);
    progress.reset_eta();
    while student.games < games {
        let (mut stretch, start) = (Stretch::default(), Instant::now());
        let end = (student.games + 1).next_multiple_of(stretch_games).min(games);
        while student.games < end {
            training.round(student, &mut stretch);
            progress.set_position(student.games);
        }
        let snapshot = student.averaged();
        write_brain(&run.snapshot(student.games), &snapshot)?;
        run.save(student)?;
        let figures = stretch.write(&run.curve(), student.games, start.elapsed().as_secs_f32())?;
        progress.suspend(|| eprintln!("{figures}"));
        let snapshots = &mut training.league.snapshots;
        snapshots.push(snapshot);
        snapshots.drain(..snapshots.len().saturating_sub(SNAPSHOTS));
    }
    progress.finish_and_clear();
    Ok(())
}

impl Training<'_> {
    fn round(&self, student: &mut Student, stretch: &mut Stretch) {
        let Self { run, corpus, league, exploits } = self;
        let Student { brain, policy, value, belief, setup, games } = student;
        // A best response plays for the score alone.
        let contempt = if exploits.is_some() { 0.0 } else { CONTEMPT };
        let schedule = Schedule::at(*games, run.warm_up, contempt);
        let play = |index: u64| {
            let rng = &mut stream(run.seed, Phase::Playing, index);
            let pairing = match exploits {
                Some(variant) => Pairing::against(brain, &league.founder, *variant, rng),
                None => Pairing::in_league(brain, league, corpus, rng),
            };
            game::play(brain, pairing, &schedule, rng)
        };
        let played: Vec<_> = (*games..*games + ROUND).into_par_iter().map(play).collect();
        let mut experience = Experience::default();
        for (game, report) in played {
            experience.append(game);
            stretch.add(&report);
        }

        let rng = &mut stream(run.seed, Phase::Learning, *games);
        experience.armies.append(imitation::refresher(brain, corpus, rng));
        let loss = belief.learn(&mut brain.belief, &experience.armies, schedule.belief, rng);
        stretch.belief_loss.add(loss);
        let loss = value.learn(&mut brain.value, &experience.values, schedule.value, rng);
        stretch.value_error.add(loss);
        if let Some(descent) = schedule.policy {
            policy.learn(&mut brain.policy, &experience.moves, descent, rng);
        }
        stretch.sealed.extend(setups::sealed_share(&experience.setups));
        stretch.predictability.extend(setups::predictability(&experience.setups, Variant::Classic));
        if let Some(descent) = schedule.setup {
            let choices = match exploits {
                // A best response need not keep its setups varied.
                Some(_) => setups::choices(&experience.setups, &league.founder, 1.0),
                None => {
                    setups::charge_for_habits(&mut experience.setups);
                    // A fixed anchor would leave a best response the gain of straying from it.
                    let anchor = league.snapshots.last().unwrap_or(&league.founder);
                    setups::choices(&experience.setups, anchor, setups::LOOSENING)
                }
            };
            stretch.setup_entropy.add(setup.learn(&mut brain.setup, &choices, descent, rng));
        }
        student.finish_round(ROUND);
    }
}
