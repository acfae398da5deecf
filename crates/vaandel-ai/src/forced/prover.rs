//! Depth-first AND/OR search, deepened one ply at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use vaandel_brain::movable_pieces;
use vaandel_rules::{Bitboard, FightResult, Move, Ply, Position, Rank, Side};

use super::MOST_PLIES;
use super::node::Node;

/// With no more movable pieces than this, every move is tried: then waiting can win.
const EXHAUSTIVE_PIECES: usize = 5;
/// Nearer the end of a line than this, searching again costs less than looking up.
const LEAST_STORED_PLIES: usize = 3;

/// What becomes of attacks on pieces whose rank the mover does not know.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gambles {
    /// Whether a fight that can go several ways goes the attacker's.
    pub(super) fail_for_defender: bool,
    pub(super) open_to_attacker: bool,
}

impl Gambles {
    pub(super) const NONE: Self = Self { fail_for_defender: false, open_to_attacker: false };
    /// A player's own attack may be on anything, since it must hold for every rank.
    pub(super) const OWN: Self = Self { fail_for_defender: false, open_to_attacker: true };
}

pub(super) struct Prover {
    pub(super) nodes_left: usize,
    gambles: Gambles,
    exhaustive: bool,
    /// Results by position, plies left, and plies until a draw.
    transpositions: HashMap<(u64, usize, usize), bool>,
    /// How many of the positions so far had a chase on. What is legal in those depends on the way
    /// there, so nothing that rests on one is stored.
    chases_seen: usize,
    /// By plies left, the move that last decided a position.
    killers: [Option<Move>; MOST_PLIES + 1],
}

/// Whether the side to move has just been evaded, under rules that limit a chase.
fn is_chasing(position: &Position) -> bool {
    let moves = position.last_move(position.turn()).zip(position.last_move(!position.turn()));
    position.rules().chase()
        && moves.is_some_and(|(threat, reply)| threat.to.neighbours().contains(reply.from))
}

/// Orders as the three would in a tuple, but sorts faster. No two squares are 32 steps apart.
fn priority(first: bool, second: bool, steps: usize) -> u8 {
    u8::from(first) * 64 + u8::from(second) * 32 + steps as u8
}

fn widened(squares: Bitboard, steps: usize) -> Bitboard {
    (0..steps).fold(squares, |squares, _| squares | squares.neighbours())
}

impl Prover {
    pub(super) fn new(root: &Node<'_>, nodes: usize, gambles: Gambles) -> Self {
        let [red, blue] = Side::ALL.map(|side| movable_pieces(&root.position, side));
        Self {
            nodes_left: nodes,
            gambles,
            exhaustive: red + blue <= EXHAUSTIVE_PIECES,
            transpositions: HashMap::new(),
            chases_seen: 0,
            killers: [None; MOST_PLIES + 1],
        }
    }

