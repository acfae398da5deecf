//! The rules once more, as slowly and plainly as they can be written. Nothing here uses the
//! library: squares are coordinates, ranks are letters, and everything is recomputed each time.

use std::collections::BTreeMap;

/// Column and row, each from 0.
pub type At = (i32, i32);
pub type Step = (At, At);

const RED: usize = 0;
const BLUE: usize = 1;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub two_squares: Option<usize>,
    pub chase: bool,
    pub quiet_limit: Option<usize>,
    pub attacker_wins_ties: bool,
    pub bombs_once: bool,
    pub scout_strike: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    id: usize,
    pub side: usize,
    pub rank: char,
    pub shown: bool,
    pub moved: bool,
}

/// Which individual piece stands where, and who is to move.
type Snapshot = (Vec<(At, usize)>, usize);

#[derive(Clone)]
pub struct Reference {
    settings: Settings,
    pub board: BTreeMap<At, Piece>,
    pub turn: usize,
    /// For each side, its moves with the piece that made them.
    played: [Vec<(usize, Step)>; 2],
    kept: Vec<Snapshot>,
    /// For each side that has a chase on, the enemy pieces that evaded in it.
    chases: [Option<Vec<usize>>; 2],
    pub quiet: usize,
    /// The result and the ending, as a record spells them.
    pub outcome: Option<(&'static str, &'static str)>,
}

fn is_lake((column, row): At) -> bool {
    [2, 3, 6, 7].contains(&column) && [4, 5].contains(&row)
}

