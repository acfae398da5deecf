//! A tournament as it is stored.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use vaandel_table::api::tournaments::{
    Announcement, Attendance, BoardResult, PairingSystem, Points, Venue,
};
use vaandel_table::api::{BySide, Clock, GameResult, Side, Variant};
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiError, ApiResult, ErrorCode, Orders};

use super::context::{Context, People};
use super::log::Note;

/// A server refuses a higher one, so a field that an older server would lose needs the next.
pub(super) const FORMAT: u32 = 1;
pub const MAX_PLAYERS: usize = 1000;
pub(super) const MAX_ROUNDS: usize = 50;
const KEYS_KEPT: usize = 64;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) format: u32,
    pub id: String,
    pub created_at: i64,
    /// Never shown: it draws the lots, and names the games.
    pub(super) seed: u64,
    pub(super) invite: String,
    pub(super) settings: Settings,
    /// Accounts. Whoever made the event is first.
    pub(super) organisers: Vec<String>,
    /// A player's number is their place here, from 1.
    pub(super) players: Vec<Player>,
    pub(super) rounds: Vec<Round>,
    pub(super) announcements: Vec<Announcement>,
    /// Finished by an organiser.
    pub(super) ended: bool,
    /// Those of the latest requests that had one.
    pub(super) keys: VecDeque<SecretHash>,
    pub(super) log_length: usize,
    /// The log's new entries, to be stored with this version.
    #[serde(skip)]
    pub notes: Vec<Note>,
    /// What the ratings must be told, with this version too.
    #[serde(skip)]
    pub filings: Vec<Filing>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub name: String,
    pub system: PairingSystem,
    pub rounds: Option<usize>,
    pub play: Venue,
    pub points: [Points; 3],
    pub open: bool,
    pub variant: Variant,
    pub rules: String,
    pub clock: Option<Clock>,
    pub aids: bool,
    pub rated: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Identity {
    Account(String),
    Name(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub identity: Identity,
    /// By themselves, as opposed to being entered.
    pub joined: bool,
    /// That of a guest's request to join.
    pub key: Option<SecretHash>,
    /// The last renaming's number in the log, and the name before it. It is kept here, so that it
    /// can go when a member takes the place over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renamed: Option<(usize, String)>,
    pub withdrawn: bool,
    /// Left before being paired. The place stays, so that the other numbers do.
    pub removed: bool,
    pub next_round: Attendance,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub started: bool,
    pub swapped: bool,
    /// The bye is last.
    pub boards: Vec<Board>,
    /// Who had given notice of sitting it out.
    pub excused: Vec<(usize, Attendance)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    pub red: usize,
    pub blue: Option<usize>,
    pub result: Option<BoardResult>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<BoardGame>,
}

/// The tournament says here what it wants of an online game, and then a server brings the game
/// into line. So a crash between the two loses nothing.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct BoardGame {
    pub id: String,
    pub orders: Orders,
    /// The revision of the orders that the game is known to have. `None` until it has been made.
    pub applied: Option<u32>,
}

/// A result for the ratings. `None` counts for nobody.
#[derive(Clone, PartialEq)]
pub enum Filing {
    Game { id: String, result: Option<GameResult> },
    Board { id: String, variant: Variant, accounts: BySide<String>, result: Option<GameResult> },
}

impl Player {
    pub fn account(&self) -> Option<&str> {
        match &self.identity {
            Identity::Account(account) => Some(account),
            Identity::Name(_) => None,
        }
    }

    /// `None` once the account is deleted.
    pub fn name<'a>(&'a self, people: &'a People) -> Option<&'a str> {
        match &self.identity {
            Identity::Account(account) => people.get(account).map(|person| person.name.as_str()),
            Identity::Name(name) => Some(name),
        }
    }

    pub fn is_active(&self, people: &People) -> bool {
        let may_play = |account| people.get(account).is_some_and(|person| !person.banned);
        !self.removed && !self.withdrawn && self.account().is_none_or(may_play)
    }

    pub fn is_available(&self, people: &People) -> bool {
        self.is_active(people) && self.next_round == Attendance::Present
    }
}

impl Board {
    pub fn game([red, blue]: [usize; 2]) -> Self {
        Self { red, blue: Some(blue), result: None, rated: false, game: None }
    }

    pub fn bye(player: usize) -> Self {
        Self { red: player, blue: None, result: Some(BoardResult::Red), rated: false, game: None }
    }

    pub fn players(&self) -> impl Iterator<Item = usize> + use<> {
        [self.red].into_iter().chain(self.blue)
    }

