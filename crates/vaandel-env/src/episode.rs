//! One game, from the first placement to its end.

use std::hint::black_box;

use vaandel_records::Record;
use vaandel_rules::{Ending, Game, Outcome, Ply, Rules, Setup, Side, Square, Start, Variant};

use crate::action::{seen_by, square_of};
use crate::draft::Draft;
use crate::trails::Trails;
use crate::{Action, Error, Piece, Sight, observation};

/// The first word of a saved episode that has no record yet.
const PLACING: &str = "placing";

/// One game as its referee knows it. Give players a [`Sight`].
#[derive(Clone, Debug)]
pub struct Episode {
    stage: Stage,
    move_limit: usize,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every step is in the large one")]
enum Stage {
    Placing { rules: Rules, drafts: [Draft; 2], outcome: Option<Outcome> },
    Playing { game: Game, trails: Trails },
}

impl Stage {
    fn playing(game: Game) -> Self {
        Self::Playing { trails: Trails::new(game.initial_position(), game.history()), game }
    }
}

impl Episode {
    /// Goes on with `game`, and draws it after `move_limit` plies.
    pub fn from_game(game: Game, move_limit: usize) -> Self {
        Self { stage: Stage::playing(game), move_limit }
    }

    pub(crate) fn from_start(rules: Rules, start: &Start, move_limit: usize) -> Self {
        Self::from_game(Game::from_start(rules, start), move_limit)
    }

    /// A game in which the players without a setup take turns to place their pieces.
    pub(crate) fn from_setups(
        variant: Variant,
        rules: Rules,
        setups: [Option<Setup>; 2],
        move_limit: usize,
    ) -> Self {
        if let [Some(red), Some(blue)] = &setups {
            let game = Game::new(rules, red, blue).expect("both are of one variant");
            return Self::from_game(game, move_limit);
        }
        let drafts = setups.map(|setup| setup.as_ref().map_or(Draft::new(variant), Draft::of));
        Self { stage: Stage::Placing { rules, drafts, outcome: None }, move_limit }
    }

    /// The game, once both have set up.
    #[inline]
    pub fn game(&self) -> Result<&Game, Error> {
        match &self.stage {
            Stage::Placing { .. } => Err(Error::StillPlacing),
            Stage::Playing { game, .. } => Ok(game),
        }
    }

    /// Every ply so far. Placements are no plies.
    pub fn history(&self) -> &[Ply] {
        self.game().map_or(&[], Game::history)
    }

    /// The number of plies at which the game is drawn.
    pub fn move_limit(&self) -> usize {
        self.move_limit
    }

    /// Who acts next, or would if the game went on.
    #[inline]
    pub fn turn(&self) -> Side {
        match &self.stage {
            Stage::Placing { drafts: [red, blue], .. } => {
                Side::ALL[usize::from(blue.placed() < red.placed())]
            }
            Stage::Playing { game, .. } => game.position().turn(),
        }
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.stage {
            Stage::Placing { outcome, .. } => *outcome,
            Stage::Playing { game, .. } => game.outcome(),
        }
    }

    /// 1 once `side` has won, -1 once it has lost, and otherwise 0.
    pub fn reward(&self, side: Side) -> i8 {
        let winner = self.outcome().and_then(|outcome| outcome.winner);
        winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
    }

