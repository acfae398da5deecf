//! What is wrong with an attack in itself.

use vaandel_rules::{Ply, Rank};

use super::reason::{Reason, is_ahead, is_last_miner, worth_now};
use crate::outlook::{Outlook, worth};
use crate::{Remark, RemarkCode as Code};

/// An attack with a smaller risk is no gamble.
const LEAST_RISK: f32 = 0.2;

/// Says why the attack of `ply` was rash. Only the line depends on how it turned out.
pub(super) fn rash_attack(outlook: &Outlook<'_>, ply: Ply) -> Option<Reason> {
    let (position, side) = (outlook.view.position(), outlook.view.side());
    let (piece, target) = (ply.fight?.attacker, ply.mv.to);
    let (risk, value) = (1.0 - outlook.survival(piece, target), worth_now(position, side, piece));
    // Small pieces are there to find things out.
    if risk < LEAST_RISK || value < worth(Rank::Lieutenant) {
        return None;
    }
    let say = |code: Code| Remark::new(code, piece, target);
    let bomb = if piece == Rank::Miner { 0.0 } else { outlook.chance(target, Rank::Bomb) };
    let known = outlook.known_rank(target);
    let remark = match known {
        Some(Rank::Bomb) if position.rules().bombs_stay() => say(Code::AttackedKnownBomb),
        Some(Rank::Bomb) => return None,
        Some(enemy) if enemy > piece => say(Code::AttackedKnownStronger).against(enemy),
        _ if is_last_miner(position, side, piece) => say(Code::RiskedLastMiner).with_chance(risk),
        Some(_) if is_ahead(position, !side) => say(Code::TradedWhenBehind),
        Some(_) => return None,
        None if is_ahead(position, side) => say(Code::NeedlessGamble).with_chance(risk),
        None if bomb >= 0.6 * risk => say(Code::AttackedLikelyBomb).with_chance(bomb),
        None => say(Code::AttackedLikelyStronger).with_chance(risk),
    };
    let is_trade = known == Some(piece);
    let stake = risk * value * if is_trade { 0.25 } else { 1.0 };
    let is_proved = known.is_some() && !is_trade;
    Some(Reason { remark, subject: ply.piece, line: vec![ply], odds: risk, stake, is_proved })
}