    /// Each player, their colour and their opponent.
    pub fn seats(&self) -> impl Iterator<Item = (usize, Side, Option<usize>)> + use<> {
        let blue = self.blue.map(|blue| (blue, Side::Blue, Some(self.red)));
        [(self.red, Side::Red, self.blue)].into_iter().chain(blue)
    }
}

impl Tournament {
    pub fn decode(json: &str) -> ApiResult<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        match serde_json::from_str::<Self>(json) {
            Ok(tournament) if tournament.format <= FORMAT => Ok(tournament),
            _ if serde_json::from_str(json).is_ok_and(|it: Header| it.format > FORMAT) => {
                Err(ErrorCode::Storage
                    .saying("this event was stored by a newer version of Vaandel"))
            }
            _ => Err(ApiError::internal("a tournament is damaged")),
        }
    }

    pub fn encode(&self) -> ApiResult<String> {
        serde_json::to_string(self).map_err(ApiError::internal)
    }

    /// Every account that it names, and whether that one still takes part.
    pub fn accounts(&self) -> BTreeMap<&str, bool> {
        let players = self.players.iter().filter_map(Player::account);
        let mut accounts: BTreeMap<_, _> = players.map(|account| (account, false)).collect();
        // One who was removed from a place may have taken over another.
        accounts.extend(self.entrants().filter_map(|(_, it)| Some((it.account()?, true))));
        accounts.extend(self.organisers.iter().map(|account| (account.as_str(), true)));
        accounts
    }

    /// The account that made it.
    pub fn creator(&self) -> &str {
        self.organisers.first().map_or("", String::as_str)
    }

    pub fn player_count(&self) -> usize {
        self.entrants().count()
    }

    pub(crate) fn deleted_account(&self, player: usize, people: &People) -> Option<&str> {
        self.player(player).account().filter(|&account| !people.contains_key(account))
    }

    pub fn is_organiser(&self, account: Option<&str>) -> bool {
        self.organisers.iter().any(|organiser| Some(organiser.as_str()) == account)
    }

    pub(super) fn ensure_organiser(&self, context: &Context) -> ApiResult<()> {
        self.ensure_organiser_is(context.actor.account())
    }

    pub fn ensure_organiser_is(&self, account: Option<&str>) -> ApiResult<()> {
        if self.is_organiser(account) {
            return Ok(());
        }
        Err(ErrorCode::NotOrganiser.saying("only an organiser of this event may do that"))
    }

    /// The account's number as a player.
    pub fn player_of(&self, account: Option<&str>) -> Option<usize> {
        let is_theirs = |player: &Player| account.is_some() && player.account() == account;
        self.entrants().find(|(_, player)| is_theirs(player)).map(|(number, _)| number)
    }

    /// The players who have not been removed, with their numbers.
    pub(super) fn entrants(&self) -> impl Iterator<Item = (usize, &Player)> {
        (1..).zip(&self.players).filter(|(_, player)| !player.removed)
    }

    pub(super) fn player(&self, number: usize) -> &Player {
        &self.players[number - 1]
    }

    pub(super) fn name_of(&self, number: usize, people: &People) -> String {
        self.player(number).name(people).map_or_else(|| format!("#{number}"), str::to_owned)
    }

    /// The rounds without the draft.
    pub(super) fn started_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(self.has_draft())]
    }

    pub(super) fn has_draft(&self) -> bool {
        self.rounds.last().is_some_and(|round| !round.started)
    }

    pub(super) fn round(&self, round: usize) -> ApiResult<&Round> {
        let missing = || ErrorCode::NotFound.saying(format!("there is no round {round}"));
        self.rounds.get(round.wrapping_sub(1)).ok_or_else(missing)
    }

    /// A board of a round that has started.
    pub(super) fn board_mut(&mut self, round: usize, board: usize) -> ApiResult<&mut Board> {
        if !self.round(round)?.started {
            return Err(ErrorCode::RoundNotStarted.saying(format!("round {round} is a draft")));
        }
        let missing = || ErrorCode::NotFound.saying(format!("round {round} has no board {board}"));
        self.rounds[round - 1].boards.get_mut(board.wrapping_sub(1)).ok_or_else(missing)
    }

    /// Whether a request with this key has been carried out. From now on, it has.
    pub(super) fn is_repeat(&mut self, key: Option<&str>) -> bool {
        let Some(key) = key.filter(|key| !key.is_empty()).map(SecretHash::of) else { return false };
        if self.keys.contains(&key) {
            return true;
        }
        self.keys.push_front(key);
        self.keys.truncate(KEYS_KEPT);
        false
    }
}
