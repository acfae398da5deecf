//! A second opinion that shares nothing with the judge but the pieces' worth. It lists every real
//! army, plays every move in each through the rules, and takes no shortcut.

use std::collections::BTreeMap;

use vaandel_puzzles::{Attempt, Puzzle, Theme, puzzles, rules, worth};
use vaandel_rules::{Move, PieceId, Placement, Position, Rank, Side, Start, World};

const PER_THEME: usize = 8;

/// Every way to deal out Blue's hidden ranks; `None` if there are many pieces to deal them to.
fn armies(puzzle: &Puzzle) -> Option<Vec<World>> {
    let (hidden, known): (Vec<_>, Vec<_>) =
        puzzle.start.pieces().partition(|piece| piece.side == Side::Blue && !piece.shown);
    if hidden.len() > 5 {
        return None;
    }
    let mut deals: Vec<Vec<Rank>> = vec![Vec::new()];
    for piece in &hidden {
        let with_rank_at =
            |deal: &Vec<Rank>, at| [&deal[..at], &[piece.rank], &deal[at..]].concat();
        let longer = |deal| (0..=Vec::len(deal)).map(move |at| with_rank_at(deal, at));
        deals = deals.iter().flat_map(longer).collect();
    }
    deals.sort();
    deals.dedup();
    let world = |deal: Vec<Rank>| {
        let dealt = hidden.iter().zip(deal).map(|(&piece, rank)| Placement { rank, ..piece });
        // A start refuses a bomb or a flag that has moved.
        let start = Start::new(dealt.chain(known.iter().copied()), Side::Red).ok()?;
        Some(World::from_start(rules(), &start))
    };
    Some(deals.into_iter().filter_map(world).collect())
}

struct Plain {
    attacker: Side,
    target: Option<PieceId>,
    lead_at_start: i32,
}

fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, rank| position.remaining(side, rank) as i32;
    Rank::ALL.into_iter().map(|rank| worth(rank) * (count(side, rank) - count(!side, rank))).sum()
}

impl Plain {
    /// Red cannot tell `worlds` apart, so it needs one move for them all. Blue may be in any.
    fn wins(&self, worlds: &[World], moves: usize) -> bool {
        if let Some(outcome) = worlds[0].outcome() {
            return outcome.winner == Some(self.attacker);
        }
        let position = worlds[0].position();
        let attacking = position.turn() == self.attacker;
        let stands = |target| position.pieces(!self.attacker).any(|(_, piece)| piece == target);
        let has_fallen = self.target.is_some_and(|target| !stands(target));
        if has_fallen && (lead(position, self.attacker) > self.lead_at_start) == attacking {
            return attacking;
        }
        if !has_fallen && moves == 0 {
            return false;
        }
        let mut options: Vec<Move> =
            worlds.iter().flat_map(|it| it.legal_moves().to_vec()).collect();
        options.retain(|mv| !has_fallen || position.piece_at(mv.to).is_some());
        options.sort();
        options.dedup();
        options.into_iter().any(|mv| self.wins_after(worlds, mv, moves) == attacking) == attacking
    }

    fn wins_after(&self, worlds: &[World], mv: Move, moves: usize) -> bool {
        let left = moves.saturating_sub((worlds[0].position().turn() == self.attacker).into());
        let mut by_sight: BTreeMap<_, Vec<World>> = BTreeMap::new();
        for mut world in worlds.iter().cloned() {
            let Ok(ply) = world.try_play(mv) else { continue };
            let ranks = ply.fight.map(|fight| (fight.attacker, fight.defender));
            by_sight.entry((ranks, world.outcome().map(|it| it.result()))).or_default().push(world);
        }
        let mut wins = by_sight.values().map(|worlds| self.wins(worlds, left));
        if self.attacker == Side::Red { wins.all(|won| won) } else { wins.any(|won| won) }
    }
}

/// Roughly how long the plain search takes.
fn cost(puzzle: &Puzzle, worlds: &[World]) -> usize {
    let choices = |side: Side| {
        let start = Start::new(puzzle.start.pieces(), side).unwrap();
        World::from_start(rules(), &start).legal_moves().len().max(4)
    };
    let attacker = puzzle.goal.attacker;
    worlds.len() * choices(attacker).pow(puzzle.limit as u32) * choices(!attacker)
}

#[test]
fn a_plain_search_over_real_armies_accepts_the_same_moves() {
    let mut most_armies = 0;
    for theme in Theme::ALL {
        let of_theme = puzzles().iter().filter(|puzzle| puzzle.theme == theme);
        let mut sample: Vec<_> = of_theme.filter_map(|it| Some((it, armies(it)?))).collect();
        sample.sort_by_cached_key(|(puzzle, worlds)| cost(puzzle, worlds));
        for (puzzle, worlds) in &sample[..PER_THEME] {
            let (position, attacker) = (worlds[0].position(), puzzle.goal.attacker);
            let target = puzzle.goal.piece.and_then(|square| position.piece_at(square));
            let plain = Plain { attacker, target, lead_at_start: lead(position, attacker) };
            let mut attempt = Attempt::new(puzzle);
            for mv in attempt.legal_moves() {
                let works = plain.wins_after(worlds, mv, puzzle.limit) == (attacker == Side::Red);
                assert_eq!(attempt.works(mv), works, "{mv} in {puzzle}");
            }
            most_armies = most_armies.max(worlds.len());
        }
    }
    assert!(most_armies > 2, "the sample must hide something");
}
