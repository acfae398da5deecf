//! Holds a review's sentences to the board. It shares no code with the coach: it has the rules, and
//! what a review publishes.

use std::cell::Cell;

use vaandel_rules::{
    Fight, FightResult, Game, Move, MoveError, PieceId, Ply, Rank, ReportError, Side, Square, View,
    World,
};

use super::force::Hunt;
use crate::{Remark, Review, Step, Verdict};

type Checked = Result<(), String>;

macro_rules! require {
    ($($condition:expr),+ $(,)?) => {{
        $(let holds: bool = $condition;
        if !holds {
            return Err(format!("not so: {}", stringify!($condition)));
        })+
    }};
}

/// What a sentence is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The first ply of the line, which was played.
    Fault,
    /// The first ply of the line, which was only tried. Its fight may be a supposed one.
    Attempt,
    /// The first ply of the line, which should have been played.
    Better,
}

/// One sentence, and where it was said.
#[derive(Clone)]
pub struct Claim {
    /// The game before the line.
    pub game: Game,
    pub side: Side,
    pub role: Role,
    pub remark: Remark,
    pub line: Vec<Ply>,
    /// How the search for its forced line went, if it speaks of one: `false` is undecided.
    pub is_proved: Cell<Option<bool>>,
}

fn plies(steps: &[Step]) -> Vec<Ply> {
    steps.iter().map(|step| step.ply).collect()
}

fn observed(view: &View, line: &[Ply]) -> Result<View, String> {
    let mut view = view.clone();
    for ply in line {
        let shown = ply.fight.map(|fight| (fight.attacker, fight.defender));
        let seen = view.observe(ply.mv, shown).map_err(|error| format!("{}: {error}", ply.mv))?;
        require!(seen == *ply);
    }
    Ok(view)
}

/// Checks what holds for a review as a whole, and lists its sentences.
pub fn claims(game: &Game, review: &Review) -> Result<Vec<Claim>, String> {
    let mut claims = Vec::new();
    require!(review.lessons().len() == review.turning_points().len());
    for (point, lesson) in review.turning_points().iter().zip(review.lessons()) {
        let (side, ply, before) = (point.side, game.history()[point.ply - 1], point.ply - 1);
        let chances = review.chances(side);
        require!(point.mv == ply.mv, point.cost > 0.0);
        require!((chances[before] - chances[point.ply] - point.cost).abs() < 1e-6);
        let mut claim = |position: usize, role: Role, remark: Remark, line: Vec<Ply>| {
            let (game, is_proved) = (game.rewound(position), Cell::new(None));
            claims.push(Claim { game, side, role, remark, line, is_proved });
        };
        let view = game.rewound(lesson.position).view(side);
        let tried = lesson.answers.iter().map(|answer| answer.line[0].ply.mv);
        require!(tried.eq(view.legal_moves().iter().copied()));
        let is_accepted =
            |mv: Move| lesson.answers.iter().any(|it| it.line[0].ply.mv == mv && it.is_good);
        for answer in &lesson.answers {
            observed(&view, &plies(&answer.line))?;
            if let Some(remark) = answer.remark {
                claim(lesson.position, Role::Attempt, remark, plies(&answer.line));
            }
        }
        let Some(better) = point.better else {
            require!(point.verdict == Verdict::BadLuck);
            require!(is_accepted(game.history()[lesson.position].mv));
            claim(before, Role::Fault, point.remark, vec![ply]);
            continue;
        };
        require!(
            ply.side == side,
            lesson.position == before,
            review.best_moves()[before] == better
        );
        require!(lesson.played[0].ply == ply, lesson.better[0].ply.mv == better);
        require!(is_accepted(better), !is_accepted(ply.mv));
        observed(&view, &plies(&lesson.better))?;
        let mut blamed = review.turning_points().iter().filter(|it| it.better.is_some());
        require!(!blamed.any(|next| next.ply == point.ply + 2 && next.mv == better));
        match point.remark.code.name().starts_with("missed-") {
            true => claim(before, Role::Better, point.remark, plies(&lesson.better)),
            false => claim(before, Role::Fault, point.remark, plies(&lesson.played)),
        }
        let mut instead = game.rewound(before);
        let real = instead.try_play(better).map_err(|error| error.to_string())?;
        match lesson.hindsight {
            Some(remark) => claim(before, Role::Better, remark, vec![real]),
            // What the better move would have cost at once must be said.
            None if point.remark.code.name() != "missed-win" => {
                let is_lost = real.fight.is_some_and(|it| it.result != FightResult::AttackerWins);
                require!(!is_lost || view.rank_at(better.to).is_some());
                let takes_flag = |mv: &Move| instead.world().rank_at(mv.to) == Some(Rank::Flag);
                let falls = instead.legal_moves().iter().any(takes_flag);
                require!(!falls || point.remark.piece != Rank::Flag);
            }
            None => {}
        }
    }
    Ok(claims)
}

