//! Choosing the moves to try.

use vaandel_brain::{Evaluator, Knowledge, softmax};
use vaandel_rules::{Move, View};

use super::RootMove;
use super::tactics::{Drawback, Tactics};

/// A move that the policy likes less than this, beside its favourite, is not tried. Those that do
/// well in rollouts mostly count on a mistake of the imagined enemy's.
const LEAST_CHANCE: f32 = 0.002;
/// When the favourite has a drawback, this many moves without one are looked for.
const SOUND_MOVES: usize = 4;
/// The share of the nodes that goes to looking for a forced win.
const WIN_SHARE: usize = 8;

/// How many moves to try, and one to try in any case.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    pub(crate) most: usize,
    pub(crate) also: Option<Move>,
}

/// Every legal move, the policy's favourite first.
fn by_policy(evaluator: &mut Evaluator<'_>, view: &View, knowledge: &Knowledge) -> Vec<RootMove> {
    let (position, legal) = (view.position(), view.legal_moves());
    let mut proper = legal.clone();
    knowledge.memory().restrain(position, &mut proper);
    let chances = evaluator.move_logits(position, view.army(), knowledge, &legal);
    for (logit, _) in chances.iter_mut().zip(&legal).filter(|(_, mv)| !proper.contains(mv)) {
        *logit = f32::NEG_INFINITY;
    }
    softmax(chances);
    let mut moves: Vec<RootMove> =
        legal.iter().zip(&*chances).map(|(&mv, chance)| RootMove::new(mv, chance.ln())).collect();
    moves.sort_by(|a, b| b.log_prior.total_cmp(&a.log_prior));
    moves
}

/// The candidates, best first as far as can be told without rollouts. Forced lines get `nodes`.
pub(super) fn select(
    evaluator: &mut Evaluator<'_>,
    (view, knowledge): (&View, &Knowledge),
    Selection { most, also }: Selection,
    nodes: usize,
) -> Vec<RootMove> {
    let mut moves = by_policy(evaluator, view, knowledge);
    let floor = moves[0].log_prior + LEAST_CHANCE.ln();
    let liked: Vec<Move> = moves.iter().map(|it| it.mv).collect();
    if let Some(winning) = Tactics::winning_move(view, &liked, nodes / WIN_SHARE) {
        moves.retain(|it| it.mv == winning || Some(it.mv) == also);
        moves.sort_by_key(|it| it.mv != winning);
        for it in &mut moves {
            it.log_prior = if it.mv == winning { 0.0 } else { f32::NEG_INFINITY };
        }
        return moves;
    }

    let mut tactics = Tactics::new(view, knowledge, nodes);
    let (mut chosen, mut others): (Vec<RootMove>, Vec<RootMove>) = Default::default();
    for mut candidate in moves {
        let is_liked = chosen.len() < most.max(1) && candidate.log_prior >= floor;
        if is_liked || Some(candidate.mv) == also {
            // What could not be searched is taken to be as bad as the move before it.
            let before = chosen.last().map_or(Drawback::NONE, |it| it.drawback);
            candidate.drawback = tactics.drawback(candidate.mv).unwrap_or(before);
            chosen.push(candidate);
        } else {
            others.push(candidate);
        }
    }
    let favourite = chosen[0].drawback;
    if favourite != Drawback::NONE {
        let mut sound = chosen.iter().filter(|it| it.drawback == Drawback::NONE).count();
        let (wanted, mut better) = (SOUND_MOVES.saturating_sub(sound), Vec::new());
        for other in others {
            let Some(drawback) =
                (sound < SOUND_MOVES).then(|| tactics.drawback(other.mv)).flatten()
            else {
                break;
            };
            sound += usize::from(drawback == Drawback::NONE);
            better.extend(
                drawback.is_better_than(favourite).then_some(RootMove { drawback, ..other }),
            );
        }
        better.sort_by(|a, b| a.drawback.cost.total_cmp(&b.drawback.cost));
        chosen.extend(better.into_iter().take(wanted));
        level_priors(&mut chosen, floor);
    }
    chosen
}

/// The policy has overlooked something, so its liking for a move with a drawback counts for no
/// more than that for the soundest. That one goes first, in case no rollout can be afforded.
fn level_priors(moves: &mut [RootMove], floor: f32) {
    moves.sort_by(|a, b| a.drawback.cost.total_cmp(&b.drawback.cost));
    let soundest = moves[0].log_prior.max(floor);
    for it in moves {
        it.log_prior = it.log_prior.clamp(soundest + LEAST_CHANCE.ln(), soundest);
    }
}
