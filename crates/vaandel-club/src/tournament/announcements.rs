//! What organisers tell everybody.

use vaandel_records::clean_name;
use vaandel_table::api::tournaments::{Announcement, LogAction, NewAnnouncement};
use vaandel_table::{ApiResult, ErrorCode};

use super::context::Context;
use super::log::Details;
use super::state::Tournament;

const MAX_ANNOUNCEMENTS: usize = 200;
const MAX_LENGTH: usize = 500;

impl Tournament {
    pub fn announce(&mut self, context: &Context, request: &NewAnnouncement) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        let lines: Vec<_> = request.text.lines().map(clean_name).collect();
        let text = lines.join("\n").trim().to_owned();
        let is_latest = self.announcements.last().is_some_and(|latest| latest.text == text);
        if self.is_repeat(request.key.as_deref()) || (request.key.is_none() && is_latest) {
            return Ok(());
        }
        if text.is_empty() {
            return Err(ErrorCode::BadRequest.saying("the announcement is empty"));
        }
        if text.chars().count() > MAX_LENGTH || self.announcements.len() >= MAX_ANNOUNCEMENTS {
            return Err(ErrorCode::TooLarge.saying(format!(
                "an event has at most {MAX_ANNOUNCEMENTS} announcements of {MAX_LENGTH} characters"
            )));
        }
        self.note(context, LogAction::Announced, Details::default());
        self.announcements.push(Announcement { id: self.log_length, text, at: context.now });
        Ok(())
    }

    pub fn take_down(&mut self, context: &Context, id: usize) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        if let Some(place) = self.announcements.iter().position(|it| it.id == id) {
            self.announcements.remove(place);
            self.note(context, LogAction::Unannounced, Details::default());
        }
        Ok(())
    }
}
