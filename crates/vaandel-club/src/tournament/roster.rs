//! Entering and leaving.

use std::collections::HashMap;

use vaandel_records::clean_name;
use vaandel_table::api::tournaments::{
    Attendance, EntrantChange, JoinTournament, LogAction, SkipReason, Venue,
};
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::context::{Context, People};
use super::log::Details;
use super::state::{Identity, MAX_PLAYERS, Player, Tournament};
use crate::names;

const MAX_NAME_LENGTH: usize = 60;
const MAX_IN_ROUND_ROBIN: usize = 50;

/// Somebody whom an organiser enters.
#[derive(Clone)]
pub struct Candidate {
    pub name: String,
    /// That of the member with this name, which only an online event asks for.
    pub account: Option<String>,
}

fn checked_name(typed: &str) -> ApiResult<String> {
    let name = clean_name(typed);
    if (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) {
        return Ok(name);
    }
    Err(ErrorCode::BadName.saying(format!("a name has 1 to {MAX_NAME_LENGTH} characters")))
}

fn already_entered(name: &str) -> ApiError {
    ErrorCode::AlreadyEntered.saying(format!("the event has a player called {name} already"))
}

/// The players by [`names::key`]. Its stricter fellow would keep an organiser from entering both
/// `I` and `L`.
struct Register(HashMap<String, usize>);

impl Register {
    fn find(&self, name: &str) -> Option<usize> {
        self.0.get(&names::key(name)).copied()
    }

    fn add(&mut self, name: &str, player: usize) {
        self.0.insert(names::key(name), player);
    }
}

impl Tournament {
    pub fn is_online(&self) -> bool {
        self.settings.play == Venue::Online
    }

    fn register(&self, people: &People) -> Register {
        let mut register = Register(HashMap::new());
        for (number, player) in self.entrants() {
            player.name(people).inspect(|name| register.add(name, number));
        }
        register
    }

    fn add(&mut self, identity: Identity, joined: bool) -> ApiResult<usize> {
        let most = if self.is_round_robin() { MAX_IN_ROUND_ROBIN } else { MAX_PLAYERS };
        let had_place = self.players.iter().position(|it| it.removed && it.identity == identity);
        let has_no_place = had_place.is_none() && self.players.len() >= 3 * MAX_PLAYERS;
        if self.player_count() >= most || has_no_place {
            return Err(ErrorCode::TooLarge.saying(format!("this event takes {most} players")));
        }
        let (key, withdrawn, removed, next_round) = (None, false, false, Attendance::Present);
        let player =
            Player { identity, joined, key, renamed: None, withdrawn, removed, next_round };
        match had_place {
            Some(place) => self.players[place] = player,
            None => self.players.push(player),
        }
        Ok(had_place.map_or(self.players.len(), |place| place + 1))
    }

    /// Gives, for each candidate, the reason for leaving them out if there is one.
    pub fn enter(
        &mut self,
        context: &Context,
        candidates: &[Candidate],
    ) -> ApiResult<Vec<Option<SkipReason>>> {
        self.ensure_organiser(context)?;
        self.ensure_not_finished(&context.people)?;
        let (mut register, mut added) = (self.register(&context.people), Vec::new());
        let mut reasons = Vec::new();
        for Candidate { name, account } in candidates {
            let identity = match (checked_name(name), register.find(name), account) {
                (Err(_), ..) => Err(SkipReason::BadName),
                (_, Some(player), _) if added.contains(&player) => Err(SkipReason::Repeated),
                (_, Some(_), _) => Err(SkipReason::AlreadyEntered),
                (Ok(name), ..) if !self.is_online() => Ok(Identity::Name(name)),
                (_, _, None) => Err(SkipReason::NoAccount),
                (_, _, Some(account)) if self.player_of(Some(account)).is_some() => {
                    Err(SkipReason::AlreadyEntered)
                }
                (_, _, Some(account)) => Ok(Identity::Account(account.clone())),
            };
            reasons.push(identity.as_ref().err().copied());
            if let Ok(identity) = identity {
                let player = self.add(identity, false)?;
                register.add(name, player);
                added.push(player);
            }
        }
        if !added.is_empty() {
            self.note(context, LogAction::Entered, Details::of_players(added));
            self.mend_draft(&context.people);
        }
        Ok(reasons)
    }

    pub fn enter_one(&mut self, context: &Context, candidate: &Candidate) -> ApiResult<()> {
        let reasons = self.enter(context, std::slice::from_ref(candidate))?;
        let name = checked_name(&candidate.name)?;
        match reasons[0] {
            None => Ok(()),
            Some(SkipReason::NoAccount) => Err(ErrorCode::MemberNotFound.saying(format!(
                "online, players need an account, and no member is called {name}"
            ))),
            Some(_) => Err(already_entered(&name)),
        }
    }

    fn ensure_open(&self, context: &Context) -> ApiResult<()> {
        self.ensure_not_finished(&context.people)?;
        if self.settings.open || self.is_organiser(context.actor.account()) {
            return Ok(());
        }
        Err(ErrorCode::EntriesClosed.saying("entries are closed; ask the organiser"))
    }

    fn is_invited(&self, request: &JoinTournament) -> bool {
        request.invite.as_deref().map(SecretHash::of) == Some(SecretHash::of(&self.invite))
    }

