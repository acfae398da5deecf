//! Forced lines: can a flag or a piece be won, whatever its owner does?
//!
//! The search sees only a [`View`]. The attacker moves just the pieces whose rank that view knows,
//! and an enemy attacks nothing but the target and pieces that have been shown to it. The defender may move any piece in any way that it might be able to, and a line must hold for
//! every rank that a fight might show. The repetition rules and the quiet limit apply.
//!
//! ```
//! use vaandel_ai::forced::{Proof, Solver, Target};
//! use vaandel_rules::{Game, Rules, Side};
//!
//! // Blue's miner is two steps from Red's flag, and Red is to move.
//! let game = Game::from_start(Rules::TOURNAMENT, &"Fa1.Bb1.4b2.5j4_3a3ms.Fj10_red".parse()?);
//! let view = game.view(Side::Red);
//! let (mut solver, flag) = (Solver::new(&view), Target::Flag(Side::Red));
//! assert!(matches!(solver.prove_after("j4-j5".parse()?, flag), Proof::NotForced));
//! let Proof::Forced(line) = solver.prove_after("b2-c2".parse()?, flag) else { panic!() };
//! assert_eq!(line.len(), 3);
//! assert!(solver.defences(flag).contains(&"b2-a2".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod node;
mod prover;

use node::Node;
use prover::{Gambles, Prover};
use vaandel_rules::{Move, Ply, Rank, Side, Square, View};

const USUAL_PLIES: usize = 7;
const MOST_PLIES: usize = 31;
const USUAL_NODES: usize = 2_000_000;

/// What the attacker is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The flag of this side, wherever it may be. Leaving that side no move is as good.
    Flag(Side),
    /// The piece now on this square. It counts as won only if the attacker is ahead in material
    /// by the whole line, even without the piece that took it, if that can be removed in turn.
    Piece(Square),
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The quickest win against the longest defence. Its fights show ranks that the pieces could
    /// have, which need not be those that they have.
    Forced(Vec<Ply>),
    /// No line was found within the plies. With more than five pieces that can move, the search
    /// tries only lines that close in on the target, so it can miss one that wins by waiting.
    NotForced,
    /// The search ran out of nodes.
    Unknown,
}

/// What happens before the search begins.
#[derive(Clone, Copy)]
pub(crate) enum First {
    Nothing,
    Move(Move),
    /// An attack that shows its target to have this rank.
    Attack(Move, Rank),
}

/// Searches one view for forced lines.
#[derive(Clone, Debug)]
pub struct Solver<'a> {
    view: &'a View,
    plies: usize,
    nodes_left: usize,
    gambles: Gambles,
    unshown_attackers: bool,
    sober_defence: bool,
}

impl<'a> Solver<'a> {
    /// Looks seven plies ahead, through two million positions at most.
    pub const fn new(view: &'a View) -> Self {
        Self {
            view,
            plies: USUAL_PLIES,
            nodes_left: USUAL_NODES,
            gambles: Gambles::NONE,
            unshown_attackers: false,
            sober_defence: false,
        }
    }

    /// Looks this many plies ahead, up to 31.
    #[must_use]
    pub fn with_plies(self, plies: usize) -> Self {
        Self { plies: plies.min(MOST_PLIES), ..self }
    }

    /// Visits about this many positions, over all the questions that it is asked.
    #[must_use]
    pub const fn with_node_limit(self, nodes: usize) -> Self {
        Self { nodes_left: nodes, ..self }
    }

    /// Lets every attack of the view's player on an unshown piece go badly, so that it is no
    /// defence. A line against that player then shows what they risk, not what is certain.
    #[must_use]
    pub const fn with_failing_gambles(mut self) -> Self {
        self.gambles.fail_for_defender = true;
        self
    }

    /// Lets the enemy attack pieces that it has not been shown, as a bold one would.
    #[must_use]
    pub const fn with_bold_enemy(mut self) -> Self {
        self.gambles.open_to_attacker = true;
        self
    }

    /// Lets the enemy also step with unshown pieces that have moved, since any piece can take a
    /// flag. With failing gambles, every fight of such a piece would go its way.
    #[must_use]
    pub const fn with_unshown_attackers(mut self) -> Self {
        self.unshown_attackers = true;
        self
    }

    /// Gives lines in which the defender throws no piece away just to last longer. What is proved
    /// stays the same.
    #[must_use]
    pub const fn with_sober_defence(mut self) -> Self {
        self.sober_defence = true;
        self
    }

    /// Whether `target` falls by force, whoever is to move.
    pub fn prove(&mut self, target: Target) -> Proof {
        self.proof(First::Nothing, target)
    }

    /// Whether `target` falls by force once the view's player has made `mv`. The plies are counted
    /// from there, and the line leaves `mv` out. A move that is not legal forces nothing.
    pub fn prove_after(&mut self, mv: Move, target: Target) -> Proof {
        self.proof(First::Move(mv), target)
    }

    /// The moves of the view's player that keep `target`, which is theirs.
    pub fn defences(&mut self, target: Target) -> Vec<Move> {
        let moves = self.view.legal_moves();
        let holds =
            |&mv: &Move| self.plies_to_win(First::Move(mv), target).is_none() && !self.is_spent();
        moves.iter().copied().filter(holds).collect()
    }

    /// The moves of the view's player that win `target`, which is the enemy's. Each counts as the
    /// first of the plies.
    pub fn winning_moves(&mut self, target: Target) -> Vec<Move> {
        let (moves, plies) = (self.view.legal_moves(), self.plies);
        let wins =
            |&mv: &Move| self.plies_to_win(First::Move(mv), target).is_some_and(|it| it < plies);
        moves.iter().copied().filter(wins).collect()
    }

    /// The length of the line that `prove` or `prove_after` would give, at less cost.
    pub(crate) fn plies_to_win(&mut self, first: First, target: Target) -> Option<usize> {
        let (mut prover, roots) = self.prepare(first, target)?;
        let plies = prover.deciding(roots, self.plies).map(|(plies, _)| plies);
        self.nodes_left = prover.nodes_left;
        plies
    }

    pub(crate) const fn nodes_left(&self) -> usize {
        self.nodes_left
    }

    const fn is_spent(&self) -> bool {
        self.nodes_left == 0
    }

    fn proof(&mut self, first: First, target: Target) -> Proof {
        let Some((mut prover, roots)) = self.prepare(first, target) else {
            return Proof::NotForced;
        };
        let found = prover.deciding(roots, self.plies);
        self.nodes_left = prover.nodes_left;
        match found {
            Some((plies, root)) => Proof::Forced(prover.line(root, plies, self.sober_defence)),
            None if self.is_spent() => Proof::Unknown,
            None => Proof::NotForced,
        }
    }

    /// A prover, and the positions that `first` can lead to.
    fn prepare(&self, first: First, target: Target) -> Option<(Prover, Vec<Node<'a>>)> {
        let mut root = Node::root(self.view, target)?;
        root.unshown_attackers = self.unshown_attackers;
        let gambles = if root.attacker() == self.view.side() { Gambles::OWN } else { self.gambles };
        let prover = Prover::new(&root, self.nodes_left, gambles);
        let roots = match first {
            First::Nothing => vec![root],
            First::Move(mv) | First::Attack(mv, _) if !self.view.legal_moves().contains(&mv) => {
                return None;
            }
            First::Move(mv) => root.children(mv).collect(),
            First::Attack(mv, rank) => {
                let shown = |child: &Node<'_>| Some(child.ply?.fight?.defender);
                root.children(mv).filter(|child| shown(child) == Some(rank)).collect()
            }
        };
        Some((prover, roots))
    }
}
