//! Playing one training game, and drawing the lessons from it.

use std::ops::Range;

use rand::RngExt;
use vaandel_brain::net::Inputs;
use vaandel_brain::{
    Appraisal, Brain, Knowledge, MARGIN_DISCOUNT, Memory, Mind, draw, margin_reward, softmax,
};
use vaandel_rules::{Side, Variant, World};

use super::pairing::{League, Pairing, Rival};
use super::schedule::Schedule;
use crate::dice::Dice;
use crate::examples;
use crate::learning::Batch;
use crate::learning::targets::{Placed, Reinforced, Unmasked, Valued};

/// The share of positions that the value network learns from; neighbours are much alike.
const VALUE_SHARE: f64 = 0.25;
/// Beliefs learn most from the setups of others, since those are what they will meet.
const OWN_BELIEF_SHARE: f64 = 0.004;
const RIVAL_BELIEF_SHARE: f64 = 0.07;
/// A move with this advantage is always learned from. Lesser ones are sampled, and weigh more
/// when drawn, which leaves the gradient the same on average at a third of the work.
const TELLING_ADVANTAGE: f32 = 0.12;
const LEAST_SHARE: f32 = 0.12;
/// Left alone, both sides learn to wait for the other. So the longer a game has been quiet, the
/// more a move earns for leading to a fight soon: at most this much utility.
const IMPATIENCE: f32 = 0.05;
const QUIET_SPELL: Range<f32> = 8.0..60.0;
const FIGHT_TRACE: f32 = 0.88;
/// A setup is judged by how the game stood some fifty plies on.
const SETUP_TRACE: f32 = 0.985;
/// How strongly setups are held near the founder's, which keeps them varied.
const SETUP_PULL: f32 = 0.03;

#[derive(Default)]
pub struct Lessons {
    pub moves: Batch<Reinforced>,
    pub values: Batch<Valued>,
    pub armies: Batch<Unmasked>,
    pub placements: Batch<Placed>,
}

impl Lessons {
    pub fn append(&mut self, other: Self) {
        self.moves.append(other.moves);
        self.values.append(other.values);
        self.armies.append(other.armies);
        self.placements.append(other.placements);
    }
}

pub struct Report {
    pub variant: Variant,
    pub rival: Rival,
    pub plies: usize,
    /// The student's.
    pub score: f32,
}

/// One ply, for the side that made it.
struct Step {
    appraisal: Appraisal,
    reward: f32,
    /// The plies without a fight before this one.
    quiet: usize,
    fights: bool,
}

/// For each ply, what it earns for ending a quiet spell. Both sides earn it alike.
fn stirs(steps: &[Step]) -> Vec<f32> {
    let (mut stirs, mut soon) = (vec![0.0; steps.len()], 0.0);
    for (step, stir) in steps.iter().zip(&mut stirs).rev() {
        soon = if step.fights { 1.0 } else { soon * FIGHT_TRACE };
        let tedium =
            (step.quiet as f32 - QUIET_SPELL.start) / (QUIET_SPELL.end - QUIET_SPELL.start);
        // Less a usual value, which changes nothing on average and lessens the noise.
        *stir = IMPATIENCE * tedium.clamp(0.0, 1.0) * (soon - 0.2);
    }
    stirs
}

/// For each ply, what it led to: a blend of all later appraisals and of the `end`, in which each
/// counts `trace` times as much as the one before.
fn returns(steps: &[Step], end: Appraisal, trace: f32) -> Vec<Appraisal> {
    let mut returns = vec![Appraisal::default(); steps.len()];
    let mut ahead = end;
    for (step, outcome) in steps.iter().zip(&mut returns).rev() {
        let next = ahead.flipped();
        *outcome =
            Appraisal { score: next.score, margin: step.reward + MARGIN_DISCOUNT * next.margin };
        ahead = Appraisal {
            score: step.appraisal.score + trace * (outcome.score - step.appraisal.score),
            margin: step.appraisal.margin + trace * (outcome.margin - step.appraisal.margin),
        };
    }
    returns
}

