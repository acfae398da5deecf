//! Help in a game against the computer.

use vaandel_rules::View;

use crate::api::coach::Hint;
use crate::error::{ApiError, ApiResult};

/// A hint from the view that [`Table::take_hint`](crate::Table::take_hint) gave.
pub fn hint(view: &View, aids: bool) -> ApiResult<Hint> {
    let ply = view.history().len();
    let advise = if aids { vaandel_coach::hint } else { vaandel_coach::hint_without_aids };
    let hint = advise(view, ply as u64)
        .ok_or_else(|| ApiError::internal("the player to move has no move"))?;
    Ok(Hint {
        ply,
        notation: hint.mv.to_string(),
        win_chance: hint.win_chance,
        remark: hint.remark.into(),
    })
}
