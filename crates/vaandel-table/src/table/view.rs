//! Describing a table to a client.

use std::time::Duration;

use vaandel_rules::{Ply, Rules, World};

use super::as_text::AsText;
use super::board_view::{Sight, graveyard, refused_moves};
use super::terms::Agreement;
use super::{State, Table};
use crate::api::members::WatchableGame;
use crate::api::{BySide, Offers, Phase, Piece, Player, Side, Summary, View, move_text};
use crate::moment::Moment;
use crate::odds::Lineup;

impl Table {
    /// The view for `receiver`, or for a spectator, leaving out the first `since` moves.
    pub fn view(
        &self,
        receiver: Option<Side>,
        since: usize,
        claim_after: Duration,
        now: &Moment,
    ) -> View {
        let (state, has_record) = (&self.state, self.state.has_record());
        let may_see = |side: Side| has_record || receiver == Some(side);
        let mut view = View {
            setups: BySide::from_fn(|side| {
                state.seats[side].setup.clone().filter(|_| may_see(side))
            }),
            start: state.position.filter(|_| has_record).map(|AsText(start)| start.to_string()),
            claim_in: receiver.and_then(|side| state.claim_in(side, claim_after, now.time)),
            phrases: receiver.map(|_| state.phrases.clone()).unwrap_or_default(),
            can_take_back: receiver.is_some_and(|side| state.take_back_to(side).is_ok()),
            can_offer_draw: receiver.is_some_and(|side| state.can_offer_draw(side)),
            can_cancel: receiver.is_some() && state.can_cancel(),
            has_record,
            ..self.view_without_board(receiver, now)
        };
        match &self.game {
            Some(game) => view.show_board(game.world(), game.history(), since, has_record),
            None => view.pieces = pieces_of_setups(&view.setups, &state.terms),
        }
        view
    }

    /// The view for a spectator of a member who keeps their games private.
    pub fn private_view(&self, now: &Moment) -> View {
        View { private: true, ..self.view_without_board(None, now) }
    }

    fn view_without_board(&self, receiver: Option<Side>, now: &Moment) -> View {
        let state = &self.state;
        View {
            version: self.version,
            phase: state.phase(),
            assisted: state.assisted,
            ply: state.ply,
            start_ply: state.start_ply,
            turn: state.turn(),
            clocks: state.clocks(now.time),
            deadline: state.deadline_date(now),
            offers: state.offers.clone(),
            tournament: state.tournament_game(),
            result: state.conclusion.map(|conclusion| conclusion.result()),
            ending: state.ending(),
            ..View::empty(&self.id, receiver, &state.terms, state.players())
        }
    }
}

impl View {
    /// A game in which nothing has happened.
    pub(super) fn empty(
        id: &str,
        side: Option<Side>,
        terms: &Agreement,
        players: BySide<Player>,
    ) -> Self {
        let whole_army = |side: Side| {
            let count = |rank| terms.muster(side).count(rank);
            graveyard(count, count)
        };
        Self {
            id: id.to_owned(),
            version: 0,
            phase: Phase::Setup,
            side,
            terms: terms.describe(),
            players,
            assisted: false,
            ply: 0,
            start_ply: 0,
            turn: None,
            pieces: Vec::new(),
            setups: BySide::default(),
            start: None,
            moves_from: 0,
            moves: Vec::new(),
            legal: Vec::new(),
            refused: Vec::new(),
            graveyard: BySide::from_fn(whole_army),
            quiet_left: terms.rules.0.quiet_limit(),
            clocks: None,
            deadline: None,
            claim_in: None,
            offers: Offers::default(),
            phrases: Vec::new(),
            tournament: None,
            can_take_back: false,
            can_offer_draw: false,
            can_cancel: false,
            result: None,
            ending: None,
            has_record: false,
            private: false,
        }
    }

    pub(super) fn show_board(&mut self, world: &World, history: &[Ply], since: usize, whole: bool) {
        let sight = Sight::new(world, history, self.side, self.terms.aids, whole);
        self.pieces = sight.pieces();
        (self.moves_from, self.moves) = sight.moves(since);
        self.graveyard = sight.graveyard();
        let quiet_limit = self.terms.settings.quiet_limit;
        self.quiet_left = quiet_limit.map(|limit| limit.saturating_sub(sight.quiet_plies()));
        let is_paused = self.tournament.as_ref().is_some_and(|game| game.paused);
        if self.side.is_some() && self.side == self.turn && !is_paused {
            self.legal = world.legal_moves().iter().copied().map(move_text).collect();
            self.refused = refused_moves(world);
        }
    }
}

/// The pieces before there is a board, with the ids that the board will give them.
fn pieces_of_setups(setups: &BySide<Option<String>>, terms: &Agreement) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for side in Side::ALL {
        let parse = |text: &str| Lineup::parse(text, terms.muster(side));
        let Some(Ok(lineup)) = setups[side].as_deref().map(parse) else { continue };
        // A board on which the setup faces itself has its pieces where the real one will.
        let Ok(start) = lineup.against(lineup) else { continue };
        let world = World::from_start(Rules::BASIC, &start);
        let all = Sight::new(&world, &[], Some(side), false, false).pieces();
        pieces.extend(all.into_iter().filter(|piece| piece.side == side));
    }
    pieces
}

impl State {
    fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| {
            let seat = &self.seats[side];
            Player {
                name: seat.name.clone(),
                computer: seat.computer,
                member: seat.account.is_some(),
                bot: seat.bot,
                seated: seat.is_taken(),
                ready: self.is_ready(side),
                connected: self.is_connected(side),
            }
        })
    }

    /// This game in the list of those to watch, if it is being played and a player is there.
    pub fn watchable(&self, id: &str) -> Option<WatchableGame> {
        let is_attended = Side::ALL.into_iter().any(|side| self.is_connected(side));
        (self.phase() == Phase::Playing && is_attended).then(|| WatchableGame {
            id: id.to_owned(),
            players: self.players(),
            terms: self.terms.describe(),
            ply: self.ply,
        })
    }

    pub(super) fn summary(&self, id: &str, side: Side, held: bool, now: &Moment) -> Summary {
        Summary {
            id: id.to_owned(),
            side,
            held,
            phase: self.phase(),
            terms: self.terms.describe(),
            players: self.players(),
            assisted: self.assisted,
            ply: self.ply,
            turn: self.turn(),
            result: self.conclusion.map(|conclusion| conclusion.result()),
            ending: self.ending(),
            has_record: self.has_record(),
            created_at: self.created_at,
            updated_at: self.updated_at,
            deadline: self.deadline_date(now),
        }
    }
}
