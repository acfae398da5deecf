//! The temperament of each scripted player. Values are in the units of [`super::stakes::worth`].

use super::formation::{FlagPlan, Formation};

pub(super) struct Style {
    pub formation: Formation,
    /// What finding out a hidden rank is worth.
    pub curiosity: f32,
    /// How much that grows with each ply since the last fight, so that standoffs end.
    pub impatience: f32,
    /// What a hidden target is worth more for each row that it stands from our own back row.
    pub drive: f32,
    /// How much of the material that it fears to lose in an attack on a hidden piece it counts.
    pub fear: f32,
    /// How much a threat to one of its pieces counts, against a capture of the same size.
    pub caution: f32,
    /// Whether it stays at home until it is far ahead.
    pub waits: bool,
    /// Whether it lets unshown pieces pose as other ranks.
    pub bluffs: bool,
}

pub(super) const GREEDY: Style = Style {
    formation: Formation { flag: FlagPlan::Fortified, leaders: [3, 6, 1, 0], scouts: [6, 3, 1, 1] },
    curiosity: 8.0,
    impatience: 0.25,
    drive: 0.0,
    fear: 1.0,
    caution: 0.8,
    waits: false,
    bluffs: false,
};

pub(super) const WAITER: Style = Style {
    formation: Formation { leaders: [0, 6, 2, 0], scouts: [3, 2, 2, 2], ..GREEDY.formation },
    curiosity: 6.0,
    caution: 1.0,
    waits: true,
    ..GREEDY
};

pub(super) const RUSHER: Style = Style {
    formation: Formation { leaders: [20, 1, 0, 0], scouts: [1, 3, 2, 2], ..GREEDY.formation },
    impatience: 1.0,
    drive: 1.5,
    fear: 0.5,
    caution: 0.4,
    ..GREEDY
};

pub(super) const BLUFFER: Style = Style {
    formation: Formation { flag: FlagPlan::Decoy, leaders: [3, 4, 2, 0], scouts: [6, 3, 1, 0] },
    bluffs: true,
    ..GREEDY
};
