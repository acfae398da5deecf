//! What a good move is for.

use std::cmp::Ordering;

use vaandel_rules::{Bitboard, Move, Rank, Side, Square};

use crate::outlook::{FLAG_WORTH, Intruder, Outlook, steps, worth};
use crate::{Remark, RemarkCode as Code};

/// A piece is said to head for a flag that is at least this likely, and at most this many steps away.
const LIKELY_FLAG: f32 = 0.3;
const FLAG_RUN: usize = 8;

/// Something that can be said of a move, and how much is at stake in it.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) remark: Remark,
    pub(crate) stake: f32,
}

impl Remark {
    pub(crate) const fn at_stake(self, stake: f32) -> Point {
        Point { remark: self, stake }
    }
}

/// The remark with the most at stake.
pub(crate) fn weightiest(points: impl IntoIterator<Item = Point>) -> Option<Remark> {
    points.into_iter().max_by(by_stake).map(|point| point.remark)
}

fn by_stake(a: &Point, b: &Point) -> Ordering {
    a.stake.total_cmp(&b.stake)
}

/// All that a legal move achieves, in the words of a hint. The list is never empty.
pub(crate) fn merits(outlook: &Outlook<'_>, mv: Move) -> Vec<Point> {
    let main = if outlook.enemies().contains(mv.to) {
        [Some(attack(outlook, mv)), flag_attack(outlook, mv), None]
    } else {
        [Some(march(outlook, mv)), threat(outlook, mv), flag_run(outlook, mv)]
    };
    main.into_iter().chain([defence(outlook, mv), escape(outlook, mv)]).flatten().collect()
}

fn attack(outlook: &Outlook<'_>, mv: Move) -> Point {
    let piece = outlook.mover(mv);
    let say = |code: Code| Remark::new(code, piece, mv.to);
    let (survival, spoils) = (outlook.survival(piece, mv.to), outlook.spoils(piece, mv.to));
    match outlook.known_rank(mv.to) {
        Some(Rank::Bomb) if piece == Rank::Miner => say(Code::ClearBomb).at_stake(spoils),
        Some(enemy) if survival > 0.5 => say(Code::Capture).against(enemy).at_stake(spoils),
        Some(enemy) if enemy == piece => say(Code::Trade).at_stake(worth(piece) / 4.0),
        // A sacrifice, such as one that makes room.
        Some(_) => say(Code::Advance).at_stake(0.0),
        None if !outlook.has_belief(mv.to) => say(Code::Attack).at_stake(1.0),
        None if survival < 0.5 => say(Code::Probe).at_stake(1.0),
        None => say(Code::LikelyCapture).with_chance(survival).at_stake(spoils.max(1.0)),
    }
}

fn flag_attack(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let chance = outlook.chance(mv.to, Rank::Flag);
    let remark = Remark::new(Code::TryFlag, outlook.mover(mv), mv.to).with_chance(chance);
    (chance >= 0.2).then(|| remark.at_stake(chance * FLAG_WORTH))
}

/// Getting nearer to the likeliest square of the flag.
fn flag_run(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let chance = |at: Square| outlook.chance(at, Rank::Flag);
    let flag = outlook.enemies().max_by(|&a, &b| chance(a).total_cmp(&chance(b)))?;
    let piece = outlook.mover(mv);
    let beatable: Bitboard =
        outlook.enemies().filter(|&at| outlook.survival(piece, at) > 0.5).collect();
    let open = outlook.view.position().vacant() | beatable;
    let left = steps(mv.to, flag, open, FLAG_RUN)?;
    let is_nearer = steps(mv.from, flag, open, left).is_none();
    let remark = Remark::new(Code::FlagRun, piece, flag).with_chance(chance(flag));
    let stake = chance(flag) * FLAG_WORTH / (2 * left + 2) as f32;
    (is_nearer && chance(flag) >= LIKELY_FLAG).then(|| remark.at_stake(stake))
}

fn march(outlook: &Outlook<'_>, mv: Move) -> Point {
    let forward = match outlook.view.side() {
        Side::Red => mv.to.row() > mv.from.row(),
        Side::Blue => mv.to.row() < mv.from.row(),
    };
    let code = if forward { Code::Advance } else { Code::Regroup };
    Remark::new(code, outlook.mover(mv), mv.to).at_stake(0.0)
}

/// Closing in on a piece that is known to be weaker, or has moved and most likely is.
fn threat(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let piece = outlook.mover(mv);
    let near = outlook.enemies().filter(|&at| {
        let distance = mv.to.distance(at);
        distance <= 2 && distance < mv.from.distance(at) && outlook.survival(piece, at) > 0.5
    });
    let prey = |at: Square| {
        let remark = match outlook.known_rank(at) {
            Some(enemy) => Remark::new(Code::Threaten, piece, at).against(enemy),
            None if is_fair_game(outlook, piece, at) => Remark::new(Code::Hunt, piece, at),
            None => return None,
        };
        Some(remark.at_stake(outlook.spoils(piece, at) / 4.0))
    };
    near.filter_map(prey).max_by(by_stake)
}

fn is_fair_game(outlook: &Outlook<'_>, piece: Rank, at: Square) -> bool {
    outlook.moved.contains(at) && outlook.survival(piece, at) >= 0.75
}

/// Taking, blocking or closing in on an enemy near the flag.
fn defence(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let piece = outlook.mover(mv);
    let hinders = |intruder: &Intruder| {
        let distance = mv.to.distance(intruder.at);
        let pursues = distance < mv.from.distance(intruder.at) && distance <= intruder.moves;
        pursues && outlook.risk(piece, intruder.at) < 0.5 || outlook.delays(Some(mv), *intruder)
    };
    let nearest = outlook.intruders(None).into_iter().filter(hinders).min_by_key(|it| it.moves)?;
    Some(Remark::new(Code::DefendFlag, piece, nearest.at).at_stake(nearest.menace()))
}

fn escape(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let piece = outlook.mover(mv);
    let danger = outlook.danger(piece, mv.from).filter(|danger| danger.from != mv.to)?;
    let relief = danger.chance - outlook.danger(piece, mv.to).map_or(0.0, |next| next.chance);
    let remark = Remark::new(Code::Escape, piece, danger.from);
    (relief >= danger.chance / 2.0).then(|| remark.at_stake(relief * worth(piece)))
}
