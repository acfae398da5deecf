//! Looking back at a game.

use vaandel_records::Record;
use vaandel_rules::{self as rules, Game, World};

use crate::api::coach::{Comment, Frame, Perspective, Replay, ReplayPiece, ReplaySummary, Review};
use crate::api::{BySide, Side};
use crate::error::{ApiError, ApiResult, ErrorCode};
use crate::odds;
use crate::table::Sight;

/// What the comments of a replay may take as JSON.
const COMMENT_BYTES: usize = 256 * 1024;

/// A game with no secrets left: one that was played to its end, or imported.
pub struct OpenBook {
    id: String,
    record: Record,
    pub(super) game: Game,
    imported: bool,
}

impl OpenBook {
    /// From the record that a table gave.
    pub fn played(id: &str, record: Record) -> ApiResult<Self> {
        let game = record.replay().map_err(|_| damaged(id))?;
        Ok(Self { id: id.to_owned(), record, game, imported: false })
    }

    /// From the text that an import stored.
    pub fn imported(id: &str, text: &str) -> ApiResult<Self> {
        Ok(Self { imported: true, ..Self::played(id, text.parse().map_err(|_| damaged(id))?)? })
    }

    pub fn replay(self) -> Replay {
        let Self { id, record, game, imported } = self;
        let comments = comments_that_fit(&record);
        let setup = |side: Side| game.setups().map(|_| game.setup(side.into()).to_string());
        Replay {
            summary: ReplaySummary::new(id, &record, &game),
            imported,
            assisted: record.tag("Assisted") == Some("yes"),
            odds: record.tag(odds::TAG).and_then(|_| BySide::of_game(&game).describe()),
            rules: game.rules().to_string(),
            settings: (*game.rules()).into(),
            setups: BySide::from_fn(|side| setup(side).unwrap_or_default()),
            start: game.start().to_string(),
            first: game.initial_position().turn().into(),
            pieces: careers(&game),
            moves: sight(&game, Perspective::All).moves(0).1,
            comments_left_out: record.comments().count() - comments.len(),
            comments,
        }
    }

    fn rewound(&self, ply: usize) -> ApiResult<Game> {
        let plies = self.game.history().len();
        if ply > plies {
            return Err(ErrorCode::NotFound.saying(format!("this game has positions 0 to {plies}")));
        }
        Ok(self.game.rewound(ply))
    }

    /// The position after `ply` plies, by default with everything shown.
    pub fn frame(&self, ply: usize, perspective: Option<Perspective>) -> ApiResult<Frame> {
        let game = self.rewound(ply)?;
        let sight = sight(&game, perspective.unwrap_or(Perspective::All));
        Ok(Frame {
            ply,
            turn: game.outcome().is_none().then(|| game.position().turn().into()),
            pieces: sight.pieces(),
            graveyard: sight.graveyard(),
            last: sight.moves(ply.saturating_sub(1)).1.pop(),
        })
    }

    /// What a side knew after `ply` plies, by default the side to move.
    pub fn view(&self, ply: usize, side: Option<Side>) -> ApiResult<rules::View> {
        let game = self.rewound(ply)?;
        Ok(game.view(side.map_or(game.position().turn(), Into::into)))
    }

    /// The game as `.vgn`, with a review's turning points as comments.
    pub fn text(mut self, review: Option<Review>) -> String {
        for point in review.into_iter().flat_map(|review| review.turning_points) {
            if !self.record.comments().any(|comment| comment == (point.ply, point.text.as_str())) {
                self.record.add_comment(point.ply, point.text);
            }
        }
        self.record.to_string()
    }
}

/// No cause is logged, since it could quote a setup.
fn damaged(id: &str) -> ApiError {
    ApiError::internal(format_args!("the record of {id} does not replay"))
}

fn comments_that_fit(record: &Record) -> Vec<Comment> {
    let mut room = COMMENT_BYTES;
    let fitting = record.comments().filter_map(|(ply, text)| {
        let comment = Comment { ply, text: text.to_owned() };
        room = room.checked_sub(serde_json::to_vec(&comment).ok()?.len() + ",".len())?;
        Some(comment)
    });
    fitting.collect()
}

/// When each piece first moved, was shown and was lost.
fn careers(game: &Game) -> Vec<ReplayPiece> {
    let mut world = World::from_start(*game.rules(), &game.start());
    let start = |square: rules::Square| {
        let position = world.position();
        let (piece, rank) = (position.piece_at(square)?, world.rank_at(square)?);
        let career = ReplayPiece {
            id: piece.index(),
            side: piece.side().into(),
            rank: rank.into(),
            square: square.to_string(),
            moved_at: position.moved().contains(square).then_some(0),
            shown_at: position.shown_rank(piece).map(|_| 0),
            lost_at: None,
        };
        Some((piece, career))
    };
    let mut careers: Vec<_> = rules::Square::all().filter_map(start).collect();
    for (number, ply) in (1..).zip(game.history()) {
        world.play_unchecked(ply.mv);
        let involved = |piece: rules::PieceId| piece == ply.piece || Some(piece) == ply.target;
        for (piece, career) in careers.iter_mut().filter(|(piece, _)| involved(*piece)) {
            let first = |since: &mut Option<usize>, happens: bool| {
                *since = since.or(happens.then_some(number));
            };
            first(&mut career.moved_at, *piece == ply.piece);
            first(&mut career.shown_at, world.position().shown_rank(*piece).is_some());
            first(&mut career.lost_at, world.position().piece_at(ply.mv.to) != Some(*piece));
        }
    }
    careers.into_iter().map(|(_, career)| career).collect()
}

fn sight(game: &Game, perspective: Perspective) -> Sight<'_> {
    let receiver = match perspective {
        Perspective::Red => Some(Side::Red),
        Perspective::Blue => Some(Side::Blue),
        Perspective::All => None,
    };
    Sight::new(game.world(), game.history(), receiver, true, receiver.is_none())
}
