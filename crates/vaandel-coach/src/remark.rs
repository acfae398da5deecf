//! The coach's sentences, as codes that a page can translate.

use std::fmt;

use vaandel_rules::{Rank, Square};

use crate::coded;

coded! {
    /// Which sentence a [`Remark`] is.
    RemarkCode {
        AttackedKnownBomb = "attacked-known-bomb",
        AttackedKnownStronger = "attacked-known-stronger",
        AttackedLikelyBomb = "attacked-likely-bomb",
        AttackedLikelyStronger = "attacked-likely-stronger",
        TookGuardedPiece = "took-guarded-piece",
        PoorTrade = "poor-trade",
        OfferedTrade = "offered-trade",
        ShowedStrongPiece = "showed-strong-piece",
        HastyAttack = "hasty-attack",
        LeftFlagOpen = "left-flag-open",
        MarshalBesideSpy = "marshal-beside-spy",
        SteppedBesideStronger = "stepped-beside-stronger",
        SteppedBesideLikelyStronger = "stepped-beside-likely-stronger",
        LeftBesideStronger = "left-beside-stronger",
        LeftBesideLikelyStronger = "left-beside-likely-stronger",
        MissedFlag = "missed-flag",
        MissedCapture = "missed-capture",
        MissedLikelyCapture = "missed-likely-capture",
        MissedBomb = "missed-bomb",
        MissedTrade = "missed-trade",
        MissedProbe = "missed-probe",
        MissedThreat = "missed-threat",
        MissedHunt = "missed-hunt",
        MissedFlagRun = "missed-flag-run",
        MissedAdvance = "missed-advance",
        MissedRegroup = "missed-regroup",
        UnluckyBomb = "unlucky-bomb",
        UnluckyAttack = "unlucky-attack",
        UnluckyAmbush = "unlucky-ambush",
        UnluckyFlag = "unlucky-flag",
        TryFlag = "try-flag",
        Capture = "capture",
        LikelyCapture = "likely-capture",
        ClearBomb = "clear-bomb",
        Trade = "trade",
        Probe = "probe",
        DefendFlag = "defend-flag",
        Escape = "escape",
        Threaten = "threaten",
        Hunt = "hunt",
        FlagRun = "flag-run",
        Advance = "advance",
        Regroup = "regroup",
        Attack = "attack",
        UnguardedFlag = "unguarded-flag",
        FlagLeftToLuck = "flag-left-to-luck",
        FlagOpenToScout = "flag-open-to-scout",
        FlagBesideUnknown = "flag-beside-unknown",
        OpenToScout = "open-to-scout",
        LostByForce = "lost-by-force",
        TwoSquaresTrap = "two-squares-trap",
        Trapped = "trapped",
        SpyAmbush = "spy-ambush",
        TookBesideLikelyStronger = "took-beside-likely-stronger",
        LostLastMiner = "lost-last-miner",
        RiskedLastMiner = "risked-last-miner",
        NeedlessGamble = "needless-gamble",
        TradedWhenBehind = "traded-when-behind",
        MissedTradeWhenAhead = "missed-trade-when-ahead",
        MissedWin = "missed-win",
        MissedTrap = "missed-trap",
        MissedTwoSquaresTrap = "missed-two-squares-trap",
        BetterLosesFight = "better-loses-fight",
        BetterMissesFlag = "better-misses-flag",
        BetterLosesPiece = "better-loses-piece",
        BetterLosesFlag = "better-loses-flag",
    }
}

