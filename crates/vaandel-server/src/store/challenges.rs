//! Challenges. Each change to one is a change to both accounts, so that whoever waits is woken.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};
use vaandel_table::Member;

use super::accounts::announce;
use super::connection::Connection;
use super::error::StoreResult;
use super::open::Store;

const MOST_LISTED: i64 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// Accepted, but its game may not be stored yet.
    Agreed,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

impl Stage {
    const ALL: [Self; 6] =
        [Self::Open, Self::Agreed, Self::Accepted, Self::Declined, Self::Withdrawn, Self::Expired];

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Agreed => "agreed",
            Self::Accepted => "accepted",
            Self::Declined => "declined",
            Self::Withdrawn => "withdrawn",
            Self::Expired => "expired",
        }
    }
}

pub struct StoredChallenge {
    pub id: String,
    pub challenger: Member,
    pub challenged: Member,
    pub proposal: String,
    pub stage: Stage,
    pub game: String,
    pub created_at: i64,
    pub expires_at: i64,
}

impl StoredChallenge {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let member = |first: usize| -> sqlx::Result<Member> {
            let (id, name) = (row.try_get(first)?, row.try_get(first + 1)?);
            Ok(Member { id, name, bot: row.try_get::<i64, _>(first + 2)? != 0 })
        };
        let status: String = row.try_get("status")?;
        Ok(Self {
            id: row.try_get(0)?,
            challenger: member(1)?,
            challenged: member(4)?,
            proposal: row.try_get("proposal")?,
            stage: Stage::ALL.into_iter().find(|it| it.name() == status).unwrap_or(Stage::Expired),
            game: row.try_get("game_id")?,
            created_at: row.try_get("created_at")?,
            expires_at: row.try_get("expires_at")?,
        })
    }
}

fn select(condition: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT it.id, a.id, a.name, a.bot, b.id, b.name, b.bot, proposal, status, game_id,
             it.created_at, expires_at
         FROM challenges it JOIN accounts a ON a.id = challenger JOIN accounts b ON b.id = challenged
         WHERE {condition} ORDER BY status <> 'open', it.created_at DESC LIMIT {MOST_LISTED}"
    ))
}

fn decode(rows: Vec<AnyRow>) -> StoreResult<Vec<StoredChallenge>> {
    Ok(rows.iter().map(StoredChallenge::from_row).collect::<sqlx::Result<_>>()?)
}

impl Store {
    pub async fn challenge(&self, id: &str) -> StoreResult<Option<StoredChallenge>> {
        Ok(decode(sqlx::query(select("it.id = $1")).bind(id).fetch_all(self.reads()).await?)?.pop())
    }

    /// Those to and from an account, but for the ones that closed before this time.
    pub async fn challenges_of(
        &self,
        account: &str,
        closed_since: i64,
    ) -> StoreResult<Vec<StoredChallenge>> {
        let condition = "(challenger = $1 OR challenged = $1) AND COALESCE(closed_at, $2) >= $2";
        let query = sqlx::query(select(condition)).bind(account).bind(closed_since);
        decode(query.fetch_all(self.reads()).await?)
    }

    /// Those that have run out, and those whose game has yet to be stored.
    pub async fn due_challenges(&self, now: i64) -> StoreResult<Vec<StoredChallenge>> {
        let condition = "(status = 'open' AND expires_at <= $1) OR status = 'agreed'";
        decode(sqlx::query(select(condition)).bind(now).fetch_all(self.reads()).await?)
    }

    /// Takes the place of the challenger's open one to the same member. Does nothing if the id is in
    /// use, or if either account can no longer play.
    pub async fn add_challenge(&self, challenge: &StoredChallenge) -> StoreResult<()> {
        let (from, to) = (challenge.challenger.id.as_str(), challenge.challenged.id.as_str());
        let mut transaction = self.change_accounts(&[from, to]).await?;
        sqlx::query(
            "UPDATE challenges SET status = 'withdrawn', closed_at = $3
             WHERE challenger = $1 AND challenged = $2 AND status = 'open'",
        )
        .bind(from)
        .bind(to)
        .bind(challenge.created_at)
        .execute(&mut *transaction)
        .await?;
        let added = sqlx::query(
            "INSERT INTO challenges
                 (challenger, challenged, id, proposal, status, game_id, created_at, expires_at)
             SELECT $1, $2, $3, $4, 'open', $5, $6, $7 WHERE NOT EXISTS (
                 SELECT 1 FROM accounts WHERE id IN ($1, $2) AND (banned <> 0 OR name IS NULL)
             ) ON CONFLICT DO NOTHING",
        )
        .bind(from)
        .bind(to)
        .bind(&challenge.id)
        .bind(&challenge.proposal)
        .bind(&challenge.game)
        .bind(challenge.created_at)
        .bind(challenge.expires_at)
        .execute(&mut *transaction);
        if added.await?.rows_affected() > 0 {
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Moves a challenge on, unless it has left the stage at which it was read.
    pub async fn advance_challenge(
        &self,
        challenge: &StoredChallenge,
        to: Stage,
        now: i64,
    ) -> StoreResult<()> {
        let accounts = [challenge.challenger.id.as_str(), &challenge.challenged.id];
        let mut transaction = self.change_accounts(&accounts).await?;
        sqlx::query(
            "UPDATE challenges SET status = $3, closed_at = $4 WHERE id = $1 AND status = $2",
        )
        .bind(&challenge.id)
        .bind(challenge.stage.name())
        .bind(to.name())
        .bind(now)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn purge_challenges(&self, closed_before: i64) -> StoreResult<()> {
        let purge =
            sqlx::query("DELETE FROM challenges WHERE closed_at < $1 AND status <> 'agreed'");
        purge.bind(closed_before).execute(self.writes()).await?;
        Ok(())
    }
}

/// Removes all challenges to and from an account, in a transaction of [`Store::change_accounts`].
pub(super) async fn remove_all_of(transaction: &mut Connection, account: &str) -> sqlx::Result<()> {
    let others: Vec<String> = sqlx::query_scalar(
        "DELETE FROM challenges WHERE challenger = $1 OR challenged = $1
         RETURNING CASE WHEN challenger = $1 THEN challenged ELSE challenger END",
    )
    .bind(account)
    .fetch_all(&mut *transaction)
    .await?;
    for other in others {
        announce(transaction, &other).await?;
    }
    Ok(())
}