    /// Enters the actor, and gives their number.
    pub fn join(&mut self, context: &Context, request: &JoinTournament) -> ApiResult<usize> {
        let Some(account) = context.actor.account() else {
            return self.join_as_guest(context, request);
        };
        let identity = Identity::Account(account.to_owned());
        let name = context.people.get(account).map_or("", |person| &person.name);
        let typed = || self.register(&context.people).find(name);
        let number = match self.player_of(Some(account)).or_else(typed) {
            Some(number) => {
                let Player { identity: entered, joined, withdrawn, .. } = self.player(number);
                let is_free = matches!(entered, Identity::Name(_)) && self.is_invited(request);
                if *entered != identity && !is_free {
                    return Err(already_entered(name));
                } else if *entered == identity && *joined && !withdrawn {
                    return Ok(number);
                } else if *withdrawn {
                    self.ensure_open(context)?;
                }
                self.ensure_not_finished(&context.people)?;
                let player = &mut self.players[number - 1];
                (player.identity, player.joined, player.withdrawn) = (identity, true, false);
                (player.key, player.renamed) = (None, None);
                number
            }
            None => {
                self.ensure_open(context)?;
                self.add(identity, true)?
            }
        };
        self.note(context, LogAction::Joined, Details::of_players([number]));
        self.mend_draft(&context.people);
        Ok(number)
    }

    /// The caller has made sure that the name is no member's.
    fn join_as_guest(&mut self, context: &Context, request: &JoinTournament) -> ApiResult<usize> {
        let Some(name) = request.name.as_deref().filter(|_| !self.is_online()) else {
            return Err(ErrorCode::SignInRequired.saying("sign in to join this event"));
        };
        // Anybody can find the event, and whatever they type would be on the projector.
        if !self.is_invited(request) {
            return Err(ErrorCode::BadInvite.saying("a guest needs the organiser's link to join"));
        }
        let name = checked_name(name)?;
        let key = request.key.as_deref().filter(|key| !key.is_empty()).map(SecretHash::of);
        let readings = names::keys(&name);
        let looks_alike = |other: &str| names::keys(other).iter().any(|it| readings.contains(it));
        let twin =
            self.entrants().find(|(_, it)| it.name(&context.people).is_some_and(looks_alike));
        match twin.map(|(number, _)| number) {
            Some(number) if key.is_some() && self.player(number).key == key => return Ok(number),
            Some(_) => return Err(already_entered(&name)),
            None => self.ensure_open(context)?,
        }
        let number = self.add(Identity::Name(name), true)?;
        self.players[number - 1].key = key;
        self.note(context, LogAction::Joined, Details::of_players([number]));
        self.mend_draft(&context.people);
        Ok(number)
    }

    /// Refuses all but the organisers and the player. `None` for one who has been removed.
    fn entrant_for(&self, context: &Context, number: usize) -> ApiResult<Option<&Player>> {
        let player = self.players.get(number.wrapping_sub(1));
        let account = player.and_then(Player::account);
        if account.is_none() || account != context.actor.account() {
            self.ensure_organiser(context)?;
        }
        Ok(Some(player.ok_or_else(|| no_player(number))?).filter(|player| !player.removed))
    }

    pub fn change_entrant(
        &mut self,
        context: &Context,
        number: usize,
        change: &EntrantChange,
    ) -> ApiResult<()> {
        let old = self.entrant_for(context, number)?.ok_or_else(|| no_player(number))?.clone();
        let details = Details::of_players([number]);
        if let Some(name) = &change.name {
            self.rename(context, number, name)?;
        }
        if let Some(withdrawn) = change.withdrawn.filter(|&it| it != old.withdrawn) {
            self.ensure_not_finished(&context.people)?;
            if !withdrawn {
                self.ensure_open(context)?;
            }
            self.players[number - 1].withdrawn = withdrawn;
            let action = if withdrawn { LogAction::Withdrew } else { LogAction::Returned };
            self.note(context, action, details.clone());
        }
        if let Some(notice) = change.next_round.filter(|&it| it != old.next_round) {
            self.ensure_not_finished(&context.people)?;
            if notice == Attendance::HalfBye {
                self.ensure_organiser(context)?;
                if self.is_round_robin() {
                    return Err(ErrorCode::BadTournament.saying("a round robin has no half byes"));
                }
            }
            self.players[number - 1].next_round = notice;
            let details = Details { attendance: Some(notice), ..details };
            self.note(context, LogAction::Attendance, details);
        }
        if *self.player(number) != old {
            self.mend_draft(&context.people);
        }
        Ok(())
    }

    fn rename(&mut self, context: &Context, number: usize, typed: &str) -> ApiResult<()> {
        self.ensure_organiser(context)?;
        let Identity::Name(old) = self.player(number).identity.clone() else {
            return Err(ErrorCode::NotAllowed.saying("only the server's host renames a member"));
        };
        let name = checked_name(typed)?;
        if self.register(&context.people).find(&name).is_some_and(|other| other != number) {
            return Err(already_entered(&name));
        } else if name != old {
            self.players[number - 1].identity = Identity::Name(name);
            self.note(context, LogAction::Renamed, Details::of_players([number]));
            self.players[number - 1].renamed = Some((self.log_length, old));
        }
        Ok(())
    }

    /// Withdraws a player who has been paired, and removes any other.
    pub fn remove(&mut self, context: &Context, number: usize) -> ApiResult<()> {
        if self.entrant_for(context, number)?.is_none() {
            return Ok(());
        }
        let mut boards = self.started_rounds().iter().flat_map(|round| &round.boards);
        if boards.any(|board| board.players().any(|player| player == number)) {
            let change = EntrantChange { withdrawn: Some(true), ..EntrantChange::default() };
            return self.change_entrant(context, number, &change);
        }
        self.players[number - 1].removed = true;
        self.rounds.iter_mut().for_each(|round| round.excused.retain(|it| it.0 != number));
        self.note(context, LogAction::Removed, Details::of_players([number]));
        self.mend_draft(&context.people);
        Ok(())
    }
}

fn no_player(number: usize) -> ApiError {
    ErrorCode::NotFound.saying(format!("the event has no player {number}"))
}
