//! The small vocabularies. Tournaments are stored with these same names, so none may ever change.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::words::words;

words!(PairingSystem { Swiss, RoundRobin });
words!(Venue { Online, Board });
words!(TournamentPhase { Entries, Running, Finished });
words!(
    /// A forfeit names the winner: `red-by-forfeit` means that Blue did not play.
    BoardResult { Red, Blue, Draw, RedByForfeit, BlueByForfeit, DoubleForfeit }
);
words!(
    /// What a player does in the next round. A `half-bye` scores a draw, and `absent` nothing.
    Attendance { Present, Absent, HalfBye }
);
words!(
    /// A rule of pairing that a board breaks, because it could not be avoided or after a swap.
    PairingWarning { Repeat, SecondBye, Colour }
);
words!(
    /// How a round went for one player. `pending` is a game without a result yet.
    RoundOutcome { Win, Draw, Loss, ForfeitWin, ForfeitLoss, Bye, HalfBye, Absent, Pending }
);
words!(SkipReason { AlreadyEntered, Repeated, NoAccount, BadName });
words!(
    /// Between the cells of a CSV file.
    Separator { Comma, Semicolon }
);
words!(LogAction {
    Created,
    Changed,
    Joined,
    Entered,
    Renamed,
    Removed,
    Withdrew,
    Returned,
    Attendance,
    Paired,
    Swapped,
    Started,
    Discarded,
    Result,
    Corrected,
    Cleared,
    Decided,
    Paused,
    Resumed,
    TimeAdded,
    Announced,
    Unannounced,
    Finished,
    Reopened
});
