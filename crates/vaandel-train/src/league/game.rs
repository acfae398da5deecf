//! Playing one training game, and drawing samples from it.

use rand::RngExt;
use vaandel_brain::{Brain, Evaluator, Knowledge, Value, draw, margin_reward, softmax};
use vaandel_rules::{Setup, Side, Variant};

use super::opponents::Kind;
use super::pairing::Pairing;
use super::returns::{Step, lambda_returns, shaping_rewards};
use super::schedule::Schedule;
use crate::learning::Batch;
use crate::learning::targets::{PolicyGradient, TrueRanks, ValueTarget};
use crate::rng::Prng;
use crate::samples;

/// The share of positions that the value network learns from; neighbours are much alike.
const VALUE_SHARE: f64 = 0.25;
/// Beliefs learn most from the setups of others, since those are what they will meet.
const OWN_BELIEF_SHARE: f64 = 0.006;
const OPPONENT_BELIEF_SHARE: f64 = 0.07;
/// A move with this advantage is always learned from. Lesser ones are sampled, and weigh more
/// when drawn, which leaves the gradient the same on average at a third of the work.
const LARGE_ADVANTAGE: f32 = 0.12;
const LEAST_SHARE: f32 = 0.12;
/// A setup is judged by how the game stood some fifty plies on.
const SETUP_LAMBDA: f32 = 0.985;
/// A game counts as decided once one side can expect this score.
const DECIDED: f32 = 0.975;

#[derive(Default)]
pub struct Experience {
    pub moves: Batch<PolicyGradient>,
    pub values: Batch<ValueTarget>,
    pub armies: Batch<TrueRanks>,
    /// The student's setups, each with the utility that it led to.
    pub setups: Vec<(Setup, f32)>,
}

impl Experience {
    pub fn append(&mut self, other: Self) {
        self.moves.append(other.moves);
        self.values.append(other.values);
        self.armies.append(other.armies);
        self.setups.extend(other.setups);
    }
}

pub struct Report {
    pub opponent: Kind,
    /// Whether it was a whole Classic game, from the setups to the end.
    pub is_classic: bool,
    pub plies: usize,
    /// The student's; the expected one if the game was cut short.
    pub score: f32,
}

/// A move that the student drew from its policy.
struct Choice {
    ply: usize,
    index: usize,
    chance: f32,
}

/// What is kept of a game while it is played.
#[derive(Default)]
struct Trajectory {
    steps: Vec<Step>,
    choices: Batch<Choice>,
    /// Some of the positions, each with its ply.
    positions: Batch<usize>,
}

pub fn play(
    student: &Brain,
    pairing: Pairing<'_>,
    schedule: &Schedule,
    rng: &mut Prng,
) -> (Experience, Report) {
    let Pairing { opponent, opponent_side, mut world, memory, setups, plays_out } = pairing;
    let roles = Side::ALL.map(|side| if side == opponent_side { opponent.kind as u8 } else { 0 });
    let mut evaluator = Evaluator::new(student);
    // Other weights hold beliefs of their own.
    let mut frozen = opponent.frozen.map(|brain| {
        let mut evaluator = Evaluator::new(brain);
        let knowledge = Knowledge::new(&mut evaluator, world.position(), memory.clone());
        (evaluator, knowledge)
    });
    let mut knowledge = Knowledge::new(&mut evaluator, world.position(), memory);

    let (mut experience, mut trajectory) = (Experience::default(), Trajectory::default());
    let end = loop {
        let (position, side, ply) =
            (world.position(), world.position().turn(), trajectory.steps.len());
        let value = evaluator.value(&world, &knowledge, roles);
        if world.outcome().is_some() || !plays_out && value.score.max(1.0 - value.score) > DECIDED {
            break value;
        }
        if rng.random_bool(VALUE_SHARE) {
            trajectory.positions.push(evaluator.graph(), ply);
        }
        let learns = side != opponent_side || opponent.kind == Kind::Itself;
        if rng.random_bool(if learns { OWN_BELIEF_SHARE } else { OPPONENT_BELIEF_SHARE }) {
            samples::army(
                &mut evaluator,
                (&world, knowledge.memory()),
                side,
                rng,
                &mut experience.armies,
            );
        }

        let mut moves = world.legal_moves();
        knowledge.memory().restrain(position, &mut moves);
        let (mover, beliefs) = match &mut frozen {
            Some((evaluator, knowledge)) if !learns => (evaluator, &*knowledge),
            _ => (&mut evaluator, &knowledge),
        };
        let chances = mover.move_logits(position, world.army(side), beliefs, &moves);
        if !learns {
            opponent.adjust(&world, &moves, chances);
        }
        softmax(chances);
        let index = draw(chances, rng);
        let choice = Choice { ply, index, chance: chances[index] };
        if learns && moves.len() > 1 {
            trajectory.choices.push(mover.graph(), choice);
        }

        let quiet = position.quiet_plies();
        let played = world.play_unchecked(moves[index]);
        knowledge.follow(&mut evaluator, &played, world.position());
        if let Some((evaluator, knowledge)) = &mut frozen {
            knowledge.follow(evaluator, &played, world.position());
        }
        let (reward, fights) = (margin_reward(&played, &world), played.fight.is_some());
        trajectory.steps.push(Step { value, reward, quiet, fights });
    };

    trajectory.add_values(end, schedule, &mut experience.values);
    trajectory.add_moves(end, schedule, rng, &mut experience.moves);
    let for_red =
        lambda_returns(&trajectory.steps, end, SETUP_LAMBDA).first().map(|it| it.utility());
    if let Some((setups, for_red)) = setups.zip(for_red) {
        let results = Side::ALL.into_iter().zip(setups.into_iter().zip([for_red, -for_red]));
        let counts = |side: Side| match opponent.kind {
            Kind::Itself => true,
            Kind::Rival => side != opponent_side,
            _ => false,
        };
        experience.setups.extend(results.filter(|(side, _)| counts(*side)).map(|(_, it)| it));
    }
    let report = Report {
        opponent: opponent.kind,
        is_classic: plays_out && setups.is_some_and(|[red, _]| red.variant() == Variant::Classic),
        plies: trajectory.steps.len(),
        score: if world.position().turn() == opponent_side { 1.0 - end.score } else { end.score },
    };
    (experience, report)
}

impl Trajectory {
    fn add_values(&self, end: Value, schedule: &Schedule, batch: &mut Batch<ValueTarget>) {
        let returns = lambda_returns(&self.steps, end, schedule.value_lambda);
        for (graph, &ply) in self.positions.iter() {
            batch.push(graph, ValueTarget(returns[ply]));
        }
    }

    fn add_moves(
        &self,
        end: Value,
        schedule: &Schedule,
        rng: &mut Prng,
        batch: &mut Batch<PolicyGradient>,
    ) {
        let returns = lambda_returns(&self.steps, end, schedule.advantage_lambda);
        let shaping = shaping_rewards(&self.steps);
        for (graph, &Choice { ply, index, chance }) in self.choices.iter() {
            let before = self.steps[ply].value;
            let advantage =
                (returns[ply].utility() - before.utility()) / before.stakes() + shaping[ply];
            let share = (advantage.abs() / LARGE_ADVANTAGE).clamp(LEAST_SHARE, 1.0);
            if rng.random::<f32>() < share {
                let target = PolicyGradient {
                    chosen: index,
                    chance_then: chance,
                    advantage: advantage / share,
                    entropy_bonus: schedule.entropy_bonus / share,
                };
                batch.push(graph, target);
            }
        }
    }
}
