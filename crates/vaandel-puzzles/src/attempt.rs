//! A player's try at a puzzle: each move is judged, and Blue answers it.

use vaandel_rules::{Move, MoveError, Rank, ReportError, Side, Square, View};

use crate::node::{Node, Target};
use crate::prover::{Prover, moves_after};
use crate::{Fault, Idea, Puzzle};

/// How an [`Attempt`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Every move so far works, and Red is to move.
    Playing,
    /// The goal is reached.
    Solved,
    /// The last move does not work. The history goes on with Blue's answer to it.
    Failed(Fault),
}

/// A puzzle being played. It knows no more than the player does.
#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    puzzle: &'a Puzzle,
    view: View,
    node: Node,
    prover: Prover,
    /// How many moves the attacker still has.
    moves_left: usize,
    state: State,
}

impl<'a> Attempt<'a> {
    /// The start of `puzzle`.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let view = puzzle.view();
        let (node, prover) = (Node::root(&view, puzzle.goal), Prover::default());
        Self { puzzle, view, node, prover, moves_left: puzzle.limit, state: State::Playing }
    }

    /// Gives up after this many positions, for a puzzle that may be too large to judge. Nothing
    /// that it says counts once it [`is_spent`](Self::is_spent).
    #[must_use]
    pub fn with_node_limit(mut self, nodes: usize) -> Self {
        self.prover.node_limit = Some(nodes);
        self
    }

    /// Whether the search ran past its limit.
    pub fn is_spent(&self) -> bool {
        self.prover.is_spent()
    }

    /// How many positions have been searched.
    pub const fn nodes(&self) -> usize {
        self.prover.nodes
    }

    /// How it stands.
    pub const fn state(&self) -> State {
        self.state
    }

    /// All that the player knows, with every ply so far.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// How many more moves Red may use to take the target, or must find to keep it.
    pub fn moves_left(&self) -> usize {
        let played = self.view.history().iter().filter(|ply| ply.side == Side::Red).count();
        let all = if self.is_attacking() { self.puzzle.limit } else { self.puzzle.moves };
        all.saturating_sub(played)
    }

    /// Where the piece that the goal names stands now.
    pub const fn target(&self) -> Option<Square> {
        if let Target::Piece(square) = self.node.target { Some(square) } else { None }
    }

    /// The ranks that the piece on `square` may have, for all that the player knows, highest first.
    pub fn possible_ranks(&self, square: Square) -> Vec<Rank> {
        self.node.ranks(square).rev().collect()
    }

    /// The steps from `square` to the nearest place where the target may be.
    pub fn steps_to_target(&self, square: Square) -> usize {
        self.node.steps_to_goal(square)
    }

    /// The moves that Red can make; none once the attempt is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.state == State::Playing { self.node.moves().to_vec() } else { Vec::new() }
    }

    /// Whether `mv`, which is legal, keeps the goal in hand.
    pub fn works(&mut self, mv: Move) -> bool {
        self.prover.wins_after(&self.node, mv, self.moves_left) == self.is_attacking()
    }

    /// Every move that works.
    pub fn solutions(&mut self) -> Vec<Move> {
        self.legal_moves().into_iter().filter(|&mv| self.works(mv)).collect()
    }

    /// With how many moves the attacker wins if Red plays `mv`, which is legal, and counts as one
    /// of them if Red attacks. `None` if the limit is too few.
    pub fn length_after(&mut self, mv: Move) -> Option<usize> {
        let least = usize::from(self.is_attacking());
        (least..=self.moves_left).find(|&moves| self.prover.wins_after(&self.node, mv, moves))
    }

    /// A move that works, and wins soonest if Red attacks.
    pub fn best_move(&mut self) -> Option<Move> {
        let mut moves = self.legal_moves();
        moves.sort_by_key(|&mv| (self.node.remoteness(mv), mv));
        if !self.is_attacking() {
            return moves.into_iter().find(|&mv| self.works(mv));
        }
        (1..=self.moves_left).find_map(|length| {
            moves.iter().copied().find(|&mv| self.prover.wins_after(&self.node, mv, length))
        })
    }

    /// What the moves so far come to, once they have solved the puzzle.
    pub fn idea(&self) -> Option<Idea> {
        (self.state == State::Solved).then(|| Idea::of(&self.view, self.puzzle.goal))
    }

    /// Plays Red's move and Blue's answer. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<State, MoveError> {
        if !self.legal_moves().contains(&mv) {
            return Err(match self.view.clone().observe(mv, None) {
                Err(ReportError::Move(error)) if self.state == State::Playing => error,
                _ => MoveError::GameOver,
            });
        }
        let (works, before) = (self.works(mv), self.node.clone());
        let outcome = self.prover.worst_outcome(&self.node, mv, self.moves_left);
        self.advance(outcome);
        self.state = match (works, self.is_attacking()) {
            (true, _) => self.resist(),
            (false, true) => State::Failed(self.refute(&before)),
            (false, false) => State::Failed(self.punish(&before)),
        };
        Ok(self.state)
    }

    fn is_attacking(&self) -> bool {
        self.puzzle.goal.attacker == Side::Red
    }

    fn advance(&mut self, next: Node) {
        let ply = next.ply.expect("only the root has no ply");
        let shown = ply.fight.map(|fight| (fight.attacker, fight.defender));
        self.view.observe(ply.mv, shown).expect("the search plays by the rules");
        self.moves_left = moves_after(&self.node, self.moves_left);
        self.node = next;
    }

    /// Answers a move that works.
    fn resist(&mut self) -> State {
        let reply = if self.node.is_decided() || self.moves_left() == 0 {
            None
        } else if self.is_attacking() {
            self.prover.strongest_reply(&self.node, self.moves_left)
        } else {
            self.prover.hardest_attack(&self.node, self.moves_left)
        };
        let Some(reply) = reply else { return State::Solved };
        self.advance(reply);
        if self.node.is_decided() { State::Solved } else { State::Playing }
    }

    /// Answers an attack that does not work.
    fn refute(&mut self, before: &Node) -> Fault {
        let (after, left) = (self.node.clone(), self.moves_left);
        if after.result.is_some() || after.is_decided() && after.gain <= 0 {
            return Fault::of(before, &after, None);
        }
        // A reply that holds only because Red's moves run out would teach nothing.
        let Some(reply) = self.prover.refutation(&after, left + 1) else { return Fault::TooSlow };
        let fault = Fault::of(before, &after, Some(&reply));
        self.advance(reply);
        fault
    }

    /// Plays out Blue's win after a defence that does not work.
    fn punish(&mut self, before: &Node) -> Fault {
        let fault = Fault::of(before, &self.node, None);
        while !self.node.is_decided() {
            let next = if self.node.attacker_is_to_move() {
                self.prover.strongest_reply(&self.node, self.moves_left)
            } else {
                self.prover.longest_resistance(&self.node, self.moves_left)
            };
            let Some(next) = next else { break };
            self.advance(next);
        }
        fault
    }
}