fn is_enemy(view: &View, square: Square) -> bool {
    view.position().occupied(!view.side()).contains(square)
}

fn is_own(view: &View, square: Square, rank: Rank) -> bool {
    !is_enemy(view, square) && view.rank_at(square) == Some(rank)
}

/// The sum of the ranks of the pieces that can move.
fn strength(view: &View, side: Side) -> usize {
    let movable = Rank::ALL.into_iter().filter(|rank| rank.is_movable());
    movable.map(|rank| rank.index() * view.position().remaining(side, rank)).sum()
}

impl Claim {
    fn before(&self) -> View {
        self.game.view(self.side)
    }

    fn beats(&self, attacker: Rank, defender: Rank) -> bool {
        attacker.is_movable()
            && Fight::new(self.game.rules(), attacker, defender).result == FightResult::AttackerWins
    }

    /// Whether the percentage fits the ranks that the enemy on the square could have had.
    fn is_chance_of(&self, event: impl Fn(Rank) -> bool) -> bool {
        let (view, at) = (self.before(), self.remark.square);
        let counts = view.position().hidden_counts(!self.side);
        let fits = |rank: &Rank| match view.rank_at(at) {
            Some(known) => known == *rank,
            None => {
                counts[rank.index()] > 0
                    && (rank.is_movable() || !view.position().moved().contains(at))
            }
        };
        let possible: Vec<bool> = Rank::ALL.into_iter().filter(fits).map(event).collect();
        match (possible.contains(&true), possible.contains(&false), self.remark.percent) {
            (true, true, Some(percent)) => percent <= 100,
            (is_certain, _, percent) => percent == Some(100 * u8::from(is_certain)),
        }
    }

    /// On the real board, after the first ply. An attempt is held only to its line.
    fn forces(&self, hunter: Side, prey: Option<PieceId>, allows_gambles: bool) -> bool {
        if self.role == Role::Attempt {
            return true;
        }
        let hints: Vec<Move> = self.line.iter().map(|ply| ply.mv).collect();
        let hunt = Hunt { hunter, prey, allows_gambles, hints: &hints };
        let result = hunt.succeeds(&self.real_world());
        self.is_proved.set(Some(result.is_some()));
        result != Some(false)
    }

    fn real_world(&self) -> World {
        let mut world = self.game.world().clone();
        world.play_unchecked(self.line[0].mv);
        world
    }

    fn meets_the_two_squares_rule(&self, prey: Option<PieceId>) -> bool {
        let flights = self.line.iter().enumerate().filter(|(_, ply)| Some(ply.piece) == prey);
        let earlier = self.game.history().iter().rev().take(2).find(|it| Some(it.piece) == prey);
        let mut returns = (flights.map(|(index, ply)| (index + 2, ply.mv)))
            .chain(earlier.into_iter().flat_map(|ply| [(1, ply.mv), (0, ply.mv)]));
        returns.any(|(plies, mv)| {
            let view = self.line.get(..plies).and_then(|it| observed(&self.before(), it).ok());
            view.is_some_and(|mut it| {
                it.observe(mv.reversed(), None) == Err(ReportError::Move(MoveError::TwoSquares))
            })
        })
    }

    pub fn check(&self) -> Checked {
        let (Remark { code, enemy, percent, at, .. }, name) =
            (self.remark, self.remark.code.name());
        let says = |field: &str| code.template().contains(field);
        require!(percent.is_some() == says("{percent}"), at.is_some() == says("{at}"));
        require!(enemy.is_none() || says("{enemy}"));
        observed(&self.before(), &self.line)?;
        match name.split('-').next() {
            Some("missed") => self.check_missed(name),
            Some("better") => self.check_hindsight(name),
            Some("unlucky") => self.check_luck(name),
            Some("attacked" | "risked" | "needless" | "traded") => self.check_attack(name),
            _ => self.check_threat(name),
        }
    }

    fn is_last_miner(&self, view: &View) -> bool {
        let position = view.position();
        self.remark.piece == Rank::Miner
            && position.remaining(self.side, Rank::Miner) == 1
            && position.remaining(!self.side, Rank::Bomb) > 0
    }

