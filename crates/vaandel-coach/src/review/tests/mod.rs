//! Reviews, mostly with a search that no network has a say in.

mod checker;
mod force;
mod human_games;
mod ideas;
#[path = "../../../../vaandel-rules/tests/rules/outside.rs"]
mod outside;

use vaandel_rules::{Game, Move, Rank, Side, View};

use super::judge::{Rollout, Search};
use crate::outlook::{Outlook, worth};
use crate::{Review, Reviewer};

fn by_material(view: &View, _: u64) -> f32 {
    let total = |side: Side| -> f32 {
        let all = Rank::ALL.map(|rank| view.position().remaining(side, rank) as f32 * worth(rank));
        all.into_iter().sum::<f32>().powi(3) + 1.0
    };
    total(view.side()) / (total(Side::Red) + total(Side::Blue))
}

/// The attacks and five other moves, each `lead` better than the played one.
fn rollouts(view: &View, played: Move, lead: f32) -> Vec<Rollout> {
    let legal = view.legal_moves();
    let is_tried = |&(index, mv): &(usize, &Move)| {
        let attacks = view.position().piece_at(mv.to).is_some();
        *mv != played && (attacks || index % legal.len().div_ceil(5) == 0)
    };
    let others = legal.iter().enumerate().rev().filter(is_tried);
    let others = others.map(|(_, &mv)| Rollout { mv, chance: 0.5 + lead });
    others.chain([Rollout { mv: played, chance: 0.5 }]).collect()
}

/// Bears out every suspicion, so the coach says all that it can.
const STERN: Search = Search {
    rollouts: |view, played, _, _| rollouts(view, played, 0.1),
    win_chance: by_material,
    outlook: |view| Outlook::by_counting(view),
};

/// Finds every move as good as any other.
const MILD: Search = Search { rollouts: |view, played, _, _| rollouts(view, played, 0.0), ..STERN };

fn review(game: &Game, search: Search, effort: f32) -> Review {
    let mut reviewer = Reviewer::new(game, 0).with_effort(effort);
    reviewer.search = search;
    reviewer.finish()
}
