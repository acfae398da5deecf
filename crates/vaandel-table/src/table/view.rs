//! Describing a table to a client.

use std::time::Duration;

use vaandel_rules::{self as rules, Ply, World};

use super::board_view::{Sight, graveyard, refused_moves};
use super::{State, Table};
use crate::api::{BySide, Phase, Piece, Player, Side, Summary, View, move_text};
use crate::moment::Millis;

impl Table {
    /// The view for `receiver`, or for a spectator, leaving out the first `since` moves.
    pub fn view(
        &self,
        receiver: Option<Side>,
        since: usize,
        claim_after: Duration,
        now: Millis,
    ) -> View {
        let mut view = self.state.view_without_board(&self.id, receiver, now);
        view.version = self.version;
        view.claim_in = receiver.and_then(|side| self.state.claim_in(side, claim_after, now));
        match &self.game {
            Some(game) => {
                let total = |_, rank| game.variant().count(rank);
                view.show_board(game.world(), game.history(), since, total);
            }
            None => view.pieces = pieces_of_setups(&view.setups),
        }
        view
    }
}

impl View {
    pub(super) fn show_board(
        &mut self,
        world: &World,
        history: &[Ply],
        since: usize,
        total: impl Fn(Side, rules::Rank) -> usize,
    ) {
        let sight =
            Sight::new(world, history, self.side, self.terms.aids, self.phase == Phase::Over);
        self.pieces = sight.pieces();
        (self.moves_from, self.moves) = sight.moves(since);
        self.graveyard = BySide::from_fn(|side| {
            graveyard(|rank| total(side, rank), |rank| sight.remaining(side, rank))
        });
        let quiet_limit = self.terms.settings.quiet_limit;
        self.quiet_left = quiet_limit.map(|limit| limit.saturating_sub(sight.quiet_plies()));
        if self.side.is_some() && self.side == self.turn {
            self.legal = world.legal_moves().iter().copied().map(move_text).collect();
            self.refused = refused_moves(world);
        }
    }
}

/// The pieces before there is a board, with the ids that the board will give them.
fn pieces_of_setups(setups: &BySide<Option<String>>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for side in Side::ALL {
        let Some(Ok(setup)) = setups[side].as_deref().map(str::parse::<rules::Setup>) else {
            continue;
        };
        // A board on which the setup faces itself has its pieces where the real one will.
        let Ok(world) = World::new(rules::Rules::BASIC, &setup, &setup) else { continue };
        let all = Sight::new(&world, &[], Some(side), false, false).pieces();
        pieces.extend(all.into_iter().filter(|piece| piece.side == side));
    }
    pieces
}

impl State {
    pub(super) fn view_without_board(&self, id: &str, receiver: Option<Side>, now: Millis) -> View {
        let may_see = |side: Side| receiver == Some(side) || self.conclusion.is_some();
        let count = |rank| rules::Variant::from(self.terms.variant).count(rank);
        View {
            id: id.to_owned(),
            version: 0,
            phase: self.phase(),
            side: receiver,
            terms: self.terms.describe(),
            players: self.players(),
            assisted: self.assisted,
            ply: self.ply,
            turn: self.turn(),
            pieces: Vec::new(),
            setups: BySide::from_fn(|side| {
                self.seats[side].setup.clone().filter(|_| may_see(side))
            }),
            moves_from: 0,
            moves: Vec::new(),
            legal: Vec::new(),
            refused: Vec::new(),
            graveyard: BySide::from_fn(|_| graveyard(count, count)),
            quiet_left: self.terms.rules.quiet_limit(),
            clocks: self.clocks(now),
            claim_in: None,
            offers: self.offers.clone(),
            can_take_back: receiver.is_some_and(|side| self.take_back_to(side).is_ok()),
            result: self.conclusion.map(|conclusion| conclusion.result()),
            ending: self.ending(),
        }
    }

    fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| {
            let seat = &self.seats[side];
            Player {
                name: seat.name.clone(),
                computer: seat.computer,
                seated: seat.is_taken(),
                ready: seat.setup.is_some(),
                connected: self.is_connected(side),
            }
        })
    }

    pub fn summary(&self, id: &str, side: Side, held: bool) -> Summary {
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
            has_record: self.conclusion.is_some() && self.has_both_setups(),
            created_at: self.created_at,
            updated_at: self.updated_at,
        }
    }
}
