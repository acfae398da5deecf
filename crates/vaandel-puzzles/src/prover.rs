//! A full-width AND/OR search, in which Blue also picks the ranks of its hidden pieces.
//!
//! The computer's search for forced lines tries only the likely attacks, which proves a win but
//! not the lack of one. A judge needs both.

use std::collections::HashMap;

use vaandel_rules::{Move, Side};

use crate::node::{Node, Target};

/// What is known of a position: the attacker fails with fewer moves than `least`, and wins with
/// `most`.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    least: usize,
    most: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Prover {
    pub(crate) nodes: usize,
    /// Past this many nodes, the answers mean nothing.
    pub(crate) node_limit: Option<usize>,
    transpositions: HashMap<u64, Bounds>,
    /// By moves left and whose turn it is, the move that last decided a position.
    killers: [[Option<Move>; 2]; 16],
}

/// How many moves the attacker has after the next ply from `node`.
pub(crate) fn moves_after(node: &Node, moves: usize) -> usize {
    moves.saturating_sub(node.attacker_is_to_move().into())
}

impl Prover {
    pub(crate) fn is_spent(&self) -> bool {
        self.node_limit.is_some_and(|limit| self.nodes > limit)
    }

    /// The fewest moves with which the attacker wins, if that is at most `moves`.
    pub(crate) fn quickest(&mut self, node: &Node, moves: usize) -> Option<usize> {
        (0..=moves).find(|&moves| self.wins(node, moves))
    }

    /// Whether the attacker wins within `moves` moves, counting `mv` if it is one of them.
    pub(crate) fn wins_after(&mut self, node: &Node, mv: Move, moves: usize) -> bool {
        let (left, mut children) = (moves_after(node, moves), node.children(mv));
        let wins = |child: Node| self.wins(&child, left);
        if node.attacker == Side::Red { children.all(wins) } else { children.any(wins) }
    }

    /// Whether the attacker wins within `moves` moves.
    pub(crate) fn wins(&mut self, node: &Node, moves: usize) -> bool {
        self.nodes += 1;
        if node.result.is_some() || self.is_spent() {
            return node.result == Some(true);
        }
        if node.target == Target::Fallen {
            return self.wins_exchange(node);
        }
        if moves == 0 {
            return !node.attacker_is_to_move() && node.moves().is_empty();
        }
        if !node.is_within_reach(moves) && node.defender_can_wait(moves) {
            return false;
        }
        if moves == 1 {
            return self.search(node, moves);
        }
        let key = node.position.hash_with_repetitions();
        let unknown = Bounds { least: 0, most: usize::MAX };
        let bounds = self.transpositions.get(&key).copied().unwrap_or(unknown);
        if !(bounds.least..bounds.most).contains(&moves) {
            return moves >= bounds.most;
        }
        let wins = self.search(node, moves);
        let bounds = if wins {
            Bounds { most: moves, ..bounds }
        } else {
            Bounds { least: moves + 1, ..bounds }
        };
        self.transpositions.insert(key, bounds);
        wins
    }

    fn search(&mut self, node: &Node, moves: usize) -> bool {
        let (attacking, mut list) = (node.attacker_is_to_move(), node.moves());
        if attacking && moves == 1 && node.defender_can_wait(moves) {
            let prizes = node.goal() | node.flags();
            list.retain(|mv| prizes.contains(mv.to));
        }
        let (depth, turn) = (moves.min(self.killers.len() - 1), usize::from(attacking));
        let killer = self.killers[depth][turn].filter(|mv| list.contains(mv));
        if killer.is_some_and(|mv| self.wins_after(node, mv, moves) == attacking) {
            return attacking;
        }
        list.retain(|mv| Some(mv) != killer);
        let mut rest = list.to_vec();
        rest.sort_by_cached_key(|&mv| node.remoteness(mv));
        let decisive = rest.into_iter().find(|&mv| self.wins_after(node, mv, moves) == attacking);
        self.killers[depth][turn] = decisive.or(self.killers[depth][turn]);
        decisive.is_some() == attacking
    }

    /// With the target gone, whoever is behind may attack again, for as long as there are attacks.
    fn wins_exchange(&mut self, node: &Node) -> bool {
        let (attacking, ahead) = (node.attacker_is_to_move(), node.gain > 0);
        if ahead == attacking {
            return ahead;
        }
        let turns_it = |&mv: &Move| node.is_attack(mv) && self.wins_after(node, mv, 0) == attacking;
        node.moves().iter().any(turns_it) == attacking
    }
}

impl Node {
    /// How far `mv` is from what the play is about. The nearest moves are the likeliest to decide.
    pub(crate) fn remoteness(&self, mv: Move) -> usize {
        if self.attacker_is_to_move() {
            return self.steps_to_goal(mv.to);
        }
        let hunter = self.position.last_move(self.attacker).map(|last| last.to);
        let steps = hunter.map_or(0, |square| square.distance(mv.to));
        match self.target {
            _ if hunter == Some(mv.to) => 0,
            Target::Piece(square) if square == mv.from => 1,
            _ => 2 + steps + self.steps_to_goal(mv.to),
        }
    }
}
