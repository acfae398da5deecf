use vaandel_rules::{Move, Setup, Variant, View};

/// Something that plays a game. A [`View`] is all that it is ever shown.
pub trait Player: Send {
    /// Sets up an army of `variant`, without seeing the other.
    fn setup(&mut self, variant: Variant) -> Setup;

    /// Picks one of the view's legal moves. `None` means that there is none, or resigns.
    fn choose(&mut self, view: &View) -> Option<Move>;
}
