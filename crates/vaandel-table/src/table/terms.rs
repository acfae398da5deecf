//! What the players agree on before a game.

use serde::{Deserialize, Serialize};
use vaandel_ai::Level;
use vaandel_rules::Rules;

use super::as_text::AsText;
use crate::api::{Clock, NewGame, Opponent, RuleSettings, Terms, Variant};
use crate::error::{ApiResult, ErrorCode};

const DEFAULT_LEVEL: i64 = 3;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub opponent: Opponent,
    pub level: Option<u8>,
    pub variant: Variant,
    pub rules: AsText<Rules>,
    pub aids: bool,
    pub clock: Option<Clock>,
}

impl Agreement {
    /// Checks a request and fills in the defaults.
    pub(super) fn from_request(request: &NewGame) -> ApiResult<Self> {
        let opponent = request.opponent;
        let default_rules = if opponent.is_remote() { Rules::TOURNAMENT } else { Rules::BASIC };
        let level = u8::try_from(request.level.unwrap_or(DEFAULT_LEVEL)).ok().and_then(Level::new);
        let level = level.ok_or_else(|| ErrorCode::BadLevel.saying("a level is from 1 to 5"))?;
        Ok(Self {
            opponent,
            level: (opponent == Opponent::Computer).then_some(level.number()),
            variant: request.variant.unwrap_or(Variant::Classic),
            rules: AsText(request.rules.as_deref().map_or(Ok(default_rules), parse_rules)?),
            aids: request.aids.unwrap_or(true),
            clock: request.clock.map(|clock| clock.checked(opponent)).transpose()?,
        })
    }

    pub(super) fn describe(&self) -> Terms {
        let Self { opponent, level, variant, rules: AsText(rules), aids, clock } = *self;
        let settings = rules.into();
        Terms { opponent, level, variant, rules: rules.to_string(), settings, aids, clock }
    }
}

impl From<Rules> for RuleSettings {
    fn from(rules: Rules) -> Self {
        Self {
            two_squares: rules.two_squares(),
            chase: rules.chase(),
            quiet_limit: rules.quiet_limit(),
            attacker_wins_ties: rules.attacker_wins_ties(),
            bombs_once: !rules.bombs_stay(),
            scout_strike: rules.scout_strike(),
        }
    }
}

pub(super) fn parse_rules(text: &str) -> ApiResult<Rules> {
    text.parse::<Rules>().map_err(|error| ErrorCode::BadRules.saying(error.to_string()))
}