    fn check_attack(&self, name: &str) -> Checked {
        let (Remark { piece, enemy, square, .. }, view) = (self.remark, self.before());
        let (mv, known) = (self.line[0].mv, view.rank_at(square));
        require!(mv.to == square, is_own(&view, mv.from, piece), is_enemy(&view, square));
        let quotes_risk = self.is_chance_of(|rank| !self.beats(piece, rank));
        let lead = strength(&view, self.side).cmp(&strength(&view, !self.side));
        match name {
            "attacked-known-bomb" => require!(known == Some(Rank::Bomb), piece != Rank::Miner),
            "attacked-known-stronger" => require!(enemy == known, known > Some(piece)),
            "attacked-likely-bomb" => require!(
                known.is_none(),
                !view.position().moved().contains(square),
                self.is_chance_of(|rank| rank == Rank::Bomb),
            ),
            "attacked-likely-stronger" => require!(known.is_none(), quotes_risk),
            "needless-gamble" => require!(known.is_none(), quotes_risk, lead.is_gt()),
            "risked-last-miner" => require!(self.is_last_miner(&view), quotes_risk),
            "traded-when-behind" => require!(known == Some(piece), lead.is_lt()),
            _ => return Err("no check for this sentence".into()),
        }
        Ok(())
    }

    fn check_threat(&self, name: &str) -> Checked {
        let Remark { piece, enemy, square, at, .. } = self.remark;
        let (first, last) = (self.line[0], self.line[self.line.len() - 1]);
        let view = observed(&self.before(), &[first])?;
        if name == "lost-by-force" {
            require!(is_own(&view, square, piece), self.forces(!self.side, None, true));
            require!(last.fight.is_none_or(|fight| fight.defender != Rank::Flag));
            return Ok(());
        }
        // The line ends with the named enemy taking the named piece.
        let blow = last.fight.ok_or("the line ends in no fight")?;
        require!(is_enemy(&view, square), view.position().piece_at(square) == Some(last.piece));
        require!(blow.defender == piece, blow.result == FightResult::AttackerWins);
        require!(at.is_none_or(|at| view.position().piece_at(at) == last.target));
        let known = view.rank_at(square);
        require!(enemy == known || !self.remark.code.template().contains("{enemy}"));

        let is_beside = self.line.len() == 2 && last.mv.is_step();
        let has_moved = last.target == Some(first.piece);
        let (stayed, stepped, took) =
            (!has_moved, has_moved && first.fight.is_none(), has_moved && first.fight.is_some());
        let is_stronger = known > Some(piece);
        let may_be_stronger =
            known.is_none() && self.is_chance_of(|rank| rank != piece && self.beats(rank, piece));
        let may_be_spy = piece == Rank::Marshal && self.is_chance_of(|rank| rank == Rank::Spy);
        let is_trapped = || self.forces(!self.side, last.target, false);
        match name {
            "unguarded-flag" => require!(piece == Rank::Flag, self.forces(!self.side, None, true)),
            "flag-left-to-luck" => require!(piece == Rank::Flag, is_trapped()),
            "flag-open-to-scout" => require!(
                piece == Rank::Flag,
                self.line.len() == 2,
                self.is_chance_of(|rank| rank == Rank::Scout),
            ),
            "flag-beside-unknown" => {
                require!(piece == Rank::Flag, is_beside, self.is_chance_of(Rank::is_movable));
            }
            "open-to-scout" => require!(known == Some(Rank::Scout), self.line.len() == 2),
            "trapped" => require!(is_trapped()),
            "two-squares-trap" => {
                require!(self.meets_the_two_squares_rule(last.target), is_trapped());
            }
            "lost-last-miner" => require!(self.is_last_miner(&view), is_trapped()),
            "left-beside-stronger" => require!(is_beside, stayed, is_stronger),
            "stepped-beside-stronger" => require!(is_beside, stepped, is_stronger),
            "took-guarded-piece" => require!(is_beside, took, is_stronger),
            "left-beside-likely-stronger" => require!(is_beside, stayed, may_be_stronger),
            "stepped-beside-likely-stronger" => require!(is_beside, stepped, may_be_stronger),
            "took-beside-likely-stronger" => require!(is_beside, took, may_be_stronger),
            "marshal-beside-spy" => require!(is_beside, stayed, may_be_spy),
            "spy-ambush" => require!(is_beside, has_moved, may_be_spy),
            _ => return Err("no check for this sentence".into()),
        }
        Ok(())
    }

