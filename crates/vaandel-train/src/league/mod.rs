//! The second stage: self-play in a league.

mod curve;
mod game;
mod pairing;
mod schedule;

use std::time::Instant;

use anyhow::Result;
use curve::Stretch;
use game::Lessons;
use pairing::League;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use schedule::Schedule;
use vaandel_rules::{Game, Setup};

use crate::corpus::Corpus;
use crate::dice::dice;
use crate::imitation;
use crate::progress::bar;
use crate::student::{Student, read_brain, write_brain};
use crate::train::Recipe;

/// Games played with one set of weights before learning from them.
const ROUND: u64 = 128;
/// The latest checkpoints that stay in the league.
const ELDERS: u64 = 16;

/// Plays until `student` has had all the games of `recipe`.
pub fn run(student: &mut Student, recipe: &Recipe, corpus: &Corpus) -> Result<()> {
    let stretch_games = recipe.checkpoint_every.next_multiple_of(ROUND);
    let elder = |games: u64| recipe.out.join(format!("after-{games}.safetensors"));
    let saved = (1..=student.games / stretch_games)
        .rev()
        .take(ELDERS as usize)
        .map(|it| elder(it * stretch_games));
    let mut elders = saved
        .filter(|path| path.exists())
        .map(|path| read_brain(&path))
        .collect::<Result<Vec<_>>>()?;
    elders.reverse();
    let mut league = League::new(read_brain(&recipe.founder())?, elders, &corpus.setups);

    let progress = bar("self-play", recipe.games).with_position(student.games);
    progress.reset_eta();
    while student.games < recipe.games {
        let (mut stretch, start) = (Stretch::default(), Instant::now());
        let end = (student.games + 1).next_multiple_of(stretch_games).min(recipe.games);
        while student.games < end {
            round(student, &league, recipe, corpus, &mut stretch);
            progress.set_position(student.games);
        }
        write_brain(&elder(student.games), &student.brain)?;
        recipe.save(student)?;
        let figures = stretch.write(
            &recipe.out.join("curve.csv"),
            student.games,
            start.elapsed().as_secs_f32(),
        )?;
        progress.suspend(|| eprintln!("{figures}"));
        if league.elders.len() as u64 == ELDERS {
            league.elders.remove(0);
        }
        league.elders.push(student.brain.clone());
    }
    progress.finish_and_clear();
    Ok(())
}

fn round(
    student: &mut Student,
    league: &League,
    recipe: &Recipe,
    corpus: &Corpus,
    stretch: &mut Stretch,
) {
    let Student { brain, policy, value, belief, setup, games } = student;
    let schedule = Schedule::at(*games, recipe.warm_up, recipe.games);
    let play = |index: u64| game::play(brain, league, &schedule, &mut dice(recipe.seed, 2, index));
    let played: Vec<_> = (*games..*games + ROUND).into_par_iter().map(play).collect();
    let mut lessons = Lessons::default();
    for (game, report) in played {
        lessons.append(game);
        stretch.add(&report);
    }
    let dice = &mut dice(recipe.seed, 3, *games);
    *games += ROUND;

    // Beliefs have to hold for people too, so they go on learning from both.
    let people: Vec<&Game> = corpus.training.sample(dice, 2 * ROUND as usize).collect();
    let spacing = |setup: &Setup| 3 * corpus.spacing(setup);
    lessons.armies.append(imitation::armies(brain, &people, spacing, dice));
    stretch.belief_loss.add(belief.learn(
        &mut brain.belief,
        &lessons.armies,
        schedule.belief,
        dice,
    ));
    stretch.value_error.add(value.learn(&mut brain.value, &lessons.values, schedule.value, dice));
    if let Some(pace) = schedule.policy {
        stretch.entropy.add(policy.learn(&mut brain.policy, &lessons.moves, pace, dice));
    }
    if let Some(pace) = schedule.setup {
        setup.learn(&mut brain.setup, &lessons.placements, pace, dice);
    }
}
