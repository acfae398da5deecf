//! One member's challenge to another, from its making to its game.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use vaandel_table::api::members::{
    Challenge, ChallengeAction, ChallengeStatus, Challenges, MemberName, NewChallenge,
};
use vaandel_table::api::{BySide, NewGame, Opponent, Side};
use vaandel_table::{
    Agreement, ApiError, ApiResult, ErrorCode, GameRequest, Member, millis, secret,
};

use super::accounts::{self, Account};
use super::app::App;
use super::{seating, sessions};
use crate::store::{Stage, StoreResult, StoredChallenge, wall_clock};

const FORMAT: u32 = 1;
const MOST_OPEN: usize = 20;
/// How long a closed challenge stays in its members' lists.
const LISTED_FOR: Duration = Duration::from_secs(600);

#[derive(Serialize, Deserialize)]
struct Proposal {
    format: u32,
    /// As for a challenger who plays Red.
    terms: Agreement,
    side: Option<Side>,
}

impl Proposal {
    fn of(challenge: &StoredChallenge) -> ApiResult<Self> {
        let proposal = serde_json::from_str(&challenge.proposal).ok();
        proposal.filter(|it: &Self| it.format <= FORMAT).ok_or_else(|| {
            ErrorCode::Storage.saying("this challenge was stored by a newer version of Vaandel")
        })
    }