    /// Of the `outcomes` of one move, the one that decides how long the win takes, with its plies.
    pub(super) fn deciding<'a>(
        &mut self,
        outcomes: impl IntoIterator<Item = Node<'a>>,
        most: usize,
    ) -> Option<(usize, Node<'a>)> {
        let lucky = self.gambles.fail_for_defender;
        let timed = outcomes.into_iter().map(|node| {
            let plies = (0..=most).find(|&plies| self.wins(&node, plies))?;
            Some((plies, node))
        });
        if lucky {
            timed.flatten().min_by_key(|&(plies, _)| plies)
        } else {
            timed.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|&(plies, _)| plies)
        }
    }

    /// The principal line from `node`, which is won in `plies`.
    pub(super) fn line(&mut self, mut node: Node<'_>, mut plies: usize, sober: bool) -> Vec<Ply> {
        // This only retraces a proof that was within the limit.
        self.nodes_left = usize::MAX;
        let mut line = Vec::new();
        while plies > 0 {
            let moves = self.ordered_moves(&node, plies).into_iter();
            let mut steps = moves.filter_map(|mv| self.deciding(node.children(mv), plies - 1));
            let step = if node.attacker_is_to_move() {
                // No win is quicker than `plies`, so the first is as quick as any.
                steps.next()
            } else {
                let is_desperate = |next: &Node<'_>| {
                    let fight = next.ply.and_then(|ply| ply.fight);
                    sober && fight.is_some_and(|it| it.result == FightResult::DefenderWins)
                };
                // Nothing is better than a defence that lasts as long as the proof allows.
                let mut shorter = Vec::new();
                let longest = steps.find_map(|(left, next)| {
                    let is_longest = left + 1 == plies && !is_desperate(&next);
                    shorter.push((left, next));
                    shorter.pop_if(|_| is_longest)
                });
                let key = |(left, next): &(usize, Node<'_>)| (is_desperate(next), Reverse(*left));
                longest.or_else(|| shorter.into_iter().min_by_key(key))
            };
            let Some(step) = step else { break };
            (plies, node) = step;
            line.extend(node.ply);
        }
        line
    }

    /// Whether the attacker wins within `plies`. Out of nodes, it does not.
    fn wins(&mut self, node: &Node<'_>, plies: usize) -> bool {
        if let Some(result) = node.result {
            return result;
        }
        let attacking = node.attacker_is_to_move();
        let attacker_moves = (plies + usize::from(attacking)) / 2;
        if self.nodes_left == 0 || !self.exhaustive && !node.is_within_reach(attacker_moves) {
            return false;
        }
        self.nodes_left -= 1;
        let chases_before = self.chases_seen;
        self.chases_seen += usize::from(is_chasing(&node.position));
        if plies == 0 {
            return !attacking && node.moves().is_empty();
        }
        let key = (plies >= LEAST_STORED_PLIES && self.chases_seen == chases_before).then(|| {
            (node.position.hash_with_repetitions(), plies, node.plies_until_draw().min(plies + 1))
        });
        if let Some(&stored) = key.and_then(|key| self.transpositions.get(&key)) {
            return stored;
        }
        let moves = self.ordered_moves(node, plies);
        let decisive = moves.into_iter().find(|&mv| self.wins_after(node, mv, plies) == attacking);
        self.killers[plies] = decisive.or(self.killers[plies]);
        let wins = decisive.is_some() == attacking;
        if let Some(key) = key.filter(|_| self.chases_seen == chases_before) {
            self.transpositions.insert(key, wins);
        }
        wins
    }

    fn wins_after(&mut self, node: &Node<'_>, mv: Move, plies: usize) -> bool {
        let (lucky, mut children) = (self.gambles.fail_for_defender, node.children(mv));
        let wins = |child: Node<'_>| self.wins(&child, plies - 1);
        if lucky { children.any(wins) } else { children.all(wins) }
    }

    /// The moves to try, the likeliest to decide first.
    fn ordered_moves(&self, node: &Node<'_>, plies: usize) -> Vec<Move> {
        let (goal, mut moves) = (node.goal(), node.moves().to_vec());
        let is_late = |mv: &Move| Some(*mv) != self.killers[plies];
        if node.attacker_is_to_move() {
            if !self.gambles.open_to_attacker {
                let position = &node.position;
                let is_unshown = |piece| position.shown_rank(piece).is_none();
                moves.retain(|mv| {
                    goal.contains(mv.to) || !position.piece_at(mv.to).is_some_and(is_unshown)
                });
            }
            if !self.exhaustive {
                // A piece further off could neither take the target nor cut off its flight.
                let helpers = widened(goal, plies / 2 + 2) | node.may_be(Rank::Scout);
                moves.retain(|mv| goal.contains(mv.to) || plies > 2 && helpers.contains(mv.from));
            }
            let steps = |mv: &Move| goal.map(|square| square.distance(mv.to)).min().unwrap_or(0);
            moves.sort_by_cached_key(|mv| priority(!goal.contains(mv.to), is_late(mv), steps(mv)));
        } else if plies > 1 {
            let hunter = node.position.last_move(node.attacker()).map(|mv| mv.to);
            let steps = |mv: &Move| hunter.map_or(0, |square| square.distance(mv.to));
            moves
                .sort_by_cached_key(|mv| priority(is_late(mv), !goal.contains(mv.from), steps(mv)));
        }
        moves
    }
}
