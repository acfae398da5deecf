//! Why one move was worse than another.

use vaandel_rules::{Move, Rank, Square, View};

use crate::merits::{Point, merits, weightiest};
use crate::outlook::{Danger, Outlook, worth};
use crate::{Remark, RemarkCode as Code};

/// The sentence that best says why `played` was worse than `better`. It takes on trust that it
/// was. `None` unless they are two different legal moves.
pub fn explain(view: &View, played: Move, better: Move) -> Option<Remark> {
    let legal = view.legal_moves();
    if played == better || !legal.contains(&played) || !legal.contains(&better) {
        return None;
    }
    let outlook = Outlook::new(view);
    let achieved = merits(&outlook, played);
    let achieved_too = |point: &Point| {
        achieved.iter().any(|other| {
            let (a, b) = (point.remark, other.remark);
            (a.code, a.square) == (b.code, b.square) && point.stake > 0.0
        })
    };
    let wanted = merits(&outlook, better);
    let missed = (wanted.into_iter().filter(|point| !achieved_too(point))).filter_map(|point| {
        Some(miss(&outlook, played, better, point.remark)?.at_stake(point.stake))
    });
    let fallback = Remark::new(Code::MissedRegroup, outlook.mover(better), better.to);
    weightiest(faults(&outlook, played, better).into_iter().chain(missed)).or(Some(fallback))
}

/// What the better move was for, said as a chance that went by.
fn miss(outlook: &Outlook<'_>, played: Move, better: Move, merit: Remark) -> Option<Remark> {
    let code = match merit.code {
        Code::Escape => {
            let danger = outlook.danger(merit.piece, better.from)?;
            let stays = played.from != better.from && played.to != danger.from;
            let codes = [Code::LeftBesideStronger, Code::LeftBesideLikelyStronger];
            return stays.then(|| beside(outlook, merit.piece, danger, codes));
        }
        Code::TryFlag => Code::MissedFlag,
        Code::Capture => Code::MissedCapture,
        Code::LikelyCapture => Code::MissedLikelyCapture,
        Code::ClearBomb => Code::MissedBomb,
        Code::Trade => Code::MissedTrade,
        Code::Probe => Code::MissedProbe,
        Code::DefendFlag => Code::LeftFlagOpen,
        Code::Threaten => Code::MissedThreat,
        Code::Hunt => Code::MissedHunt,
        Code::FlagRun => Code::MissedFlagRun,
        Code::Advance => Code::MissedAdvance,
        _ => Code::MissedRegroup,
    };
    Some(merit.recoded(code))
}

/// A piece next to a danger, with one code for a known enemy and one for an unknown.
fn beside(outlook: &Outlook<'_>, piece: Rank, danger: Danger, codes: [Code; 2]) -> Remark {
    let say = |code: Code| Remark::new(code, piece, danger.from);
    let spy = outlook.chance(danger.from, Rank::Spy);
    match outlook.known_rank(danger.from) {
        _ if piece == Rank::Marshal && spy > 0.0 => say(Code::MarshalBesideSpy).with_chance(spy),
        Some(enemy) => say(codes[0]).against(enemy),
        None => say(codes[1]).with_chance(danger.chance),
    }
}

/// What is wrong with the played move in itself.
fn faults(outlook: &Outlook<'_>, played: Move, better: Move) -> Vec<Point> {
    let piece = outlook.mover(played);
    let attacks = outlook.enemies().contains(played.to);
    let mut faults = if attacks { attack_faults(outlook, played) } else { Vec::new() };

    if let Some(danger) = outlook.danger(piece, played.to) {
        let codes = [Code::SteppedBesideStronger, Code::SteppedBesideLikelyStronger];
        let mut remark = beside(outlook, piece, danger, codes);
        let mut stake = danger.chance * worth(piece);
        if attacks {
            stake *= outlook.survival(piece, played.to);
        }
        remark = remark.recoded(match remark.code {
            Code::MarshalBesideSpy => Code::SpyAmbush,
            Code::SteppedBesideStronger if attacks => Code::TookGuardedPiece,
            Code::SteppedBesideLikelyStronger if attacks => Code::TookBesideLikelyStronger,
            code => code,
        });
        // The enemy must still find the attack, which an unknown one often does not.
        let discount = if remark.enemy.is_some() { 1.0 } else { 0.6 };
        faults.push(remark.at_stake(stake * discount));
    }

    let mut neighbours = played.to.neighbours() & outlook.enemies();
    if let Some(equal) = neighbours.find(|&at| outlook.known_rank(at) == Some(piece)) {
        faults.push(Remark::new(Code::OfferedTrade, piece, equal).at_stake(worth(piece) / 8.0));
    }

    for intruder in outlook.intruders(Some(played)) {
        if outlook.delays(None, intruder) && outlook.delays(Some(better), intruder) {
            let remark = Remark::new(Code::LeftFlagOpen, piece, intruder.at);
            faults.push(remark.at_stake(intruder.menace()));
        }
    }
    faults
}

fn attack_faults(outlook: &Outlook<'_>, mv: Move) -> Vec<Point> {
    let piece = outlook.mover(mv);
    let say = |code: Code| Remark::new(code, piece, mv.to);
    let loss = 1.0 - outlook.survival(piece, mv.to);
    let bomb = if piece == Rank::Miner { 0.0 } else { outlook.chance(mv.to, Rank::Bomb) };
    let stake = loss * worth(piece);
    let fight = match outlook.known_rank(mv.to) {
        _ if loss < 0.15 => None,
        Some(Rank::Bomb) => Some(say(Code::AttackedKnownBomb).at_stake(2.0 * stake)),
        Some(enemy) if enemy == piece => Some(say(Code::PoorTrade).at_stake(stake / 4.0)),
        Some(enemy) => Some(say(Code::AttackedKnownStronger).against(enemy).at_stake(2.0 * stake)),
        // A scout is there to be lost.
        None if piece == Rank::Scout => None,
        None if bomb >= 0.6 * loss => {
            Some(say(Code::AttackedLikelyBomb).with_chance(bomb).at_stake(stake))
        }
        None => Some(say(Code::AttackedLikelyStronger).with_chance(loss).at_stake(stake)),
    };
    let gives_away = piece >= Rank::Colonel && loss < 0.5 && !is_shown(outlook.view, mv.from);
    let shown = gives_away.then(|| say(Code::ShowedStrongPiece).at_stake(worth(piece) / 10.0));
    [fight, shown, Some(say(Code::HastyAttack).at_stake(0.5))].into_iter().flatten().collect()
}

fn is_shown(view: &View, square: Square) -> bool {
    view.position().piece_at(square).and_then(|piece| view.position().shown_rank(piece)).is_some()
}
