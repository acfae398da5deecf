//! One row of a batch: a game, and the games that follow it.

use vaandel_rules::{Ending, Side};

use crate::seeds::Seeds;
use crate::{Action, BatchOptions, BuiltIn, Episode, Error, Terms};

/// What the latest step did in one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whose side the row is seen from: 0 for Red, 1 for Blue.
    pub player: i8,
    /// 1 if the player who acted has won, -1 if they have lost, and otherwise 0.
    pub reward: i8,
    /// Whether the game ended, other than at the move limit.
    pub terminated: bool,
    /// Whether the game was cut off at the move limit.
    pub truncated: bool,
    /// Whether the action was illegal.
    pub forfeited: bool,
    /// Drawn while the legal actions are at hand, which spares a second pass over all games.
    pub(crate) random_action: Action,
}

/// One row of a saved batch: its game, the one that just ended, its streams of random numbers, the
/// index of the learner's side, and whether its game's end has been reported.
pub type SavedSlot = (String, Option<String>, [u64; 3], Option<usize>, bool);

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub episode: Episode,
    /// The game that the latest step ended and replaced.
    replaced: Option<Box<Episode>>,
    /// The side that faces the built-in opponent, if there is one.
    learner: Option<Side>,
    awaits_restart: bool,
    // Three streams, so that neither the moves nor random actions change which games are dealt.
    deals: Seeds,
    replies: Seeds,
    choices: Seeds,
}

impl Slot {
    pub fn new(terms: &Terms, options: &BatchOptions, mut seeds: Seeds) -> Self {
        let [mut deals, replies, choices] =
            [0, 1, 2].map(|stream| Seeds::stream(seeds.next(), stream));
        let (episode, learner) = deal(terms, options, &mut deals);
        let (replaced, awaits_restart) = (None, false);
        let mut slot = Self { episode, replaced, learner, awaits_restart, deals, replies, choices };
        slot.let_opponent_move(options);
        slot
    }

    /// Whose side the row is seen from.
    #[inline]
    pub fn viewer(&self) -> Side {
        self.learner.unwrap_or_else(|| self.episode.turn())
    }

    /// The game that the latest step ended.
    pub fn finished(&self) -> Option<&Episode> {
        self.replaced.as_deref().or(self.awaits_restart.then_some(&self.episode))
    }

    pub fn step(&mut self, action: Action, terms: &Terms, options: &BatchOptions) -> Report {
        self.choices.next();
        self.replaced = None;
        if self.awaits_restart {
            self.restart(terms, options);
            return Report::default();
        }
        let actor = self.viewer();
        // The opponent may have won before the learner's first move. That loss counts too.
        if self.episode.step(action).is_ok() {
            self.let_opponent_move(options);
        }
        let Some(outcome) = self.episode.outcome() else { return Report::default() };
        let report = Report {
            reward: self.episode.reward(actor),
            terminated: outcome.ending != Ending::MoveLimit,
            truncated: outcome.ending == Ending::MoveLimit,
            forfeited: outcome.ending == Ending::Forfeit,
            ..Report::default()
        };
        if options.restarts_next_step {
            self.awaits_restart = true;
        } else {
            self.replaced = Some(Box::new(self.restart(terms, options)));
        }
        report
    }

    /// Deals the next game, and returns the last.
    fn restart(&mut self, terms: &Terms, options: &BatchOptions) -> Episode {
        let (episode, learner) = deal(terms, options, &mut self.deals);
        let last = std::mem::replace(&mut self.episode, episode);
        (self.learner, self.awaits_restart) = (learner, false);
        self.let_opponent_move(options);
        last
    }

    #[inline]
    fn let_opponent_move(&mut self, options: &BatchOptions) {
        let turn = self.episode.turn();
        if self.viewer() != turn
            && self.episode.outcome().is_none()
            && let Some(mut opponent) = opponent(options, self.replies.next())
        {
            let action = opponent.act(&self.episode.sight(turn)).expect("it is to move");
            self.episode.step(action).expect("the game goes on");
        }
    }

    /// Replaces `actions` with the legal ones. A game that is over allows action 0 and ignores it,
    /// since a policy cannot draw from an empty mask.
    #[inline]
    pub fn list_actions(&self, actions: &mut Vec<Action>) {
        self.episode.list_actions(actions);
        if actions.is_empty() {
            actions.push(Action::default());
        }
    }

    #[inline]
    pub fn random_action(&self, actions: &[Action]) -> Action {
        actions[self.choices.latest_below(actions.len())]
    }

    pub fn draw_again(&mut self) {
        self.choices.next();
    }

    pub fn save(&self) -> SavedSlot {
        let replaced = self.replaced.as_deref().map(Episode::save);
        let seeds = [self.deals.0, self.replies.0, self.choices.0];
        (self.episode.save(), replaced, seeds, self.learner.map(Side::index), self.awaits_restart)
    }

    pub fn restore(saved: &SavedSlot, terms: &Terms) -> Result<Self, Error> {
        let (episode, replaced, seeds, learner, awaits_restart) = saved;
        let restore = |text: &str| Episode::restore(text, terms.move_limit());
        let side = |index: usize| Side::ALL.get(index).copied().ok_or(Error::Damaged);
        let [deals, replies, choices] = seeds.map(Seeds);
        Ok(Self {
            episode: restore(episode)?,
            replaced: replaced.as_deref().map(restore).transpose()?.map(Box::new),
            learner: learner.map(side).transpose()?,
            awaits_restart: *awaits_restart,
            deals,
            replies,
            choices,
        })
    }
}

/// Built-in players keep nothing between moves but their dice. A new one for each move leaves no
/// state that a saved batch would lack.
fn opponent(options: &BatchOptions, seed: u64) -> Option<BuiltIn> {
    BuiltIn::new(options.opponent.as_ref()?, seed).ok()
}

/// A new game, and the learner's side in it.
fn deal(terms: &Terms, options: &BatchOptions, deals: &mut Seeds) -> (Episode, Option<Side>) {
    let (seed, setup_seed, drawn) = (deals.next(), deals.next(), Side::ALL[deals.below(2)]);
    let learner = options.opponent.is_some().then(|| options.side.unwrap_or(drawn));
    // A stream of its own, since the deal goes on to draw from `seed` what `deals` drew.
    let episode = terms.deal_with(Seeds::stream(seed, 0).0, |side| {
        let opponent = opponent(options, setup_seed).filter(|_| learner != Some(side));
        Some(opponent?.setup(terms.variant))
    });
    (episode, learner)
}
