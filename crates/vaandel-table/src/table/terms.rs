//! What the players agree on before a game.

use serde::{Deserialize, Serialize};
use vaandel_ai::{Level, Strength};
use vaandel_rules::Rules;

use super::as_text::AsText;
use super::state::is_default;
use crate::api::{BySide, Clock, NewGame, Opponent, RuleSettings, Side, Terms, Variant};
use crate::error::{ApiResult, ErrorCode};
use crate::odds::{LeftOut, Muster};
use crate::strength::is_level;

const DEFAULT_LEVEL: i64 = 3;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub opponent: Opponent,
    pub level: Option<u8>,
    /// Only between two levels, so that a game at a level stays at it if the scale changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) strength: Option<AsText<Strength>>,
    pub variant: Variant,
    pub rules: AsText<Rules>,
    pub aids: bool,
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub odds: BySide<LeftOut>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
}

impl Agreement {
    /// Checks a request and fills in the defaults. The odds are those of a host who plays Red.
    pub(super) fn from_request(request: &NewGame) -> ApiResult<Self> {
        let opponent = request.opponent;
        let default_rules = if opponent.is_remote() { Rules::TOURNAMENT } else { Rules::BASIC };
        let strength = (opponent == Opponent::Computer).then_some(asked_strength(request)?);
        let variant = request.variant.unwrap_or(Variant::Classic);
        let odds = asked_odds(request, variant)?;
        let rated = request.rated.unwrap_or(false);
        // Hints, take-backs and given starts exist only against the computer and at one screen.
        if rated && !opponent.is_remote() {
            return Err(ErrorCode::CannotRate.saying("only a game between two members is rated"));
        } else if rated && !is_default(&odds) {
            return Err(ErrorCode::CannotRate.saying("a rated game has no odds"));
        }
        Ok(Self {
            opponent,
            level: strength.map(|strength| strength.level().number()),
            strength: strength.filter(|&strength| !is_level(strength)).map(AsText),
            variant,
            rules: AsText(request.rules.as_deref().map_or(Ok(default_rules), parse_rules)?),
            aids: request.aids.unwrap_or(true),
            clock: request.clock.map(|clock| clock.checked(opponent)).transpose()?,
            odds,
            rated,
        })
    }

    /// Checks terms that come from a player's file.
    pub(super) fn checked(mut self) -> ApiResult<Self> {
        if self.strength().is_some() != (self.opponent == Opponent::Computer) {
            return Err(ErrorCode::BadLevel.saying("the computer has a level, and nobody else"));
        }
        self.rated = false;
        self.level = self.strength().map(|strength| strength.level().number());
        self.clock = self.clock.map(|clock| clock.checked(self.opponent)).transpose()?;
        for side in Side::ALL {
            Muster::new(self.variant, self.odds[side])?;
        }
        Ok(self)
    }

    /// The terms of a request, for a host who turns out to play this side.
    #[must_use]
    pub fn with_host_as(self, side: Side) -> Self {
        if side == Side::Red { self } else { Self { odds: self.odds.swapped(), ..self } }
    }

    /// The pieces that `side` sets up.
    pub fn muster(&self, side: Side) -> Muster {
        Muster { variant: self.variant.into(), left_out: self.odds[side] }
    }

    /// How well the computer plays, if it plays.
    pub fn strength(&self) -> Option<Strength> {
        let of_level = self.level.and_then(Level::new).map(Strength::from);
        self.strength.map(|AsText(strength)| strength).or(of_level)
    }

    pub fn describe(&self) -> Terms {
        let Self { opponent, level, variant, rules: AsText(rules), aids, clock, odds, .. } = *self;
        let (strength, settings) = (self.strength().map(Strength::number), rules.into());
        Terms {
            opponent,
            level,
            strength,
            variant,
            rules: rules.to_string(),
            settings,
            aids,
            clock,
            odds: odds.describe(),
            rated: self.rated,
        }
    }
}

fn asked_odds(request: &NewGame, variant: Variant) -> ApiResult<BySide<LeftOut>> {
    let Some(asked) = &request.odds else { return Ok(BySide::default()) };
    let checked = |pieces: &Option<Vec<_>>| {
        Muster::new(variant, pieces.clone().unwrap_or_default().into()).map(|it| it.left_out)
    };
    let odds = BySide { red: checked(&asked.own)?, blue: checked(&asked.other)? };
    let cause = match (request.opponent, &request.start) {
        _ if is_default(&odds) => return Ok(odds),
        (Opponent::Anyone, _) => "a game with anyone has no odds; invite a friend instead",
        (_, Some(_)) => "a start has its pieces already, so it takes no odds",
        _ => return Ok(odds),
    };
    Err(ErrorCode::BadOdds.saying(cause))
}

/// A level and a strength agree when the terms would show them together.
fn asked_strength(request: &NewGame) -> ApiResult<Strength> {
    let refuse = |cause: String| ErrorCode::BadLevel.saying(cause);
    let level = u8::try_from(request.level.unwrap_or(DEFAULT_LEVEL)).ok().and_then(Level::new);
    let level = level.ok_or_else(|| refuse("a level is from 1 to 5".to_owned()))?;
    let Some(number) = request.strength else { return Ok(level.into()) };
    let strength = u8::try_from(number).ok().and_then(Strength::new).ok_or_else(|| {
        refuse(format!("a strength is from {} to {}", Strength::WEAKEST, Strength::STRONGEST))
    })?;
    if request.level.is_some() && strength.level() != level {
        return Err(refuse(format!(
            "strength {strength} belongs to level {}, not {level}: give only one of the two",
            strength.level()
        )));
    }
    Ok(strength)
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

pub fn parse_rules(text: &str) -> ApiResult<Rules> {
    text.parse::<Rules>().map_err(|error| ErrorCode::BadRules.saying(error.to_string()))
}