pub fn play(
    student: &Brain,
    league: &League,
    schedule: &Schedule,
    dice: &mut Dice,
) -> (Lessons, Report) {
    let Pairing { variant, rules, rival, rival_side, rival_moves, rival_setup } =
        league.pair(student, dice);
    let mut mind = Mind::new(student);
    let setups = Side::ALL
        .map(|side| if side == rival_side { rival_setup } else { mind.draw_setup(variant, dice) });
    let roles = Side::ALL.map(|side| if side == rival_side { rival as u8 } else { 0 });
    let mut world =
        World::new(rules, &setups[0], &setups[1]).expect("both setups are of one variant");
    let mut knowledge =
        Knowledge::new(&mut mind, world.position(), Memory::new(variant, world.position()));

    let mut lessons = Lessons::default();
    let (mut steps, mut choices, mut positions) = (Vec::new(), Batch::default(), Batch::default());
    while world.outcome().is_none() {
        let (position, side) = (world.position(), world.position().turn());
        let appraisal = mind.appraise(&world, &knowledge, roles);
        if dice.random_bool(VALUE_SHARE) {
            positions.push(mind.graph(), steps.len());
        }
        let style = if side == rival_side { rival } else { Rival::Itself };
        if dice.random_bool(if style == Rival::Itself {
            OWN_BELIEF_SHARE
        } else {
            RIVAL_BELIEF_SHARE
        }) {
            examples::unmask(&mut mind, &world, knowledge.memory(), side, &mut lessons.armies);
        }
        let mut moves = world.legal_moves();
        knowledge.memory().restrain(position, &mut moves);
        mind.brain = if side == rival_side { rival_moves } else { student };
        let chances = mind.move_logits(position, world.army(side), &knowledge, &moves);
        chances
            .iter_mut()
            .zip(&moves)
            .for_each(|(logit, &mv)| *logit += style.leaning(position, mv));
        softmax(chances);
        let chosen = draw(chances, dice);
        let chance = chances[chosen];
        if style == Rival::Itself && moves.len() > 1 {
            choices.push(mind.graph(), (steps.len(), chosen, chance));
        }
        mind.brain = student;
        let quiet = position.quiet_plies();
        let ply = world.play_unchecked(moves[chosen]);
        knowledge.follow(&mut mind, &ply, world.position());
        let (reward, fights) = (margin_reward(&ply, &world), ply.fight.is_some());
        steps.push(Step { appraisal, reward, quiet, fights });
    }

    let end = mind.appraise(&world, &knowledge, roles);
    let worth = returns(&steps, end, schedule.value_trace);
    for (graph, &ply) in positions.iter() {
        lessons.values.push(graph, Valued(worth[ply]));
    }
    let (worth, stirs) = (returns(&steps, end, schedule.advantage_trace), stirs(&steps));
    for (graph, &(ply, chosen, chance_then)) in choices.iter() {
        let before = steps[ply].appraisal;
        let advantage = (worth[ply].utility() - before.utility()) / before.stakes() + stirs[ply];
        let share = (advantage.abs() / TELLING_ADVANTAGE).clamp(LEAST_SHARE, 1.0);
        if dice.random::<f32>() < share {
            let (advantage, entropy_bonus) = (advantage / share, schedule.entropy_bonus / share);
            lessons.moves.push(graph, Reinforced { chosen, chance_then, advantage, entropy_bonus });
        }
    }
    if let Some(for_red) =
        returns(&steps, end, SETUP_TRACE).first().filter(|_| rival == Rival::Itself)
    {
        let mut inputs = Inputs::new();
        mind.brain = &league.founder;
        for (setup, advantage) in setups.iter().zip([for_red.utility(), -for_red.utility()]) {
            let anchor = Some((&mut mind, SETUP_PULL));
            examples::placements(&mut inputs, setup, advantage, anchor, &mut lessons.placements);
        }
    }
    let score = world.outcome().map_or(0.5, |outcome| outcome.score(!rival_side));
    (lessons, Report { variant, rival, plies: steps.len(), score })
}
