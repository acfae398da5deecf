use vaandel_rules::{Rank, Setup};

/// A setup as it was read. Unless its file says otherwise, the first row is taken for the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedSetup {
    setup: Setup,
    knows_front: bool,
}

impl TypedSetup {
    /// From a file that does not say which row is the front.
    pub(crate) fn assumed(setup: Setup) -> Self {
        Self { setup, knows_front: false }
    }

    /// From a file that does.
    pub(crate) fn certain(setup: Setup) -> Self {
        Self { setup, knows_front: true }
    }

    /// The setup as it was read.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether the flag stands on the front row, in a file that does not say which row that is.
    /// Few players put it there, so the rows may have been written back row first: say so, and
    /// offer [`turned_round`](Self::turned_round).
    pub fn flag_in_front(&self) -> bool {
        !self.knows_front && self.setup.cells()[..10].contains(&Some(Rank::Flag))
    }

    /// The setup with its rows in the opposite order.
    pub fn turned_round(&self) -> Setup {
        let mut cells = *self.setup.cells();
        cells.reverse();
        Setup::new(cells).expect("the army is unchanged").mirrored()
    }
}
