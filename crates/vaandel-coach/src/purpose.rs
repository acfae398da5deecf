//! What a good move is for.

use vaandel_rules::{Move, Rank, Side};

use crate::outlook::{FLAG_WORTH, Outlook, worth};
use crate::{Remark, RemarkCode as Code};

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
    points.into_iter().max_by(|a, b| a.stake.total_cmp(&b.stake)).map(|point| point.remark)
}

/// All that a legal move achieves, in the words of a hint. The list is never empty.
pub(crate) fn purposes(outlook: &Outlook<'_>, mv: Move) -> Vec<Point> {
    let main = if outlook.enemies().contains(mv.to) {
        [Some(attack(outlook, mv)), flag_hunt(outlook, mv)]
    } else {
        [Some(march(outlook, mv)), threat(outlook, mv)]
    };
    main.into_iter().chain([defence(outlook, mv), escape(outlook, mv)]).flatten().collect()
}

fn attack(outlook: &Outlook<'_>, mv: Move) -> Point {
    let piece = outlook.mover(mv);
    let say = |code: Code| Remark::new(code, piece, mv.to);
    let (survival, spoils) = (outlook.survival(piece, mv.to), outlook.spoils(piece, mv.to));
    match outlook.view.rank_at(mv.to) {
        Some(Rank::Bomb) if piece == Rank::Miner => say(Code::ClearBomb).at_stake(spoils),
        Some(enemy) if survival > 0.5 => say(Code::Capture).against(enemy).at_stake(spoils),
        Some(enemy) if enemy == piece => say(Code::Trade).at_stake(worth(piece) / 4.0),
        // A sacrifice, such as one that makes room.
        Some(_) => say(Code::Advance).at_stake(0.0),
        None if survival < 0.5 => say(Code::Probe).at_stake(1.0),
        None => say(Code::LikelyCapture).with_chance(survival).at_stake(spoils.max(1.0)),
    }
}

fn flag_hunt(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let chance = outlook.chance(mv.to, Rank::Flag);
    let remark = Remark::new(Code::TryFlag, outlook.mover(mv), mv.to).with_chance(chance);
    (chance >= 0.2).then(|| remark.at_stake(chance * FLAG_WORTH))
}

fn march(outlook: &Outlook<'_>, mv: Move) -> Point {
    let forward = match outlook.view.side() {
        Side::Red => mv.to.row() > mv.from.row(),
        Side::Blue => mv.to.row() < mv.from.row(),
    };
    let code = if forward { Code::Advance } else { Code::Regroup };
    Remark::new(code, outlook.mover(mv), mv.to).at_stake(0.0)
}

/// Closing in on a piece that is known to be weaker.
fn threat(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let piece = outlook.mover(mv);
    let near = outlook.enemies().filter(|&at| {
        let distance = mv.to.distance(at);
        distance <= 2 && distance < mv.from.distance(at) && outlook.survival(piece, at) > 0.5
    });
    let prey = near.filter_map(|at| Some((outlook.view.rank_at(at)?, at)));
    let (enemy, at) = prey.max_by(|a, b| worth(a.0).total_cmp(&worth(b.0)))?;
    Some(Remark::new(Code::Threaten, piece, at).against(enemy).at_stake(worth(enemy) / 4.0))
}

/// Taking, blocking or closing in on an enemy near the flag.
fn defence(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let (piece, intruder) = (outlook.mover(mv), outlook.intruder(None)?);
    let delays = outlook.intruder(Some(mv)).is_none_or(|after| after.moves > intruder.moves);
    let distance = mv.to.distance(intruder.at);
    let pursues = distance < mv.from.distance(intruder.at) && distance <= intruder.moves;
    let stake = FLAG_WORTH / intruder.moves.pow(2) as f32;
    (delays || pursues).then(|| Remark::new(Code::DefendFlag, piece, intruder.at).at_stake(stake))
}

fn escape(outlook: &Outlook<'_>, mv: Move) -> Option<Point> {
    let piece = outlook.mover(mv);
    let danger = outlook.danger(piece, mv.from).filter(|danger| danger.from != mv.to)?;
    let relief = danger.chance - outlook.danger(piece, mv.to).map_or(0.0, |next| next.chance);
    let remark = Remark::new(Code::Escape, piece, danger.from);
    (relief >= danger.chance / 2.0).then(|| remark.at_stake(relief * worth(piece)))
}
