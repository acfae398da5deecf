//! Offering a draw or a rematch.

use super::State;
use crate::api::{Ending, OfferAction, Side};
use crate::error::{ApiResult, ErrorCode};
use crate::moment::Millis;

/// Applies one side's action to a standing offer, and says whether both now agree.
fn negotiate(
    offered: &mut Option<Side>,
    declined: &mut Option<Side>,
    side: Side,
    action: OfferAction,
) -> ApiResult<bool> {
    match action {
        OfferAction::Offer | OfferAction::Accept if *offered == Some(!side) => return Ok(true),
        OfferAction::Offer if *declined == Some(!side) => {
            return Err(ErrorCode::AlreadyOffered.saying("that offer has just been declined"));
        }
        OfferAction::Offer => (*offered, *declined) = (Some(side), None),
        OfferAction::Decline if *offered == Some(!side) => {
            (*offered, *declined) = (None, Some(side))
        }
        // Declining your own offer withdraws it.
        OfferAction::Decline if *offered == Some(side) => *offered = None,
        OfferAction::Accept | OfferAction::Decline => {
            return Err(ErrorCode::NoOffer.saying("there is no offer to answer"));
        }
    }
    Ok(false)
}

impl State {
    pub fn is_draw_offered_to(&self, side: Side) -> bool {
        self.offers.draw == Some(!side)
    }

    pub fn negotiate_draw(
        &mut self,
        side: Side,
        action: OfferAction,
        now: Millis,
    ) -> ApiResult<()> {
        self.ensure_playing()?;
        if negotiate(&mut self.offers.draw, &mut self.offers.draw_declined, side, action)? {
            self.conclude(None, Ending::Agreement, now);
        }
        Ok(())
    }

    /// Points the players to their rematch, once that is stored.
    pub fn announce_rematch(&mut self, id: &str) {
        self.offers = crate::api::Offers { rematch_id: Some(id.to_owned()), ..Default::default() };
    }

    /// True once a rematch is agreed, for the caller to make, store and then announce.
    pub fn negotiate_rematch(&mut self, side: Side, action: OfferAction) -> ApiResult<bool> {
        self.ensure_over()?;
        if !self.terms.opponent.is_remote() {
            return Ok(action != OfferAction::Decline);
        }
        let offers = &mut self.offers;
        Ok(offers.rematch_id.is_none()
            && negotiate(&mut offers.rematch, &mut offers.rematch_declined, side, action)?)
    }
}