    fn check_missed(&self, name: &str) -> Checked {
        let (Remark { piece, enemy, square, at, .. }, view) = (self.remark, self.before());
        let (mv, known) = (self.line[0].mv, view.rank_at(square));
        require!(is_own(&view, mv.from, piece), at.is_none_or(|at| at == mv.from));
        let attacks = mv.to == square && is_enemy(&view, square);
        let prey = view.position().piece_at(square);
        let is_caught = || {
            is_enemy(&view, square)
                && enemy.is_some()
                && enemy == known
                && self.line.last().is_some_and(|last| last.target == prey)
                && self.forces(self.side, prey, true)
        };
        match name {
            "missed-win" => require!(mv.to == square, self.forces(self.side, None, true)),
            "missed-trap" => require!(is_caught()),
            "missed-two-squares-trap" => {
                require!(is_caught(), self.meets_the_two_squares_rule(prey));
            }
            "missed-capture" => {
                require!(attacks, enemy == known, known.is_some_and(|it| self.beats(piece, it)));
            }
            "missed-flag" => require!(attacks, self.is_chance_of(|rank| rank == Rank::Flag)),
            "missed-trade-when-ahead" => require!(
                attacks,
                known == Some(piece),
                strength(&view, self.side) > strength(&view, !self.side),
            ),
            _ => return Err("no check for this sentence".into()),
        }
        Ok(())
    }

    fn check_luck(&self, name: &str) -> Checked {
        let (Remark { piece, enemy, square, percent, .. }, view) = (self.remark, self.before());
        let (mv, fight) = (self.line[0].mv, self.line[0].fight.ok_or("there was no fight")?);
        require!(is_enemy(&view, square), view.rank_at(square).is_none(), percent < Some(50));
        let attacked = mv.to == square && fight.attacker == piece;
        let was_taken = mv.from == square && fight.defender == piece;
        let attacker_won = fight.result == FightResult::AttackerWins;
        match name {
            "unlucky-bomb" => require!(attacked, !attacker_won, fight.defender == Rank::Bomb),
            "unlucky-attack" => require!(attacked, !attacker_won, enemy == Some(fight.defender)),
            "unlucky-ambush" => require!(was_taken, attacker_won, enemy == Some(fight.attacker)),
            "unlucky-flag" => require!(was_taken, piece == Rank::Flag, enemy == Some(Rank::Scout)),
            _ => return Err("no check for this sentence".into()),
        }
        Ok(())
    }

    fn check_hindsight(&self, name: &str) -> Checked {
        let (Remark { piece, enemy, square, at, .. }, view) = (self.remark, self.before());
        let (mv, enemy) = (self.line[0].mv, enemy.ok_or("no enemy is named")?);
        require!(is_enemy(&view, square), self.game.world().rank_at(square) == Some(enemy));
        let is_unshown = view.rank_at(square).is_none();
        let attacks = is_unshown && mv.to == square && is_own(&view, mv.from, piece);
        match name {
            "better-loses-fight" => require!(
                attacks,
                !self.beats(piece, enemy),
                self.is_chance_of(|rank| self.beats(piece, rank)),
            ),
            "better-misses-flag" => {
                require!(attacks, enemy != Rank::Flag, self.is_chance_of(|it| it == Rank::Flag));
            }
            "better-loses-piece" => {
                let blow = self.real_world().try_play(Move::new(square, at.unwrap_or(square)));
                let fight = blow.ok().and_then(|ply| ply.fight).ok_or("it cannot attack there")?;
                require!(is_unshown, fight.defender == piece, self.beats(enemy, piece));
                require!(self.is_chance_of(|rank| self.beats(rank, piece)));
            }
            "better-loses-flag" => require!(
                piece == Rank::Flag,
                view.position().hidden_counts(!self.side).iter().sum::<usize>() > 1,
                self.forces(!self.side, None, true),
            ),
            _ => return Err("no check for this sentence".into()),
        }
        Ok(())
    }
}

/// The sentences of a review, all of which are true.
#[track_caller]
pub fn checked(name: &str, game: &Game, review: &Review) -> Vec<Claim> {
    let claims = claims(game, review).unwrap_or_else(|fault| panic!("{name}: {fault}"));
    for claim in &claims {
        if let Err(fault) = claim.check() {
            let line: Vec<Move> = claim.line.iter().map(|ply| ply.mv).collect();
            let ply = claim.game.history().len() + 1;
            panic!("{name}, ply {ply}, {line:?}: {}\n{fault}", claim.remark);
        }
    }
    claims
}
