//! Offering a draw or a rematch.

use super::State;
use crate::api::{BySide, Ending, OfferAction, Offers, Side};
use crate::error::{ApiResult, ErrorCode};
use crate::moment::Millis;

/// How many of a player's offers may come to nothing within twenty of their moves.
const MOST_FAILED: usize = 5;
const FAILED_COUNTS_FOR_PLIES: usize = 40;

/// One kind of offer.
struct Negotiation<'a> {
    offered: &'a mut Option<Side>,
    declined: &'a mut Option<Side>,
    failed: &'a mut BySide<Vec<usize>>,
    ply: usize,
}

impl Negotiation<'_> {
    /// Applies one side's action, and says whether both now agree.
    fn apply(self, side: Side, action: OfferAction) -> ApiResult<bool> {
        use OfferAction::{Accept, Decline, Offer, Withdraw};
        match (action, *self.offered) {
            (Offer | Accept, Some(offerer)) if offerer != side => return Ok(true),
            (Offer, _) if self.failed[side].len() >= MOST_FAILED => {
                return Err(ErrorCode::TooManyOffers
                    .saying(format!("your last {MOST_FAILED} offers were not accepted")));
            }
            (Offer, _) => (*self.offered, *self.declined) = (Some(side), None),
            // Declining your own offer withdraws it.
            (Decline | Withdraw, Some(offerer)) if action == Decline || offerer == side => {
                (*self.offered, *self.declined) = (None, (offerer != side).then_some(side));
                self.failed[offerer].push(self.ply);
            }
            (Withdraw, _) => {}
            (Accept | Decline, _) => {
                return Err(ErrorCode::NoOffer.saying("there is no offer to answer"));
            }
        }
        Ok(false)
    }
}

impl State {
    pub fn is_draw_offered_to(&self, side: Side) -> bool {
        self.offers.draw == Some(!side)
    }

    pub(super) fn can_offer_draw(&self, side: Side) -> bool {
        let is_free = self.offers.draw.is_none()
            && self.offers.draw_declined != Some(!side)
            && self.failed_offers[side].len() < MOST_FAILED;
        self.turn().is_some() && (is_free || self.is_draw_offered_to(side))
    }

    /// Offers a draw, unless an offer of `side` came to nothing within its last twenty moves.
    pub(crate) fn offer_draw_sparingly(&mut self, side: Side, now: Millis) -> ApiResult<()> {
        if self.can_offer_draw(side) && self.failed_offers[side].is_empty() {
            self.negotiate_draw(side, OfferAction::Offer, now)?;
        }
        Ok(())
    }

    pub fn negotiate_draw(
        &mut self,
        side: Side,
        action: OfferAction,
        now: Millis,
    ) -> ApiResult<()> {
        self.ensure_playing()?;
        let Offers { draw: offered, draw_declined: declined, .. } = &mut self.offers;
        if action == OfferAction::Offer && *declined == Some(!side) {
            return Err(ErrorCode::AlreadyOffered.saying("that offer has just been declined"));
        }
        let draw =
            Negotiation { offered, declined, failed: &mut self.failed_offers, ply: self.ply };
        if draw.apply(side, action)? {
            self.conclude(None, Ending::Agreement, now);
        }
        Ok(())
    }

    /// After a move, which declines the other side's offer.
    pub(super) fn let_offers_lapse(&mut self, mover: Side) {
        if self.is_draw_offered_to(mover) {
            self.failed_offers[!mover].push(self.ply);
        }
        let draw = self.offers.draw.filter(|&offerer| offerer == mover);
        self.offers = Offers { draw, ..Offers::default() };
        for side in Side::ALL {
            self.failed_offers[side].retain(|ply| ply + FAILED_COUNTS_FOR_PLIES > self.ply);
        }
    }

    /// Points the players to their rematch, once that is stored.
    pub fn announce_rematch(&mut self, id: &str) {
        self.offers = Offers { rematch_id: Some(id.to_owned()), ..Offers::default() };
    }

    /// True once a rematch is agreed, for the caller to make, store and then announce.
    pub fn negotiate_rematch(&mut self, side: Side, action: OfferAction) -> ApiResult<bool> {
        self.ensure_over()?;
        if !self.terms.opponent.is_remote() {
            return Ok(matches!(action, OfferAction::Offer | OfferAction::Accept));
        }
        let Offers { rematch: offered, rematch_declined: declined, rematch_id, .. } =
            &mut self.offers;
        let rematch =
            Negotiation { offered, declined, failed: &mut self.failed_offers, ply: self.ply };
        Ok(rematch_id.is_none() && rematch.apply(side, action)?)
    }
}