impl RemarkCode {
    /// The English sentence, with `{piece}`, `{enemy}`, `{square}`, `{at}` and `{percent}` to fill
    /// in.
    pub const fn template(self) -> &'static str {
        match self {
            Self::AttackedKnownBomb => {
                "The {piece} attacked {square}, already shown to be a bomb, and only a miner \
                 clears those."
            }
            Self::AttackedKnownStronger => {
                "The {piece} attacked the {enemy} on {square}, already shown to be stronger."
            }
            Self::AttackedLikelyBomb => {
                "The {piece} attacked a piece on {square} that had never moved, when the risk of \
                 a bomb was {percent}%."
            }
            Self::AttackedLikelyStronger => {
                "The {piece} attacked an unknown piece on {square}, when the risk of being lost \
                 was {percent}%."
            }
            Self::TookGuardedPiece => {
                "The {piece} attacked a guarded piece: the known {enemy} on {square} stood ready \
                 to take it back."
            }
            Self::PoorTrade => {
                "Trading the {piece} for its equal on {square} helped the other side more."
            }
            Self::OfferedTrade => {
                "The {piece} offered a trade to its known equal on {square}, which suited the \
                 other side."
            }
            Self::ShowedStrongPiece => {
                "The attack on {square} gave away where the {piece} is, for too little in return."
            }
            Self::HastyAttack => "The {piece} gained too little by attacking {square} just then.",
            Self::LeftFlagOpen => {
                "The enemy on {square} was closing in on the flag, and the {piece} was needed to \
                 stop it."
            }
            Self::MarshalBesideSpy => {
                "The marshal was left beside the piece on {square}, which was {percent}% likely \
                 to be the spy."
            }
            Self::SteppedBesideStronger => {
                "The {piece} stepped beside the {enemy} on {square}, already shown to be stronger."
            }
            Self::SteppedBesideLikelyStronger => {
                "The {piece} stepped beside an unknown piece on {square}, which was {percent}% \
                 likely to be stronger."
            }
            Self::LeftBesideStronger => {
                "The {piece} was left beside the known {enemy} on {square}, which could take it."
            }
            Self::LeftBesideLikelyStronger => {
                "The {piece} was left beside an unknown piece on {square}, which was {percent}% \
                 likely to be stronger."
            }
            Self::MissedFlag => {
                "The {piece} could have attacked {square}, which was {percent}% likely to be the \
                 flag."
            }
            Self::MissedCapture => "The {piece} could have taken the known {enemy} on {square}.",
            Self::MissedLikelyCapture => {
                "The {piece} could have attacked {square}, and was {percent}% likely to win the \
                 fight."
            }
            Self::MissedBomb => "The miner could have cleared the bomb on {square}.",
            Self::MissedTrade => {
                "It was a good moment to trade the {piece} for its equal on {square}."
            }
            Self::MissedProbe => {
                "It was worth risking the {piece} to find out what stood on {square}."
            }
            Self::MissedThreat => {
                "The {piece} could have gone after the known {enemy} on {square}."
            }
            Self::MissedHunt => {
                "The {piece} could have gone after the piece on {square}, which had moved and so \
                 was no bomb."
            }
            Self::MissedFlagRun => {
                "The {piece} could have headed for {square}, which was {percent}% likely to be \
                 the flag."
            }
            Self::MissedAdvance => {
                "This lost time: the {piece} should have pressed on to {square}."
            }
            Self::MissedRegroup => "The {piece} was needed on {square}.",
            Self::UnluckyBomb => {
                "The attack was sound, but the {piece} hit a bomb on {square}, though the risk of \
                 one was only {percent}%."
            }
            Self::UnluckyAttack => {
                "The attack was sound, but the {piece} met the {enemy} on {square}; the risk of \
                 losing it was only {percent}%."
            }
            Self::UnluckyAmbush => {
                "The {piece} fell to a hidden {enemy} from {square}; the risk that this piece \
                 could beat it was only {percent}%."
            }
            Self::UnluckyFlag => {
                "The flag fell to a hidden {enemy} from {square}, which was only {percent}% \
                 likely to be one."
            }
            Self::TryFlag => {
                "Attack {square} with the {piece}: the chance that it is the flag is {percent}%."
            }
            Self::Capture => "The {piece} can take the {enemy} on {square}.",
            Self::LikelyCapture => {
                "Attack {square} with the {piece}: the chance of winning the fight is {percent}%."
            }
            Self::ClearBomb => "The miner can clear the bomb on {square}.",
            Self::Trade => "Trade the {piece} for its equal on {square}.",
            Self::Probe => "Risk the {piece} to find out what stands on {square}.",
            Self::DefendFlag => {
                "The enemy on {square} is closing in on the flag: use the {piece} to stop it."
            }
            Self::Escape => "Get the {piece} away from the enemy on {square}.",
            Self::Threaten => "Go after the {enemy} on {square} with the {piece}.",
            Self::Hunt => {
                "Go after the piece on {square} with the {piece}: it has moved, so it is no bomb."
            }
            Self::FlagRun => {
                "Head for {square} with the {piece}: the chance that it is the flag is {percent}%."
            }
            Self::Advance => "Press on with the {piece} to {square}.",
            Self::Regroup => "Bring the {piece} to {square}.",
            Self::Attack => "Attack {square} with the {piece}.",
            Self::UnguardedFlag => {
                "This left the flag unguarded: nothing could stop the {enemy} on {square} from \
                 reaching it."
            }
            Self::FlagLeftToLuck => {
                "This left the flag unguarded: there was no sure way to stop the {enemy} on \
                 {square}."
            }
            Self::FlagOpenToScout => {
                "This left an open line to the flag from the piece on {square}, which was \
                 {percent}% likely to be a scout."
            }
            Self::FlagBesideUnknown => {
                "The flag was left beside the piece on {square}, which was {percent}% likely to \
                 be one that can move."
            }
            Self::OpenToScout => {
                "The {piece} on {at} stood in an open line from the known scout on {square}."
            }
            Self::LostByForce => {
                "After this the other side could win by force, by leaving no piece that can move."
            }
            Self::TwoSquaresTrap => {
                "The two-squares trap: the {enemy} on {square} could chase the {piece} on {at} \
                 until it may not step back again."
            }
            Self::Trapped => {
                "The {piece} on {at} was trapped: it had no sure way to escape the {enemy} on \
                 {square}."
            }
            Self::SpyAmbush => {
                "The marshal risked the spy's ambush: its move ended beside the piece on \
                 {square}, which was {percent}% likely to be the spy."
            }
            Self::TookBesideLikelyStronger => {
                "The capture put the {piece} beside an unknown piece on {square}, which was \
                 {percent}% likely to be stronger."
            }
            Self::LostLastMiner => {
                "The last miner, on {at}, had no sure way to escape the {enemy} on {square}, and \
                 no other piece can clear a bomb."
            }
            Self::RiskedLastMiner => {
                "The last miner attacked {square}, when the risk of being lost was {percent}%, \
                 and no other piece can clear a bomb."
            }
            Self::NeedlessGamble => {
                "A needless gamble for the side ahead in material: the {piece} attacked an \
                 unknown piece on {square}, when the risk of being lost was {percent}%."
            }
            Self::TradedWhenBehind => {
                "The {piece} was traded for its equal on {square} by the side behind in material. \
                 Trading down helps whoever is ahead."
            }
            Self::MissedTradeWhenAhead => {
                "When ahead, trade down: the {piece} could have been traded for its equal on \
                 {square}."
            }
            Self::MissedWin => {
                "There was a win by force, beginning with the {piece} on {at} going to {square}."
            }
            Self::MissedTrap => {
                "The {enemy} on {square} could have been trapped and taken by force, beginning \
                 with the {piece} on {at}."
            }
            Self::MissedTwoSquaresTrap => {
                "The {enemy} on {square} could have been caught in the two-squares trap, \
                 beginning with the {piece} on {at}."
            }
            Self::BetterLosesFight => {
                "As the pieces really stood, the better move loses the {piece} to the {enemy} on \
                 {square}. That piece had not been shown, and the fight was {percent}% likely to \
                 go well."
            }
            Self::BetterMissesFlag => {
                "As the pieces really stood, {square} held the {enemy} and not the flag. That \
                 piece had not been shown, and it was {percent}% likely to be the flag."
            }
            Self::BetterLosesPiece => {
                "As the pieces really stood, the better move lets the {enemy} on {square} take \
                 the {piece} on {at}. That piece had not been shown, and the risk was {percent}%."
            }
            Self::BetterLosesFlag => {
                "As the pieces really stood, the {enemy} on {square} could have taken the \
                 flag after the better move. That move counted on a bluff, or on luck with \
                 unshown pieces."
            }
        }
    }
}

