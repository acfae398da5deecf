//! Serves the routes of `vaandel-table`, by carrying out their plans.

use vaandel_table::api::{Phase, ServerInfo};
use vaandel_table::coach::OpenBook;
use vaandel_table::routes::{Caller, Plan};
use vaandel_table::{ApiError, ErrorCode, Limits, State};

use crate::call::{Answer, Call, Lane, Router};
use crate::games::Games;
use crate::outside::{Outcome, Outside, random, to_json};
use crate::reviews::Reviews;

pub struct Host {
    lane: Lane,
    router: Router,
    outside: Outside,
    pub games: Games,
    reviews: Reviews,
}

impl Host {
    pub fn new(lane: Lane, outside: Outside) -> Result<Self, matchit::InsertError> {
        let (games, reviews) = (Games(outside.clone()), Reviews::new(outside.clone()));
        Ok(Self { lane, router: Router::new()?, outside, games, reviews })
    }

    pub async fn serve(&self, call: &str, body: Vec<u8>) -> Outcome<Answer> {
        let call: Call = serde_json::from_str(call).map_err(ApiError::internal)?;
        if call.path == "/api/server" {
            return self.carry_out(Plan::reply(&about())?).await;
        }
        let (route, request) = self.router.find(&call, body)?;
        if route.upload.is_some() && self.lane == Lane::Table {
            return Ok(Answer::Elsewhere { lane: Lane::Slow });
        }
        self.carry_out((route.plan)(&request)?).await
    }

    async fn carry_out(&self, mut plan: Plan) -> Outcome<Answer> {
        let mut may_move = self.lane == Lane::Table;
        loop {
            let lane = match plan {
                Plan::Work(effort, _) | Plan::Reserve(effort, _) => effort.into(),
                Plan::Review { .. } | Plan::StoredReview(..) => Lane::Slow,
                _ => self.lane,
            };
            if may_move && lane != self.lane {
                return Ok(Answer::Elsewhere { lane });
            }
            // What has been stored must not be done again in another lane.
            may_move &= !matches!(plan, Plan::Update { .. } | Plan::Insert { .. });

            plan = match plan {
                Plan::Reply(reply) => return Ok(reply.into()),
                Plan::Work(_, job) => job(())?,
                Plan::Reserve(_, then) => *then,
                // The page hears of changes from the storage, and so never waits for one here.
                Plan::View { caller, since, wait: _ } => {
                    Plan::reply(&self.games.read(&caller).await?.view(since))?
                }
                Plan::Update { caller, since, action } => {
                    match self.games.update(&caller, action).await? {
                        (Some(next), _) => next,
                        (None, seen) => Plan::reply(&seen.view(since))?,
                    }
                }
                Plan::Read(id, read) => {
                    read(&self.games.read(&Caller::anonymous(&id)).await?.table)?
                }
                Plan::Insert { mut table, then, .. } if needs_no_server(&table.state) => {
                    table.set_up_computer(u64::from_le_bytes(random()));
                    self.games.commit(&mut table).await?;
                    *then
                }
                Plan::Insert { .. } | Plan::Pair(_) => {
                    let message = "a game on two machines needs a server";
                    return Err(ErrorCode::NotAllowed.saying(message).into());
                }
                Plan::MyGames(keyring) => Plan::reply(&self.games.list(&keyring).await?)?,
                Plan::Study(id, next) => next(self.open_book(&id).await?)?,
                Plan::Review { key, book } => Plan::reply(&self.reviews.status(key, book).await?)?,
                Plan::StoredReview(key, next) => next(self.reviews.stored(&key).await?)?,
                Plan::Import(page) => {
                    self.outside.put_records(&to_json(&page.records)?).await?;
                    Plan::reply(&page.reply)?
                }
            };
        }
    }

    async fn open_book(&self, id: &str) -> Outcome<OpenBook> {
        if let Some(text) = self.outside.record(id).await?.as_string() {
            return Ok(OpenBook::imported(id, &text)?);
        }
        let table = self.games.read(&Caller::anonymous(id)).await?.table;
        Ok(OpenBook::played(id, table.record(None)?)?)
    }
}

/// A finished game may have been played anywhere.
fn needs_no_server(state: &State) -> bool {
    !state.terms.opponent.is_remote() || state.phase() == Phase::Over
}

fn about() -> ServerInfo {
    ServerInfo {
        sign_up: None,
        version: env!("CARGO_PKG_VERSION").into(),
        loopback_only: true,
        share_url: None,
        personal: true,
        max_name_length: Limits::USUAL.name_length,
        claim_seconds: Limits::USUAL.claim_after.as_secs(),
    }
}