    /// Plays `action` for the side whose turn it is. An illegal one forfeits the game.
    pub fn step(&mut self, action: Action) -> Result<(), Error> {
        if self.outcome().is_some() {
            return Err(Error::GameOver);
        }
        let side = self.turn();
        let forfeit = Outcome::new(Some(!side), Ending::Forfeit);
        match &mut self.stage {
            Stage::Placing { rules, drafts, outcome } => {
                if !action.placement().is_some_and(|square| drafts[side.index()].place(square)) {
                    *outcome = Some(forfeit);
                } else if let [Some(red), Some(blue)] = drafts.each_ref().map(Draft::finished) {
                    self.stage = Stage::playing(Game::new(*rules, &red, &blue)?);
                }
            }
            Stage::Playing { game, trails } => {
                let declared = match game.try_play(action.to_move(side)) {
                    Ok(ply) => {
                        trails.follow(&ply);
                        let is_too_long = game.history().len() >= self.move_limit;
                        is_too_long.then_some(Outcome::new(None, Ending::MoveLimit))
                    }
                    Err(_) => Some(forfeit),
                };
                if let Some(outcome) = declared.filter(|_| game.outcome().is_none()) {
                    game.conclude(outcome).expect("the ending is from beyond the board");
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn is_to_move(&self, side: Side) -> bool {
        self.turn() == side && self.outcome().is_none()
    }

    /// All that `side` may know.
    pub fn sight(&self, side: Side) -> Sight {
        match &self.stage {
            Stage::Placing { rules, drafts, .. } => {
                Sight::placing(side, *rules, drafts[side.index()].clone(), self.is_to_move(side))
            }
            Stage::Playing { game, trails } => Sight::playing(game.view(side), trails.clone()),
        }
    }

    /// Reads a little of all that a step will need, to bring it into the cache.
    #[inline]
    pub(crate) fn prefetch(&self) {
        if let Stage::Playing { game, trails } = &self.stage {
            trails.prefetch();
            let position = game.position();
            black_box(Side::ALL.map(|it| (game.world().army(it).movable(), position.occupied(it))));
            black_box((position.ply(), position.turn(), game.outcome().is_some()));
            Square::all().step_by(49).for_each(|it| _ = black_box(position.piece_at(it)));
            game.history().iter().rev().step_by(7).take(3).for_each(|ply| _ = black_box(ply.side));
        }
    }

    /// [`Sight::observe`], without copying the history.
    pub(crate) fn observe(&self, side: Side, bytes: &mut [u8]) {
        let is_to_move = self.is_to_move(side);
        match &self.stage {
            Stage::Placing { rules, drafts, .. } => {
                observation::write_placing(&drafts[side.index()], rules, is_to_move, bytes);
            }
            Stage::Playing { game, trails } => {
                let (position, army) = (game.position(), game.world().army(side));
                let history = game.history();
                observation::write_playing(position, army, history, trails, is_to_move, bytes);
            }
        }
    }

    /// Replaces `actions` with those of the side whose turn it is.
    pub(crate) fn list_actions(&self, actions: &mut Vec<Action>) {
        actions.clear();
        let side = self.turn();
        match &self.stage {
            Stage::Placing { outcome: Some(_), .. } => {}
            Stage::Placing { drafts, .. } => actions.extend(drafts[side.index()].legal_actions()),
            Stage::Playing { game, .. } => actions
                .extend(game.legal_moves().iter().map(|&mv| Action::from_straight_move(side, mv))),
        }
    }

    /// Every piece with its rank, shown or not. No player may know this.
    pub fn true_pieces(&self) -> Vec<Piece> {
        let own = |side| self.sight(side).pieces().into_iter().filter(move |it| it.side == side);
        Side::ALL.into_iter().flat_map(own).collect()
    }

    /// For each square as `side` sees the board, the rank of the enemy on it, shown or not, or -1.
    /// No player may know this.
    pub fn true_ranks(&self, side: Side) -> [i8; Square::COUNT] {
        let mut ranks = [-1; Square::COUNT];
        match &self.stage {
            Stage::Placing { drafts, .. } => {
                for (seen, rank) in drafts[(!side).index()].pieces() {
                    ranks[seen_by(side, square_of(!side, seen))] = rank.index() as i8;
                }
            }
            Stage::Playing { game, .. } => {
                for square in game.position().occupied(!side) {
                    let rank = game.world().rank_at(square).expect("a piece stands there");
                    ranks[seen_by(side, square)] = rank.index() as i8;
                }
            }
        }
        ranks
    }

    /// Text that [`Episode::restore`] reads: the game's record, once it has one.
    pub fn save(&self) -> String {
        match &self.stage {
            Stage::Placing { rules, drafts: [red, blue], outcome } => {
                format!("{PLACING};{};{rules};{red};{blue};{}", red.variant, outcome.is_some())
            }
            Stage::Playing { game, .. } => Record::from_game(game).to_string(),
        }
    }

    /// Reads what [`Episode::save`] wrote, or any record of one game.
    pub fn restore(text: &str, move_limit: usize) -> Result<Self, Error> {
        match text.strip_prefix(PLACING) {
            Some(fields) => Self::restore_placing(fields, move_limit).ok_or(Error::Damaged),
            None => Ok(Self::from_game(text.parse::<Record>()?.replay()?, move_limit)),
        }
    }

    fn restore_placing(fields: &str, move_limit: usize) -> Option<Self> {
        let fields: Vec<&str> = fields.split(';').collect();
        let ["", variant, rules, red, blue, is_forfeited] = fields[..] else { return None };
        let (variant, rules) = (variant.parse().ok()?, rules.parse().ok()?);
        let drafts = [Draft::parse(variant, red)?, Draft::parse(variant, blue)?];
        let mut episode =
            Self { stage: Stage::Placing { rules, drafts, outcome: None }, move_limit };
        if is_forfeited.parse().ok()? {
            let outside_the_home_rows = Action::placing_on(Setup::CELLS);
            episode.step(outside_the_home_rows).ok()?;
        }
        Some(episode)
    }
}
