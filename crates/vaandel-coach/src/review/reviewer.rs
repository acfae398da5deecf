//! Spending the work of a review on a game, a short step at a time.

use vaandel_rules::{Game, Move, Ply, Side, View};

use super::attack::rash_attack;
use super::evidence::{Case, Evidence, Misfortune, Suspicion};
use super::examination::Examination;
use super::hindsight::hindsight;
use super::judge::{COMPUTER, Judge, Rollout, Search};
use super::lesson::Teacher;
use super::opportunity::opportunity;
use super::reason::Reason;
use super::threat::{Depth, threat};
use super::{Lesson, Review, TurningPoint};
use crate::branch;
use crate::luck::misfortune;
use crate::outlook::Outlook;

/// The simulated plies behind the glance at every move, and behind a closer look.
const GLANCE_WORK: usize = 200;
const CLOSER_WORK: usize = 5_000;
const GLANCE_DEPTH: Depth = Depth { flag_plies: 7, nodes: 2_000 };
const CLOSER_DEPTH: Depth = Depth { flag_plies: 11, nodes: 4_000 };
/// For each legal move at a turning point, and at one that gave the game away.
const ANSWER_DEPTH: Depth = Depth { flag_plies: 5, nodes: 2_000 };
const DEFENCE_DEPTH: Depth = Depth { flag_plies: 11, nodes: 2_000 };
/// However low the effort, a capture or two are seen.
const LEAST_NODES: usize = 150;
const CLOSER_SAMPLES: f32 = 3.0;
/// The curve gets about this many estimates besides those after fights. In a longer game, each
/// serves for a few plies.
const CURVE_POINTS: f32 = 150.0;
/// Rollouts are too few to hold more than this against a move, when no reason is found.
const MOST_SHORTFALL: f32 = 0.05;
/// A longer game shares the rollouts of this many glances among all of its own.
const FULL_LENGTH: usize = 800;
/// The most closer looks for one side, besides those at lost games and at bad luck.
const MAX_SUSPECTS: usize = 6;
/// A fault that the enemy went on to punish within this many plies weighs more.
const PUNISHMENT_PLIES: usize = 10;
const PUNISHED: f32 = 1.5;
const ANSWERS_PER_STEP: usize = 2;
/// How much of the work is done when the glances, the closer looks and the lessons begin.
const MILESTONES: [f32; 4] = [0.0, 0.55, 0.8, 1.0];

/// A review in the making. Each [`step`](Self::step) takes a fraction of a second, so that the
/// caller can show progress, share the processor or give up.
///
/// Work is counted, not timed: the same game and seed give the same review.
pub struct Reviewer {
    plies: Vec<Ply>,
    /// The game as far as the glances have come.
    game: Game,
    seed: u64,
    effort: f32,
    pub(super) search: Search,
    evidence: [Evidence; 2],
    /// Each side's latest estimate, blind to forced lines.
    estimates: [f32; 2],
    /// The cases that get a closer look, once all have had their glance.
    suspects: Option<Vec<(Side, usize)>>,
    examined: usize,
    /// The turning points with their cases, once all suspects are examined.
    points: Option<Vec<(TurningPoint, usize)>>,
    lessons: Vec<Lesson>,
    /// How many of the lessons have all their answers.
    taught: usize,
}

impl Reviewer {
    /// Prepares to review the moves of `game`, which need not be over.
    pub fn new(game: &Game, seed: u64) -> Self {
        Self {
            plies: game.history().to_vec(),
            game: game.rewound(0),
            seed,
            effort: 1.0,
            search: COMPUTER,
            evidence: Side::ALL.map(Evidence::new),
            estimates: [0.5; 2],
            suspects: None,
            examined: 0,
            points: None,
            lessons: Vec::new(),
            taught: 0,
        }
    }

    /// Searches this many times as long as usual, which can prove deeper mistakes.
    #[must_use]
    pub fn with_effort(self, effort: f32) -> Self {
        Self { effort, ..self }
    }

    /// How much is done, from 0 to 1. It never goes back.
    pub fn progress(&self) -> f32 {
        let (stage, done, all) = match (&self.suspects, &self.points) {
            (None, _) => (0, self.game.history().len(), self.plies.len().max(1)),
            (Some(suspects), None) => (1, self.examined, suspects.len()),
            (_, Some(points)) => (2, self.taught, points.len()),
        };
        let (from, to) = (MILESTONES[stage], MILESTONES[stage + 1]);
        if done == all { to } else { from + (to - from) * done as f32 / all as f32 }
    }