/// One plain sentence about a move. It displays in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// Which sentence.
    pub code: RemarkCode,
    /// The player's own piece that it is about.
    pub piece: Rank,
    /// The enemy's rank, if the sentence names it and it is known.
    pub enemy: Option<Rank>,
    /// The square that it points to.
    pub square: Square,
    /// The chance that it quotes, from 0 to 100.
    pub percent: Option<u8>,
    /// Where the player's own piece stands, if the sentence says so.
    pub at: Option<Square>,
}

impl Remark {
    pub(crate) const fn new(code: RemarkCode, piece: Rank, square: Square) -> Self {
        Self { code, piece, enemy: None, square, percent: None, at: None }
    }

    pub(crate) const fn against(self, enemy: Rank) -> Self {
        Self { enemy: Some(enemy), ..self }
    }

    /// Names the enemy only if its rank is known.
    pub(crate) const fn against_known(self, enemy: Option<Rank>) -> Self {
        Self { enemy, ..self }
    }

    pub(crate) const fn standing_on(self, at: Square) -> Self {
        Self { at: Some(at), ..self }
    }

    /// Rounds to a percentage that says 0 or 100 only of what is certain.
    pub(crate) fn with_chance(self, chance: f32) -> Self {
        let certain = !(1e-5..1.0 - 1e-5).contains(&chance);
        let percent = (chance * 100.0).round() as u8;
        Self { percent: Some(if certain { percent } else { percent.clamp(1, 99) }), ..self }
    }

    pub(crate) const fn recoded(self, code: RemarkCode) -> Self {
        Self { code, ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = self.percent.unwrap_or_default();
        let sentence = (self.code.template())
            .replace("{piece}", self.piece.name())
            .replace("{enemy}", self.enemy.map_or("piece", Rank::name))
            .replace("{square}", &self.square.to_string())
            .replace("{at}", &self.at.map(|at| at.to_string()).unwrap_or_default())
            .replace("{percent}", &percent.to_string());
        f.write_str(&sentence)
    }
}
