//! What a player is shown.

use vaandel_rules::{Bitboard, Move, Ply, Rank, Rules, Setup, Side, Square, View};

use crate::action::{seen_by, square_of};
use crate::draft::Draft;
use crate::trails::Trails;
use crate::{Action, Error, observation};

/// All that one player may know, while setting up or in play. It has no place for a hidden rank.
#[derive(Clone, Debug)]
pub struct Sight(Stage);

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every sight is of the large one")]
enum Stage {
    Placing { side: Side, rules: Rules, draft: Draft, is_to_move: bool },
    Playing { view: View, trails: Trails },
}

/// A piece on the board, for drawing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Where it stands.
    pub square: Square,
    /// Whose it is.
    pub side: Side,
    /// What it is, if the viewer knows.
    pub rank: Option<Rank>,
    /// Whether it has moved.
    pub has_moved: bool,
}

impl From<View> for Sight {
    fn from(view: View) -> Self {
        let trails = Trails::new(view.initial_position(), view.history());
        Self::playing(view, trails)
    }
}

impl Sight {
    pub(crate) fn placing(side: Side, rules: Rules, draft: Draft, is_to_move: bool) -> Self {
        Self(Stage::Placing { side, rules, draft, is_to_move })
    }

    pub(crate) fn playing(view: View, trails: Trails) -> Self {
        Self(Stage::Playing { view, trails })
    }

    /// A game from two setups that a server referees. `enemy` is where the other army stands now,
    /// and each attack among `moves` comes with the attacker's and the defender's rank.
    pub fn from_report(
        rules: Rules,
        side: Side,
        own: &Setup,
        mut enemy: Bitboard,
        moves: &[(Move, Option<(Rank, Rank)>)],
    ) -> Result<Self, Error> {
        for (ply, (mv, fight)) in moves.iter().enumerate().rev() {
            if Side::ALL[ply % 2] != side {
                enemy = enemy & !Bitboard::of(mv.to) | Bitboard::of(mv.from);
            } else if fight.is_some() {
                enemy |= Bitboard::of(mv.to);
            }
        }
        let mut view = View::start(rules, side, own, enemy)?;
        for &(mv, fight) in moves {
            view.observe(mv, fight)?;
        }
        Ok(view.into())
    }

    /// Whose sight this is.
    pub fn side(&self) -> Side {
        match &self.0 {
            Stage::Placing { side, .. } => *side,
            Stage::Playing { view, .. } => view.side(),
        }
    }

    /// The player's view, once both have set up.
    pub fn view(&self) -> Result<&View, Error> {
        match &self.0 {
            Stage::Placing { .. } => Err(Error::StillPlacing),
            Stage::Playing { view, .. } => Ok(view),
        }
    }

    /// The player's own setup so far, while it is their turn to place a piece.
    pub(crate) fn open_draft(&self) -> Option<&Draft> {
        match &self.0 {
            Stage::Placing { draft, is_to_move: true, .. } => Some(draft),
            _ => None,
        }
    }

    /// Every ply so far.
    pub fn history(&self) -> &[Ply] {
        self.view().map_or(&[], View::history)
    }

    /// Writes the [`observation`].
    ///
    /// # Panics
    /// If no observation has the [size](observation::is_size) of `bytes`.
    pub fn observe(&self, bytes: &mut [u8]) {
        match &self.0 {
            Stage::Placing { rules, draft, is_to_move, .. } => {
                observation::write_placing(draft, rules, *is_to_move, bytes);
            }
            Stage::Playing { view, trails } => {
                let (position, army, history) = (view.position(), view.army(), view.history());
                let is_to_move = position.turn() == view.side() && view.outcome().is_none();
                observation::write_playing(position, army, history, trails, is_to_move, bytes);
            }
        }
    }

    /// The player's actions in rising order; none when it is not their turn or the game is over.
    pub fn legal_actions(&self) -> Vec<Action> {
        let Ok(view) = self.view() else {
            return self.open_draft().into_iter().flat_map(Draft::legal_actions).collect();
        };
        let action = |&mv| Action::from_straight_move(view.side(), mv);
        let mut actions: Vec<Action> = view.legal_moves().iter().map(action).collect();
        actions.sort_unstable();
        actions
    }

    /// The pieces that the player can see.
    pub fn pieces(&self) -> Vec<Piece> {
        match &self.0 {
            &Stage::Placing { side, ref draft, .. } => {
                let piece = |(seen, rank)| Piece {
                    square: square_of(side, seen),
                    side,
                    rank: Some(rank),
                    has_moved: false,
                };
                draft.pieces().map(piece).collect()
            }
            Stage::Playing { view, .. } => {
                let piece = |square| {
                    let side = view.position().piece_at(square)?.side();
                    let has_moved = view.position().moved().contains(square);
                    Some(Piece { square, side, rank: view.rank_at(square), has_moved })
                };
                Square::all().filter_map(piece).collect()
            }
        }
    }

    /// For each square from the player's side, the computer's chance for each rank of the enemy on
    /// it. A shown piece has one certain rank, and other squares have zeros.
    pub fn beliefs(&self) -> Result<Vec<[f32; Rank::COUNT]>, Error> {
        let (view, side) = (self.view()?, self.side());
        let mut chances = vec![[0.0; Rank::COUNT]; Square::COUNT];
        for square in view.position().occupied(!side) {
            if let Some(rank) = view.rank_at(square) {
                chances[seen_by(side, square)][rank.index()] = 1.0;
            }
        }
        for belief in vaandel_ai::beliefs(view) {
            chances[seen_by(side, belief.square())] = Rank::ALL.map(|it| belief.chance(it));
        }
        Ok(chances)
    }
}