    /// Does a little more. False once there is nothing left to do.
    pub fn step(&mut self) -> bool {
        match (&self.suspects, &self.points) {
            (None, _) => self.glance(),
            (Some(suspects), None) => self.examine(suspects[self.examined]),
            (_, Some(points)) => match points.get(self.taught) {
                Some(&(point, case)) => self.teach(point, case),
                None => return false,
            },
        }
        self.move_on();
        self.points.as_ref().is_none_or(|points| self.taught < points.len())
    }

    /// Does whatever steps are left, and gives the review.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        let [red, blue] = self.evidence;
        let mut cases: Vec<&Case> = red.cases.iter().chain(&blue.cases).collect();
        cases.sort_by_key(|case| case.index);
        Review {
            best_moves: cases.iter().map(|case| case.best).collect(),
            turning_points: self.points.into_iter().flatten().map(|(point, _)| point).collect(),
            lessons: self.lessons,
            summaries: [red.summary(), blue.summary()],
            chances: [red.chances, blue.chances],
        }
    }

    /// Begins the next stage if this one is complete.
    fn move_on(&mut self) {
        if self.suspects.is_none() && self.evidence[0].chances.len() > self.plies.len() {
            let of = |side: Side| {
                let cases = self.evidence[side.index()].suspects(MAX_SUSPECTS);
                cases.into_iter().map(move |case| (side, case))
            };
            self.suspects = Some(Side::ALL.into_iter().flat_map(of).collect());
        }
        if self.points.is_none() && self.suspects.as_ref().map(Vec::len) == Some(self.examined) {
            self.evidence.iter_mut().for_each(Evidence::settle);
            let mut points: Vec<_> =
                self.evidence.iter().flat_map(Evidence::turning_points).collect();
            points.sort_by_key(|(point, _)| point.ply);
            self.points = Some(points);
        }
    }

    fn judge(&self, depth: Depth, samples: f32) -> Judge {
        let nodes = ((depth.nodes as f32 * self.effort) as usize).max(LEAST_NODES);
        let samples = ((samples * self.effort) as u64).max(1);
        Judge { search: self.search, seed: self.seed, samples, depth: Depth { nodes, ..depth } }
    }

    fn rollouts(&self, view: &View, played: Move, work: usize) -> Vec<Rollout> {
        let seed = branch(branch(self.seed, work as u64), view.history().len() as u64);
        (self.search.rollouts)(view, played, ((work as f32 * self.effort) as usize).max(1), seed)
    }

    /// Weighs the next position for both sides, and glances at the move that led to it.
    fn glance(&mut self) {
        let is_begun = !self.evidence[0].chances.is_empty();
        let index = self.game.history().len();
        let last = self.plies.get(index).copied().filter(|_| is_begun);
        let before = last.map(|ply| {
            let views = Side::ALL.map(|side| self.game.view(side));
            self.game.try_play(ply.mv).expect("this move was played in this game");
            (ply, views)
        });
        let judge = self.judge(GLANCE_DEPTH, 1.0);
        let stride =
            (self.plies.len() as f32 / CURVE_POINTS / self.effort).clamp(1.0, 16.0) as usize;
        let is_stale = last.is_none_or(|ply| ply.fight.is_some() || index.is_multiple_of(stride));
        for side in Side::ALL {
            let view = self.game.view(side);
            if is_stale || view.outcome().is_some() {
                self.estimates[side.index()] = judge.estimate(&view);
            }
            let plain = self.estimates[side.index()];
            self.evidence[side.index()].chances.push(plain);
            let Some((ply, views)) = &before else { continue };
            if ply.side != side && ply.fight.is_none() {
                continue;
            }
            let outlook = (self.search.outlook)(&views[side.index()]);
            let unlucky = misfortune(&outlook, ply);
            let unlucky = unlucky.map(|remark| Misfortune { index, ply: *ply, remark });
            self.evidence[side.index()].misfortunes.extend(unlucky);
            if ply.side == side {
                self.open_case(&judge, &outlook, *ply, &view);
            }
        }
    }

    /// Looks for a reason against a move, and corrects the curve round it for what is forced.
    fn open_case(&mut self, judge: &Judge, outlook: &Outlook<'_>, ply: Ply, after: &View) {
        let (view, side) = (outlook.view, ply.side.index());
        let index = view.history().len();
        let [mut before, plain] = [index, index + 1].map(|at| self.evidence[side].chances[at]);
        let mut left = plain;
        let mut suspicions = Vec::new();
        let mut suspect = |reason: &Reason, weight: f32| {
            let mut sequel = self.plies[index..].iter().skip(1).take(PUNISHMENT_PLIES);
            let is_punished = reason.subject.side() == ply.side
                && sequel.any(|it| it.target == Some(reason.subject));
            let weight = weight * if is_punished { PUNISHED } else { 1.0 };
            let (subject, loses_the_game) = (reason.subject, reason.loses_the_game());
            suspicions.push(Suspicion { subject, weight, loses_the_game });
        };
        if let Some(threat) = threat(outlook, after, judge.depth) {
            let chance = judge.under(&threat, after, plain);
            left = if threat.is_proved { chance } else { plain };
            if !threat.is_inevitable(view, judge.depth) {
                suspect(&threat, before.max(plain) - chance);
            } else if threat.loses_the_game() {
                before *= 1.0 - threat.odds;
            } else if ply.fight.is_none() {
                before = before.min(left);
            }
        }
        if let Some(rash) = rash_attack(outlook, ply) {
            suspect(&rash, before - plain);
        }
        if let Some(chance) = opportunity(outlook, judge.depth) {
            let is_taken = chance.line[0].mv == ply.mv;
            let is_kept = is_taken || chance.survives(after, judge.depth) != Some(false);
            if chance.wins_the_game() {
                (before, left) = (1.0, if is_kept { 1.0 } else { left });
            }
            if let Some(reward) = judge.reward(outlook, &chance).filter(|_| !is_kept) {
                suspect(&chance, reward - left);
            }
        }
        let graver = |a: &Suspicion, b: &Suspicion| {
            a.loses_the_game.cmp(&b.loses_the_game).then(a.weight.total_cmp(&b.weight))
        };
        let share = FULL_LENGTH.min(self.plies.len()) * GLANCE_WORK / self.plies.len();
        let (best, shortfall) = shortfall(&self.rollouts(view, ply.mv, share), ply.mv);
        let evidence = &mut self.evidence[side];
        evidence.chances[index..].copy_from_slice(&[before, left]);
        evidence.cases.push(Case {
            index,
            played: ply.mv,
            best,
            shortfall,
            suspicion: suspicions.into_iter().max_by(graver),
            mistake: None,
            is_cleared: false,
        });
    }

    fn examine(&mut self, (side, case): (Side, usize)) {
        let index = self.evidence[side.index()].cases[case].index;
        let [view, after] = [index, index + 1].map(|plies| self.game.rewound(plies).view(side));
        let (played, outlook) = (self.plies[index], &(self.search.outlook)(&view));
        let rollouts = &self.rollouts(&view, played.mv, CLOSER_WORK);
        let judge = self.judge(CLOSER_DEPTH, CLOSER_SAMPLES);
        let examination = Examination { judge, outlook, played, after: &after, rollouts };
        let case = &mut self.evidence[side.index()].cases[case];
        case.mistake = examination.mistake();
        case.is_cleared = case.mistake.is_none() && examination.is_sound();
        (case.best, case.shortfall) = shortfall(rollouts, played.mv);
        self.examined += 1;
    }

    /// Begins the lesson of `point`, or adds a few answers to it.
    fn teach(&mut self, point: TurningPoint, case: usize) {
        let case = &self.evidence[point.side.index()].cases[case];
        let game = self.game.rewound(case.index);
        let view = game.view(point.side);
        let is_fatal = case.mistake.as_ref().is_some_and(|it| it.reason.loses_the_game());
        let depth = if is_fatal { DEFENCE_DEPTH } else { ANSWER_DEPTH };
        let (judge, outlook) = (self.judge(depth, 1.0), &(self.search.outlook)(&view));
        let teacher = Teacher { judge, outlook };
        let Some(lesson) = self.lessons.get_mut(self.taught) else {
            self.lessons.push(case.mistake.as_ref().map_or(Lesson::bare(case.index), |mistake| {
                let hindsight = hindsight(&game, outlook, mistake, judge.depth);
                Lesson { hindsight, ..teacher.lesson(mistake) }
            }));
            return;
        };
        let (legal, standard) =
            (view.legal_moves(), teacher.appraise(point.better.unwrap_or(case.played)));
        let answer = |&mv: &Move| match &case.mistake {
            Some(mistake) => teacher.answer(mv, mistake, &standard),
            None => teacher.alternative(mv, &standard),
        };
        let waiting = legal[lesson.answers.len()..].iter().take(ANSWERS_PER_STEP);
        lesson.answers.extend(waiting.map(answer));
        self.taught += usize::from(lesson.answers.len() == legal.len());
    }
}

/// The best move, and how far `played` fell short of it.
fn shortfall(rollouts: &[Rollout], played: Move) -> (Move, f32) {
    let own = rollouts.iter().find(|it| it.mv == played);
    rollouts.first().zip(own).map_or((played, 0.0), |(best, own)| {
        (best.mv, (best.chance - own.chance).clamp(0.0, MOST_SHORTFALL))
    })
}
