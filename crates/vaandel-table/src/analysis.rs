//! The analysis board. All that it knows comes with the request, so it has no secret to give away.

use vaandel_ai::{Candidate, assess, win_chance};
use vaandel_rules::{self as rules, Game, Rules, Start, View};

use crate::api::coach::Beliefs;
use crate::api::{Advice, AdvisedMove, AnalysisBoard, AnalysisLine, GameResult, Side, move_text};
use crate::error::ApiResult;
use crate::limits::Limits;
use crate::table::{Sight, parse_rules, parse_start, play_all, refused_moves};

/// The simulated plies behind one piece of advice.
const WORK: usize = 20_000;
const MOST_ADVISED: usize = 3;

/// A line, played through.
pub struct Analysis {
    game: Game,
    side: rules::Side,
}

impl Analysis {
    pub fn new(line: &AnalysisLine, limits: &Limits) -> ApiResult<Self> {
        let rules = line.rules.as_deref().map_or(Ok(Rules::BASIC), parse_rules)?;
        let mut game = Game::from_start(rules, &parse_start(&line.position)?);
        let moves = line.moves.as_deref().unwrap_or_default();
        play_all(moves, limits.game_plies, |mv| Ok(game.try_play(mv).map(drop)?))?;
        Ok(Self { side: line.side.map_or(game.position().turn(), Into::into), game })
    }

    pub fn board(&self) -> AnalysisBoard {
        let (world, outcome) = (self.game.world(), self.game.outcome());
        let sight = Sight::new(world, self.game.history(), None, true, true);
        AnalysisBoard {
            turn: outcome.is_none().then(|| world.position().turn().into()),
            pieces: sight.pieces(),
            moves: sight.moves(0).1,
            legal: world.legal_moves().iter().copied().map(move_text).collect(),
            refused: refused_moves(world),
            graveyard: sight.graveyard(),
            result: outcome.map(|it| GameResult::for_winner(it.winner.map(Side::from))),
            ending: outcome.map(|it| it.ending.into()),
        }
    }

    pub fn beliefs(&self) -> Beliefs {
        Beliefs::of(&self.game.view(self.side))
    }

    /// The same line always gets the same advice.
    pub fn advice(&self) -> Advice {
        let (view, seed) = (self.game.view(self.side), self.game.history().len() as u64);
        let to_move = view.outcome().is_none() && view.position().turn() == self.side;
        let moving = if to_move { Some(view.clone()) } else { self.view_if_to_move() };
        let mut tried = moving.map_or_else(Vec::new, |view| assess(&view, None, WORK, seed));
        if let Some((_, others)) = tried.split_first_mut() {
            others.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
        }
        let best = tried.first().filter(|_| to_move);
        let advised =
            |it: &Candidate| AdvisedMove { notation: move_text(it.mv), win_chance: it.win_chance };
        Advice {
            side: self.side.into(),
            win_chance: best.map_or_else(|| win_chance(&view, seed), |best| best.win_chance),
            to_move,
            moves: tried.iter().take(MOST_ADVISED).map(advised).collect(),
        }
    }

    /// As if the other side had passed. No game has such a ply, so this is a new start.
    fn view_if_to_move(&self) -> Option<View> {
        let now = Start::from_world(self.game.world()).ok();
        let start = Start::new(now.filter(|_| self.game.outcome().is_none())?.pieces(), self.side);
        Some(Game::from_start(*self.game.rules(), &start.ok()?).view(self.side))
    }
}
