//! Taking games to another site.

use super::{Action, Caller, Effort, GameId, Plan, Request};
use crate::api::{Pack, PackedGame, Unpack, Unpacked};
use crate::error::{ApiResult, ErrorCode};
use crate::secret::{self, SecretHash};
use crate::table::Table;

const MOST_TOKENS: usize = 4;

fn hashes(tokens: &[String]) -> ApiResult<Vec<SecretHash>> {
    if tokens.len() > MOST_TOKENS {
        return Err(ErrorCode::TooLarge.saying(format!("send at most {MOST_TOKENS} tokens")));
    }
    Ok(tokens.iter().map(|token| SecretHash::of(token)).collect())
}

/// The whole game, for a player from whom it hides nothing.
#[utoipa::path(post, path = "/api/games/{id}/pack", params(GameId), request_body = Pack,
    responses((status = OK, body = PackedGame)))]
pub fn pack(request: &Request) -> ApiResult<Plan> {
    let tokens = hashes(&request.json::<Pack>()?.tokens)?;
    let (personal, now) = (request.personal, request.now.time);
    let account = request.account();
    let action: Action = Box::new(move |table, _, _| {
        let packed = table.pack(&tokens, account.as_deref(), personal, now)?;
        Plan::reply(&PackedGame { packed }).map(Some)
    });
    // Not a read, which would refuse a private member's opponent whose token is only in the body.
    Ok(Plan::Update { caller: Caller::anonymous(&request.caller()?.id), since: 0, action })
}

/// Adds a packed game, or the moves that this site's one lacks. Doing it again changes nothing.
#[utoipa::path(post, path = "/api/games/{id}/unpack", params(GameId), request_body = Unpack,
    responses((status = OK, body = Unpacked)))]
pub fn unpack(request: &Request) -> ApiResult<Plan> {
    let (mut id, Unpack { packed, tokens, copy }) = (request.caller()?.id, request.json()?);
    if let Some(copy) = copy {
        id = secret::id_after(&format!("copy {copy} of {id}"));
    }
    let (tokens, personal, limits) = (hashes(&tokens)?, request.personal, request.limits);
    let (now, mut dice) = (request.now.clone(), request.dice());
    let account = request.account();
    let check = move |()| {
        let mut table = Table::unpack(id.clone(), &packed, &tokens, &limits, &now, &mut dice)?;
        table.state.personal = personal && !table.state.terms.opponent.is_remote();
        let brought = table.clone();
        let action: Action = Box::new(move |here, _, _| {
            let held = here.merge(&brought, &tokens, account.as_deref(), personal)?;
            Plan::reply(&Unpacked { id: brought.id.clone(), held }).map(Some)
        });
        // A game that is here already is left as it is, for the merge to judge.
        let merge = Plan::Update { caller: Caller::anonymous(&id), since: 0, action };
        Ok(Plan::Insert { table: Box::new(table), host: None, then: Box::new(merge) })
    };
    Ok(Plan::Work(Effort::Light, Box::new(check)))
}
