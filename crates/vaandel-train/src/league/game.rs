//! Playing one training game, and drawing samples from it.

use rand::RngExt;
use vaandel_brain::{Brain, Evaluator, Knowledge, Roles, Value, draw, margin_reward, softmax};
use vaandel_rules::{Move, Setup, Side, Variant, World};

use super::curve::Mean;
use super::opponents::Kind;
use super::pairing::Pairing;
use super::returns::{Step, backed_up, lambda_returns, shaping_rewards};
use super::schedule::Schedule;
use crate::learning::Batch;
use crate::learning::targets::{PolicyGradient, TrueRanks, ValueTarget};
use crate::rng::Prng;
use crate::samples;

/// The share of positions that the value network learns from; neighbours are much alike.
const VALUE_SHARE: f64 = 0.25;
/// Beliefs learn most from the setups of others, since those are what they will meet.
const OWN_BELIEF_SHARE: f64 = 0.012;
const OPPONENT_BELIEF_SHARE: f64 = 0.07;
const ADVERSARIAL_BELIEF_SHARE: f64 = 0.035;
/// A move's gradient is about its advantage times the chance of playing another. One this large
/// is always learned from. Lesser ones are sampled, and weigh more when drawn, which leaves the
/// gradient the same on average at a third of the work.
const LARGE_GRADIENT: f32 = 0.04;
const LEAST_SHARE: f32 = 0.06;
/// A setup is judged by how the game stood some fifty plies on.
const SETUP_LAMBDA: f32 = 0.985;
/// A draw comes hundreds of plies after its cause.
const DRAW_LAMBDA: f32 = 0.96;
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
    pub is_adversarial: bool,
    /// Whether it was a whole Classic game, from the setups to the end.
    pub is_classic: bool,
    pub plies: usize,
    /// The student's; the expected one if the game was cut short.
    pub score: f32,
    /// The mean surprise of the student's moves, which estimates its policy's entropy.
    pub entropy: Option<f32>,
}

/// A move that the student drew from its policy.
struct Choice {
    ply: usize,
    index: usize,
    chance: f32,
    /// What the policy's favourite move leads to, unless this is that move.
    favourite: Option<Value>,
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
    let Pairing { opponent, opponent_side, mut world, memory, setups, is_adversarial, plays_out } =
        pairing;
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
        let belief_share = match learns {
            true if is_adversarial && side == opponent_side => ADVERSARIAL_BELIEF_SHARE,
            true => OWN_BELIEF_SHARE,
            false => OPPONENT_BELIEF_SHARE,
        };
        if rng.random_bool(belief_share) {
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
        if learns && moves.len() > 1 {
            let best = (0..moves.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
            let choice = Choice { ply, index, chance: chances[index], favourite: None };
            let choice = trajectory.choices.push(mover.graph(), choice);
            choice.favourite = best
                .filter(|&best| best != index)
                .map(|best| value_after(&mut evaluator, (&world, &knowledge), moves[best], roles));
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
    let for_red = lambda_returns(&trajectory.steps, end, SETUP_LAMBDA).first().copied();
    if let Some((setups, for_red)) = setups.zip(for_red) {
        let utilities = [for_red, for_red.flipped()].map(|it| it.utility(schedule.contempt));
        let results = Side::ALL.into_iter().zip(setups.into_iter().zip(utilities));
        let counts = |side: Side| match opponent.kind {
            Kind::Itself if !is_adversarial => true,
            Kind::Itself | Kind::Rival => side != opponent_side,
            _ => false,
        };
        experience.setups.extend(results.filter(|(side, _)| counts(*side)).map(|(_, it)| it));
    }
    let report = Report {
        opponent: opponent.kind,
        is_adversarial,
        is_classic: plays_out && setups.is_some_and(|[red, _]| red.variant() == Variant::Classic),
        plies: trajectory.steps.len(),
        entropy: trajectory.choices.iter().map(|(_, it)| -it.chance.ln()).collect::<Mean>().get(),
        score: if world.position().turn() == opponent_side { 1.0 - end.score } else { end.score },
    };
    (experience, report)
}

/// What `mv` would be worth to its mover.
fn value_after(
    evaluator: &mut Evaluator<'_>,
    (world, knowledge): (&World, &Knowledge),
    mv: Move,
    roles: Roles,
) -> Value {
    let (mut world, mut knowledge) = (world.clone(), knowledge.clone());
    let played = world.play_unchecked(mv);
    knowledge.follow(evaluator, &played, world.position());
    backed_up(margin_reward(&played, &world), evaluator.value(&world, &knowledge, roles))
}

impl Trajectory {
    fn add_values(&self, end: Value, schedule: &Schedule, batch: &mut Batch<ValueTarget>) {
        let returns = lambda_returns(&self.steps, end, schedule.value_lambda);
        let later = lambda_returns(&self.steps, end, DRAW_LAMBDA);
        for (graph, &ply) in self.positions.iter() {
            batch.push(graph, ValueTarget(Value { draw: later[ply].draw, ..returns[ply] }));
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
        for (graph, &Choice { ply, index, chance, favourite }) in self.choices.iter() {
            // The value network cannot foresee what the policy will play, so its value before
            // the move is a far noisier baseline than that after the likeliest move.
            let (step, next) = (&self.steps[ply], self.steps.get(ply + 1));
            let baseline = favourite
                .unwrap_or_else(|| backed_up(step.reward, next.map_or(end, |next| next.value)));
            let gain =
                returns[ply].utility(schedule.contempt) - baseline.utility(schedule.contempt);
            let advantage = gain / step.value.stakes() + shaping[ply];
            let share = (advantage.abs() * (1.0 - chance) / LARGE_GRADIENT).clamp(LEAST_SHARE, 1.0);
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