fn beside(a: At, b: At) -> bool {
    (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1
}

/// The squares of a straight move, both ends included.
fn path((from, to): Step) -> Vec<At> {
    let length = (to.0 - from.0).abs() + (to.1 - from.1).abs();
    let direction = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    (0..=length).map(|n| (from.0 + n * direction.0, from.1 + n * direction.1)).collect()
}

fn borders(step: Step) -> Vec<(At, At)> {
    path(step).windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect()
}

/// Every square in the row or the column of `from`.
fn lines(from: At) -> impl Iterator<Item = At> {
    (0..10).flat_map(move |n| [(n, from.1), (from.0, n)]).filter(move |&to| to != from)
}

fn win(side: usize, ending: &'static str) -> Option<(&'static str, &'static str)> {
    Some((["red", "blue"][side], ending))
}

impl Reference {
    pub fn new(settings: Settings, setups: [&str; 2]) -> Self {
        let mut board = BTreeMap::new();
        for side in [RED, BLUE] {
            for (depth, line) in (0..).zip(setups[side].split('/')) {
                for (across, rank) in (0..).zip(line.chars()).filter(|&(_, rank)| rank != '.') {
                    let at =
                        if side == RED { (across, 3 - depth) } else { (9 - across, 6 + depth) };
                    let id = board.len();
                    board.insert(at, Piece { id, side, rank, shown: false, moved: false });
                }
            }
        }
        Self::from_board(settings, board, RED)
    }

    /// Reads a start as the library writes it.
    pub fn from_start(settings: Settings, start: &str) -> Self {
        let parts: Vec<&str> = start.split('_').collect();
        let mut board = BTreeMap::new();
        for side in [RED, BLUE] {
            for word in parts[side].split('.') {
                let row: i32 = word[2..].trim_end_matches(['m', 's']).parse().unwrap();
                let at = (i32::from(word.as_bytes()[1] - b'a'), row - 1);
                let (id, rank) = (board.len(), word.chars().next().unwrap());
                let (shown, moved) = (word.contains('s'), word.contains('m'));
                board.insert(at, Piece { id, side, rank, shown, moved });
            }
        }
        Self::from_board(settings, board, if parts[2] == "red" { RED } else { BLUE })
    }

    fn from_board(settings: Settings, board: BTreeMap<At, Piece>, turn: usize) -> Self {
        let mut game = Self {
            settings,
            board,
            turn,
            played: Default::default(),
            kept: Vec::new(),
            chases: [None, None],
            quiet: 0,
            outcome: None,
        };
        game.kept.push(snapshot(&game.board, turn));
        game.outcome = game.judge();
        game
    }

    /// Rules 4 and 5, for a straight move by whoever stands on its first square.
    fn can_go(&self, (from, to): Step) -> bool {
        let piece = self.board[&from];
        if "BF".contains(piece.rank) || (piece.rank != '2' && !beside(from, to)) || is_lake(to) {
            return false;
        }
        let squares = path((from, to));
        let crossed = &squares[1..squares.len() - 1];
        if crossed.iter().any(|at| is_lake(*at) || self.board.contains_key(at)) {
            return false;
        }
        match self.board.get(&to) {
            None => true,
            Some(other) => {
                other.side != piece.side && (self.settings.scout_strike || beside(from, to))
            }
        }
    }

    /// The moves that `side` would have without the two repetition rules.
    pub fn plain_moves(&self, side: usize) -> Vec<Step> {
        let own = self.board.iter().filter(|(_, piece)| piece.side == side);
        own.flat_map(|(&from, _)| lines(from).map(move |to| (from, to)))
            .filter(|&step| self.can_go(step))
            .collect()
    }

    pub fn breaks_two_squares(&self, step: Step) -> bool {
        let Some(limit) = self.settings.two_squares else { return false };
        let played = &self.played[self.turn];
        let Some(first) = played.len().checked_sub(limit) else { return false };
        let previous = &played[first..];
        previous.iter().all(|&(id, _)| id == self.board[&step.0].id)
            && borders(step)
                .iter()
                .any(|border| previous.iter().all(|&(_, old)| borders(old).contains(border)))
    }

    pub fn breaks_chase(&self, (from, to): Step) -> bool {
        let Some(evaders) = &self.chases[self.turn] else { return false };
        if !self.settings.chase
            || self.board.contains_key(&to)
            || self.last_move(self.turn) == Some((to, from))
            || !self.board.iter().any(|(&at, piece)| evaders.contains(&piece.id) && beside(at, to))
        {
            return false;
        }
        let mut board = self.board.clone();
        let piece = board.remove(&from).unwrap();
        board.insert(to, piece);
        self.kept.contains(&snapshot(&board, 1 - self.turn))
    }

    pub fn legal_moves(&self) -> Vec<Step> {
        let mut moves = self.plain_moves(self.turn);
        moves.retain(|&step| !self.breaks_two_squares(step) && !self.breaks_chase(step));
        moves
    }

    fn last_move(&self, side: usize) -> Option<Step> {
        self.played[side].last().map(|&(_, step)| step)
    }

    /// Rules 6 to 8: whether the attacker and the defender survive.
    fn survivors(&self, attacker: char, defender: char) -> (bool, bool) {
        let strength = |rank| "123456789X".find(rank).unwrap();
        match (attacker, defender) {
            (_, 'F') | ('3', 'B') | ('1', 'X') => (true, false),
            (_, 'B') => (false, !self.settings.bombs_once),
            _ if attacker == defender => (self.settings.attacker_wins_ties, false),
            _ => (strength(attacker) > strength(defender), strength(attacker) < strength(defender)),
        }
    }

    /// Plays a legal move, and gives the attacker's and the defender's rank if they fought.
    pub fn play(&mut self, (from, to): Step) -> Option<(char, char)> {
        let (mover, enemy) = (self.turn, 1 - self.turn);
        let mut piece = self.board.remove(&from).unwrap();
        let defender = self.board.remove(&to);
        piece.moved = true;
        piece.shown |= defender.is_some() || !beside(from, to);
        let (lives, defender_lives) =
            defender.map_or((true, false), |other| self.survivors(piece.rank, other.rank));
        if lives {
            self.board.insert(to, piece);
        } else if defender_lives {
            self.board.insert(to, Piece { shown: true, ..defender.unwrap() });
        }

        if defender.is_some() {
            self.kept.clear();
            self.chases = [None, None];
        } else if self.chases[enemy].is_some() {
            if beside(from, self.last_move(enemy).unwrap().1) {
                self.chases[enemy].as_mut().unwrap().push(piece.id);
            } else {
                self.chases[enemy] = None;
            }
        }
        if lives && self.board.iter().any(|(&at, other)| other.side == enemy && beside(at, to)) {
            self.chases[mover].get_or_insert_default();
        } else {
            self.chases[mover] = None;
        }
        self.kept.push(snapshot(&self.board, enemy));

        self.played[mover].push((piece.id, (from, to)));
        self.quiet = if defender.is_some() { 0 } else { self.quiet + 1 };
        self.turn = enemy;
        let took_flag = defender.is_some_and(|other| other.rank == 'F');
        self.outcome = if took_flag { win(mover, "flag") } else { self.judge() };
        defender.map(|other| (piece.rank, other.rank))
    }

    fn judge(&self) -> Option<(&'static str, &'static str)> {
        match [RED, BLUE].map(|side| self.plain_moves(side).is_empty()) {
            [true, true] => Some(("draw", "no-moves")),
            [true, false] => win(BLUE, "no-moves"),
            [false, true] => win(RED, "no-moves"),
            _ if self.legal_moves().is_empty() => win(1 - self.turn, "no-moves"),
            _ if self.settings.quiet_limit.is_some_and(|limit| self.quiet >= limit) => {
                Some(("draw", "quiet-limit"))
            }
            _ => None,
        }
    }
}

fn snapshot(board: &BTreeMap<At, Piece>, turn: usize) -> Snapshot {
    (board.iter().map(|(&at, piece)| (at, piece.id)).collect(), turn)
}
