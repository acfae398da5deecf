//! Advice on setups, with no game open.

use vaandel_ai::Strength;
use vaandel_records::TypedSetup;
use vaandel_rules::Setup;

use crate::api::coach::{
    ReadFailure, ReadSetup, ReadSetups, SetupCheck, SetupReport, Tally, Trial, TrialRequest,
};
use crate::api::{SetupText, Side, Variant};
use crate::computer;
use crate::error::{ApiResult, ErrorCode};
use crate::odds::{LeftOut, Muster};
use crate::table::parse_setup;

const DEFAULT_GAMES: u32 = 10;
const MAX_GAMES: u32 = 20;
const MAX_SETUPS_LISTED: usize = 100;

/// `left_out` has a letter for each piece that the army plays without.
pub fn suggest_setup(variant: Option<Variant>, left_out: &str, seed: u64) -> ApiResult<SetupText> {
    let muster = Muster::new(variant.unwrap_or(Variant::Classic), LeftOut::parse(left_out)?)?;
    Ok(SetupText { setup: computer::setup(Strength::STRONGEST, muster, seed).to_string() })
}

pub fn check_setup(check: &SetupCheck) -> ApiResult<SetupReport> {
    let setup = parse_setup(&check.setup)?;
    let found = vaandel_coach::weaknesses(&setup, check.side.unwrap_or(Side::Red).into());
    let weaknesses = found.into_iter().map(Into::into).collect();
    Ok(SetupReport { variant: setup.variant().into(), weaknesses })
}

/// The simulated games of one request, played one at a time so that other work gets its turn.
pub struct TrialRun {
    setup: Setup,
    seed: u64,
    games_left: u32,
    trial: vaandel_coach::Trial,
}

impl TrialRun {
    pub fn new(request: TrialRequest, default_seed: u64) -> ApiResult<Self> {
        let setup = parse_setup(&request.setup)?;
        let games_left = request.games.unwrap_or(DEFAULT_GAMES);
        if !(1..=MAX_GAMES).contains(&games_left) {
            return Err(ErrorCode::BadRequest.saying(format!(
                "one request plays 1 to {MAX_GAMES} games; add more with `so_far`"
            )));
        }
        let Tally { wins, draws, losses } = request.so_far.unwrap_or_default();
        let trial = vaandel_coach::Trial::new(wins, draws, losses);
        Ok(Self { setup, seed: request.seed.unwrap_or(default_seed), games_left, trial })
    }

    #[must_use]
    pub fn play_one(mut self) -> Self {
        self.trial.play(&self.setup, self.seed);
        self.games_left = self.games_left.saturating_sub(1);
        self
    }

    /// The reply, once every game is played.
    pub fn result(&self) -> Option<Trial> {
        (self.games_left == 0).then(|| self.trial.into())
    }
}

pub fn read_setups(file: &[u8]) -> Result<ReadSetups, Box<ReadFailure>> {
    let all = vaandel_records::read_setups(file)
        .map_err(|error| ReadFailure::new(String::new(), &error))?;
    let describe = |typed: &TypedSetup| ReadSetup {
        setup: typed.setup().to_string(),
        variant: typed.setup().variant().into(),
        turned_round: typed.flag_in_front().then(|| typed.turned_round().to_string()),
    };
    let setups = all.iter().take(MAX_SETUPS_LISTED).map(describe).collect();
    Ok(ReadSetups { setups, total: all.len() })
}
