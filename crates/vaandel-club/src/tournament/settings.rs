//! Making a tournament, and changing its terms.

use rand::CryptoRng;
use serde_json::json;
use vaandel_records::clean_name;
use vaandel_table::api::tournaments::{LogAction, NewTournament, Points, TournamentChange, Venue};
use vaandel_table::api::{Clock, Variant};
use vaandel_table::secret::new_id;
use vaandel_table::{Agreement, ApiError, ApiResult, ErrorCode, GameRequest, Limits};

use super::context::Context;
use super::log::Details;
use super::state::{FORMAT, MAX_ROUNDS, Settings, Tournament};

const MAX_TITLE_LENGTH: usize = 80;
const MAX_ORGANISERS: usize = 20;
const MAX_POINTS: Points = Points::whole(100);
const USUAL_POINTS: [Points; 3] = [Points::whole(6), Points::whole(3), Points::whole(1)];
/// Online there is always a clock, or one player could hold up the round.
const USUAL_CLOCK: Clock =
    Clock { minutes: Some(20.0), increment: Some(5.0), days: None, setup_minutes: None };

/// The name of an event or a season.
pub fn title(typed: &str) -> ApiResult<String> {
    let title = clean_name(typed);
    if (1..=MAX_TITLE_LENGTH).contains(&title.chars().count()) {
        return Ok(title);
    }
    Err(ErrorCode::BadName.saying(format!("the name must have 1 to {MAX_TITLE_LENGTH} characters")))
}

impl Settings {
    /// With the defaults of a game filled in.
    fn checked(mut self) -> ApiResult<Self> {
        self.name = title(&self.name)?;
        let refuse = |cause: String| Err(ErrorCode::BadTournament.saying(cause));
        if self.rounds.is_some_and(|rounds| !(1..=MAX_ROUNDS).contains(&rounds)) {
            return refuse(format!("an event has 1 to {MAX_ROUNDS} rounds"));
        }
        let [win, draw, loss] = self.points;
        if ![Points::ZERO, loss, draw, win, MAX_POINTS].is_sorted() || win == loss {
            return refuse(format!(
                "points are from 0 to {MAX_POINTS}, for a win, a draw and a loss in that order, \
                 and a win is worth more than a loss"
            ));
        }
        let is_online = self.play == Venue::Online;
        self.clock = self.clock.or(is_online.then_some(USUAL_CLOCK));
        let terms = self.game_terms(self.rated)?;
        (self.clock, self.rules) = (terms.clock, terms.rules.0.to_string());
        Ok(self)
    }

    pub fn game_terms(&self, rated: bool) -> ApiResult<Agreement> {
        let Self { variant, rules, clock, aids, .. } = self;
        let game = json!({"opponent": "friend", "variant": variant, "rules": rules,
            "clock": clock, "aids": aids, "rated": rated});
        let game = serde_json::from_value(game).map_err(ApiError::internal)?;
        Ok(GameRequest::new(&game, &Limits::USUAL)?.terms)
    }
}

impl Tournament {
    /// The context's actor is its organiser.
    pub fn new(
        id: String,
        request: &NewTournament,
        context: &Context,
        rng: &mut impl CryptoRng,
    ) -> ApiResult<Self> {
        let settings = Settings {
            name: request.name.clone(),
            system: request.system,
            rounds: request.rounds,
            play: request.play,
            points: request.points.unwrap_or(USUAL_POINTS),
            open: request.open.unwrap_or(true),
            variant: request.variant.unwrap_or(Variant::Classic),
            rules: request.rules.clone().unwrap_or_else(|| "tournament".to_owned()),
            clock: request.clock,
            aids: request.aids.unwrap_or(true),
            rated: request.rated.unwrap_or(false),
        };
        let mut tournament = Self {
            format: FORMAT,
            id,
            created_at: context.now,
            seed: rng.next_u64(),
            invite: new_id(rng),
            settings: settings.checked()?,
            organisers: context.actor.account().map(str::to_owned).into_iter().collect(),
            players: Vec::new(),
            rounds: Vec::new(),
            announcements: Vec::new(),
            ended: false,
            keys: Default::default(),
            log_length: 0,
            notes: Vec::new(),
            filings: Vec::new(),
        };
        tournament.note(context, LogAction::Created, Details::default());
        Ok(tournament)
    }

    /// `organisers` are the accounts of those that the change names.
    pub fn change(
        &mut self,
        context: &Context,
        change: &TournamentChange,
        organisers: Option<&[String]>,
    ) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        let old = self.settings.clone();
        let new = Settings {
            name: change.name.clone().unwrap_or_else(|| old.name.clone()),
            rounds: change.rounds.map_or(old.rounds, |rounds| (rounds > 0).then_some(rounds)),
            points: change.points.unwrap_or(old.points),
            open: change.open.unwrap_or(old.open),
            clock: change.clock.or(old.clock),
            ..old.clone()
        }
        .checked()?;
        let paired = self.rounds.len();
        if new.rounds.is_some_and(|rounds| rounds < paired) {
            let cause = format!("{paired} rounds have been paired already");
            return Err(ErrorCode::BadTournament.saying(cause));
        }
        let changed = [
            ("name", new.name != old.name),
            ("rounds", new.rounds != old.rounds),
            ("points", new.points != old.points),
            ("open", new.open != old.open),
            ("clock", new.clock != old.clock),
            ("organisers", organisers.map_or(Ok(false), |accounts| self.appoint(accounts))?),
        ];
        self.settings = new;
        let settings: Vec<_> = changed.iter().filter(|it| it.1).map(|it| it.0.to_owned()).collect();
        if !settings.is_empty() {
            self.note(context, LogAction::Changed, Details { settings, ..Details::default() });
        }
        change.finished.map_or(Ok(()), |finished| self.finish(context, finished))
    }

    /// True if that changed anything.
    fn appoint(&mut self, accounts: &[String]) -> ApiResult<bool> {
        let mut organisers = self.organisers[..1].to_vec();
        for account in accounts {
            if !organisers.contains(account) {
                organisers.push(account.clone());
            }
        }
        Self::ensure_few_organisers(organisers.len())?;
        Ok(std::mem::replace(&mut self.organisers, organisers) != self.organisers)
    }

    pub fn ensure_few_organisers(count: usize) -> ApiResult<()> {
        if count <= MAX_ORGANISERS {
            return Ok(());
        }
        Err(ErrorCode::TooLarge.saying(format!("an event has at most {MAX_ORGANISERS} organisers")))
    }

    fn finish(&mut self, context: &Context, finished: bool) -> ApiResult<()> {
        if finished == self.ended {
            return Ok(());
        }
        if finished {
            self.rounds.truncate(self.started_rounds().len());
            self.ensure_results_are_in()?;
        }
        self.ended = finished;
        let action = if finished { LogAction::Finished } else { LogAction::Reopened };
        self.note(context, action, Details::default());
        Ok(())
    }

    /// An event that has made games or ratings stays, since its log accounts for them.
    pub fn ensure_deletable(&self) -> ApiResult<()> {
        let has_effects = self.settings.play == Venue::Online || self.settings.rated;
        if has_effects && !self.started_rounds().is_empty() {
            return Err(ErrorCode::RoundStarted
                .saying("an online or rated event that has started stays; finish it instead"));
        }
        Ok(())
    }
}
