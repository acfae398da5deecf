//! The `.stg` files of the program Demon of Ignorance: an x and a y byte for each piece.

use vaandel_rules::{Rank, Setup, Variant};

use crate::Error;

const SETUP_BYTES: usize = 2 * Setup::CELLS;

/// The place in the list gives the rank.
const ORDER: [Rank; Rank::COUNT] = {
    use Rank::*;
    [Flag, Spy, Marshal, General, Colonel, Major, Captain, Lieutenant, Sergeant, Miner, Scout, Bomb]
};

/// Text has hardly any byte below 10 but the tab, which is no row number.
pub fn is_stg(bytes: &[u8]) -> bool {
    bytes.get(..16).is_some_and(|head| head.iter().all(|&byte| byte < 10) && head[1] < 4)
}

pub fn read(bytes: &[u8]) -> Result<Vec<Setup>, Error> {
    let numbered = (1u32..).zip(bytes.chunks(SETUP_BYTES));
    numbered.map(|(number, bytes)| setup(bytes).ok_or_else(|| Error::bad_stg(number))).collect()
}

/// The program plays from the top of its screen, so x counts from the owner's right, and y from
/// the back row.
fn setup(bytes: &[u8]) -> Option<Setup> {
    let ranks =
        ORDER.iter().flat_map(|&rank| std::iter::repeat_n(rank, Variant::Classic.count(rank)));
    let mut cells = [None; Setup::CELLS];
    for (rank, pair) in ranks.zip(bytes.chunks_exact(2)) {
        let (column, row) = (9u8.checked_sub(pair[0])?, 3u8.checked_sub(pair[1])?);
        cells[usize::from(row * 10 + column)] = Some(rank);
    }
    // A square named twice, or a list cut short, leaves the army incomplete.
    Setup::new(cells).ok().filter(|setup| setup.variant() == Variant::Classic)
}