    fn asked(app: &App, game: Option<NewGame>) -> ApiResult<Self> {
        let usual =
            || serde_json::from_str(r#"{"opponent": "friend"}"#).map_err(ApiError::internal);
        let game = game.map_or_else(usual, Ok)?;
        if game.opponent != Opponent::Friend {
            return Err(ErrorCode::BadRequest.saying("the `opponent` of a challenge is `friend`"));
        }
        let GameRequest { terms, side, .. } = GameRequest::new(&game, &app.table_limits())?;
        Ok(Self { format: FORMAT, terms, side })
    }

    /// A game with minutes on the clock is for now, and any other can wait.
    fn lifetime(&self, app: &App) -> Duration {
        let is_live = self.terms.clock.is_some_and(|clock| clock.minutes.is_some());
        let limits = &app.config.limits;
        if is_live { limits.challenge_lifetime } else { limits.invitation_lifetime }
    }
}

pub async fn make(app: &App, from: &Account, request: NewChallenge) -> ApiResult<Challenge> {
    let (store, now) = (&app.games.store, wall_clock());
    let id = match &request.key {
        Some(key) => secret::id_after(&format!("challenge {key} by {}", from.id)),
        None => secret::new_id(&mut rand::rng()),
    };
    if let Some(made) = store.challenge(&id).await? {
        return describe(&made);
    }
    let to = accounts::named(app, &request.to).await?;
    let cannot_play = || ErrorCode::NotAllowed.saying("that member cannot be challenged");
    if to.id == from.id {
        return Err(ErrorCode::OwnGame.saying("you cannot challenge yourself"));
    } else if to.banned {
        return Err(cannot_play());
    }
    let proposal = Proposal::asked(app, request.game)?;
    let challenge = StoredChallenge {
        id,
        challenger: from.member(),
        challenged: to.member(),
        proposal: serde_json::to_string(&proposal).map_err(ApiError::internal)?,
        stage: Stage::Open,
        game: secret::new_id(&mut rand::rng()),
        created_at: now,
        expires_at: now + millis(proposal.lifetime(app)),
    };

    let mut open = store.challenges_of(&from.id, now).await?;
    open.retain(|it| it.challenger.id == from.id && it.stage == Stage::Open && it.expires_at > now);
    match open.iter().find(|it| it.challenged.id == to.id) {
        Some(same) if same.proposal == challenge.proposal && request.key.is_none() => {
            return describe(same);
        }
        None if open.len() >= MOST_OPEN => {
            let message = format!("you have {MOST_OPEN} open challenges; withdraw one first");
            return Err(ErrorCode::RateLimited.saying(message));
        }
        _ => app.throttle.new_challenge(&from.id, &to.id)?,
    }
    store.add_challenge(&challenge).await?;
    sessions::follow_changes(app).await?;
    describe(&store.challenge(&challenge.id).await?.ok_or_else(cannot_play)?)
}

/// Giving the same answer again is harmless.
pub async fn answer(
    app: &App,
    account: &Account,
    id: &str,
    action: ChallengeAction,
) -> ApiResult<Challenge> {
    let read = async || {
        let found = if secret::is_id(id) { app.games.store.challenge(id).await? } else { None };
        let is_own =
            |it: &StoredChallenge| [&it.challenger.id, &it.challenged.id].contains(&&account.id);
        found.filter(is_own).ok_or_else(|| ErrorCode::NotFound.saying("you have no such challenge"))
    };
    let mut challenge = read().await?;
    let (whose, next, wanted) = match action {
        ChallengeAction::Accept => (&challenge.challenged, Stage::Agreed, Stage::Accepted),
        ChallengeAction::Decline => (&challenge.challenged, Stage::Declined, Stage::Declined),
        ChallengeAction::Withdraw => (&challenge.challenger, Stage::Withdrawn, Stage::Withdrawn),
    };
    if whose.id != account.id {
        return Err(ErrorCode::NotAllowed
            .saying("a challenge is answered by whom it is to, and withdrawn by whom it is from"));
    }
    Proposal::of(&challenge)?;
    if challenge.stage == Stage::Open {
        let now = wall_clock();
        let next = if challenge.expires_at > now { next } else { Stage::Expired };
        app.games.store.advance_challenge(&challenge, next, now).await?;
        challenge = read().await?;
    }
    if challenge.stage == Stage::Agreed {
        make_game(app, &challenge).await?;
        challenge.stage = Stage::Accepted;
    }
    sessions::follow_changes(app).await?;
    if challenge.stage != wanted {
        let message = format!("the challenge has been {}", challenge.stage.name());
        return Err(ErrorCode::ChallengeClosed.saying(message));
    }
    describe(&challenge)
}

/// The game is stored first, so that an accepted challenge never points to nothing.
async fn make_game(app: &App, challenge: &StoredChallenge) -> ApiResult<()> {
    let Proposal { terms, side, .. } = Proposal::of(challenge)?;
    let side = side.unwrap_or_else(|| Side::ALL[usize::from(rand::random::<bool>())]);
    let players = BySide::from_fn(|seat| {
        if seat == side { challenge.challenger.clone() } else { challenge.challenged.clone() }
    });
    seating::seat_members(app, &challenge.game, terms.with_host_as(side), players, |_| {}).await?;
    Ok(app.games.store.advance_challenge(challenge, Stage::Accepted, wall_clock()).await?)
}

/// Closes the challenges that have run out, and finishes those that a crash interrupted.
pub async fn settle_due(app: &App) -> StoreResult<()> {
    let (store, now) = (&app.games.store, wall_clock());
    for challenge in store.due_challenges(now).await? {
        match challenge.stage {
            // A failure is logged where it happens, and is tried again.
            Stage::Agreed => drop(make_game(app, &challenge).await),
            _ => store.advance_challenge(&challenge, Stage::Expired, now).await?,
        }
    }
    Ok(())
}

/// Returns once the account's version is not `seen`.
pub async fn wait_for_news(app: &App, account: &str, seen: i64) -> ApiResult<()> {
    let mut changes = app.sessions.listen(account);
    while app.games.store.account(account).await?.is_some_and(|account| account.version == seen) {
        changes.changed().await.map_err(ApiError::internal)?;
    }
    Ok(())
}

/// The account must have been read just now, so that its version is no newer than the lists.
pub async fn list(app: &App, account: &Account) -> ApiResult<Challenges> {
    let stored =
        app.games.store.challenges_of(&account.id, wall_clock() - millis(LISTED_FOR)).await?;
    let (outgoing, incoming): (Vec<_>, _) =
        stored.iter().partition(|it| it.challenger.id == account.id);
    let readable = |list: Vec<_>| list.into_iter().filter_map(|it| describe(it).ok()).collect();
    Ok(Challenges {
        version: account.version,
        incoming: readable(incoming),
        outgoing: readable(outgoing),
    })
}

fn describe(challenge: &StoredChallenge) -> ApiResult<Challenge> {
    let Proposal { terms, side, .. } = Proposal::of(challenge)?;
    let name = |member: &Member| MemberName { name: member.name.clone(), bot: member.bot };
    Ok(Challenge {
        id: challenge.id.clone(),
        from: name(&challenge.challenger),
        to: name(&challenge.challenged),
        side,
        terms: terms.with_host_as(side.unwrap_or(Side::Red)).describe(),
        status: match challenge.stage {
            Stage::Open | Stage::Agreed => ChallengeStatus::Open,
            Stage::Accepted => ChallengeStatus::Accepted,
            Stage::Declined => ChallengeStatus::Declined,
            Stage::Withdrawn => ChallengeStatus::Withdrawn,
            Stage::Expired => ChallengeStatus::Expired,
        },
        game: (challenge.stage == Stage::Accepted).then(|| challenge.game.clone()),
        created_at: challenge.created_at,
        expires_at: challenge.expires_at,
    })
}
