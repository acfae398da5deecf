//! Blue's choices: its moves, and the ranks that its hidden pieces turn out to have. Each follows
//! from the position alone, so the same moves by Red always get the same answers.

use std::cmp::Reverse;

use vaandel_rules::{Move, Side};

use crate::node::Node;
use crate::prover::{Prover, moves_after};

/// What `side` has gained since the start, with a finished game counting for more than any piece.
fn profit(node: &Node, side: Side) -> i32 {
    let gain = node.result.map_or(node.gain, |won| if won { i32::MAX } else { -i32::MAX });
    if side == node.attacker { gain } else { -gain }
}

/// Every position after the next ply, in the order in which a player would think of them.
fn natural_replies(node: &Node) -> Vec<Node> {
    let mut moves = node.moves().to_vec();
    moves.sort_by_key(|&mv| (node.remoteness(mv), !mv.is_step(), mv));
    let mut replies: Vec<_> = moves.into_iter().flat_map(|mv| node.children(mv)).collect();
    replies.sort_by_cached_key(|reply| Reverse(profit(reply, node.position.turn())));
    replies
}

impl Prover {
    /// How good `node` is for Blue: the attacker's win should be quick if it is Blue's, and else slow.
    fn merit(&mut self, node: &Node, moves: usize) -> isize {
        let length = self.quickest(node, moves).unwrap_or(moves + 1) as isize;
        if node.attacker == Side::Blue { -length } else { length }
    }

    /// Where Red's `mv` leads, with the rank that is worst for Red.
    pub(crate) fn worst_outcome(&mut self, node: &Node, mv: Move, moves: usize) -> Node {
        let (left, mut outcomes) = (moves_after(node, moves), Vec::from_iter(node.children(mv)));
        // With fewer than two there is nothing to sort, and so no search.
        outcomes.sort_by_cached_key(|it| (-self.merit(it, left), profit(it, Side::Red)));
        outcomes.swap_remove(0)
    }

    /// Blue's quickest win, or its longest defence.
    pub(crate) fn strongest_reply(&mut self, node: &Node, moves: usize) -> Option<Node> {
        let length = self.quickest(node, moves)?;
        let (left, mut replies) = (moves_after(node, length), natural_replies(node).into_iter());
        if node.attacker_is_to_move() {
            return replies.find(|reply| self.wins(reply, left));
        }
        replies.find(|reply| left == 0 || !self.wins(reply, left - 1))
    }

    /// Red's longest defence in a position that Blue wins.
    pub(crate) fn longest_resistance(&mut self, node: &Node, moves: usize) -> Option<Node> {
        let mut list = node.moves().to_vec();
        list.sort_by_key(|&mv| (node.remoteness(mv), mv));
        let length = self.quickest(node, moves)?;
        let lasts = |&mv: &Move| length == 0 || !self.wins_after(node, mv, length - 1);
        let mv = list.into_iter().find(lasts)?;
        Some(self.worst_outcome(node, mv, length))
    }

    /// A reply after which Red cannot win within `moves` moves.
    pub(crate) fn refutation(&mut self, node: &Node, moves: usize) -> Option<Node> {
        natural_replies(node).into_iter().find(|reply| !self.wins(reply, moves))
    }

    /// Of Blue's attacks, none of which wins, the one that leaves Red the fewest ways to hold.
    pub(crate) fn hardest_attack(&mut self, node: &Node, moves: usize) -> Option<Node> {
        let (left, mut fewest, mut hardest) = (moves_after(node, moves), usize::MAX, None);
        for reply in natural_replies(node) {
            let answers = if reply.is_decided() {
                usize::MAX - 1
            } else {
                let holds = |&&mv: &&Move| !self.wins_after(&reply, mv, left);
                reply.moves().iter().filter(holds).take(fewest).count()
            };
            if answers < fewest {
                (fewest, hardest) = (answers, Some(reply));
            }
            if fewest == 1 {
                break;
            }
        }
        hardest
    }
}
