//! What a line of UCI asks for.

use std::time::Duration;

use games::awele::{Cup, Cups, Position, SOUTH};

/// With a clock, the engine plans for this many more moves.
const MOVES_TO_COME: u64 = 30;

/// A player has six cups.
pub const MOST_LINES: usize = 6;

pub enum Request {
    Uci,
    IsReady,
    NewGame,
    /// The game's positions from the first to the present one, or why there are none.
    Position(Result<Vec<Position>, String>),
    /// How many lines to show, or why that is not a number of them.
    MultiPv(Result<usize, String>),
    Go(Go),
    Stop,
    Quit,
    /// UCI has an engine pass over whatever it does not know.
    Other,
}

/// The words after `go`.
pub struct Go(Vec<String>);

impl Request {
    pub fn parse(line: &str) -> Request {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words.as_slice() {
            ["uci", ..] => Request::Uci,
            ["isready", ..] => Request::IsReady,
            ["ucinewgame", ..] => Request::NewGame,
            ["position", rest @ ..] => Request::Position(positions(rest)),
            ["setoption", "name", name, rest @ ..] if name.eq_ignore_ascii_case("MultiPV") => {
                Request::MultiPv(line_count(rest))
            }
            ["go", rest @ ..] => Request::Go(Go(rest.iter().map(|&word| word.into()).collect())),
            ["stop" | "ponderhit", ..] => Request::Stop,
            ["quit", ..] => Request::Quit,
            _ => Request::Other,
        }
    }
}

impl Go {
    pub fn number(&self, name: &str) -> Option<u64> {
        let value = self.0.iter().skip_while(|word| *word != name).nth(1)?;
        // A clock that has run out is sent as a negative time.
        value.parse::<i64>().ok().map(|number| number.max(0).unsigned_abs())
    }

    /// The cups after `searchmoves`, with or without spaces between them.
    pub fn search_moves(&self) -> Option<Cups> {
        let words = self.0.iter().skip_while(|word| *word != "searchmoves").skip(1);
        let cups = words.map_while(|word| Cups::try_from(word.clone()).ok());
        Some(cups.flat_map(Cups::iter).collect()).filter(|cups: &Cups| !cups.is_empty())
    }

    /// UCI calls the side that moves first white.
    pub fn time(&self, position: &Position) -> Option<Duration> {
        let (left, increment) =
            if position.to_move() == SOUTH { ("wtime", "winc") } else { ("btime", "binc") };
        let moves = self.number("movestogo").unwrap_or(MOVES_TO_COME).max(1);
        let share = |left: u64| (left / moves + self.number(increment).unwrap_or(0)).min(left / 2);
        self.number("movetime").or(self.number(left).map(share)).map(Duration::from_millis)
    }

    /// Whether only `stop` ends the search.
    pub fn is_endless(&self) -> bool {
        let limits = ["depth", "nodes", "movetime", "wtime", "btime"];
        self.0.iter().any(|word| word == "infinite" || word == "ponder")
            || limits.iter().all(|limit| self.number(limit).is_none())
    }
}

/// Chess programs ask for more lines than there are cups, and get them all.
fn line_count(words: &[&str]) -> Result<usize, String> {
    match words.strip_prefix(&["value"]).and_then(|rest| rest.first()?.parse::<usize>().ok()) {
        Some(count @ 1..) => Ok(count.min(MOST_LINES)),
        _ => Err(format!("`MultiPV` takes `value` and a number from 1 to {MOST_LINES}")),
    }
}

/// Moves are followed past endings, because other programs end games by other rules.
fn positions(words: &[&str]) -> Result<Vec<Position>, String> {
    let (mut position, rest) = match words {
        ["startpos", rest @ ..] => (Position::default(), rest),
        ["fen", fen, rest @ ..] => (fen.parse().map_err(|error| format!("{error}"))?, rest),
        _ => return Err("`position` takes `startpos` or `fen`".into()),
    };
    let mut positions = vec![position];
    let letters = rest.strip_prefix(&["moves"]).unwrap_or(rest).concat();
    for (letter, number) in letters.chars().zip(1..) {
        let cup = Cup::try_from(letter).map_err(|error| format!("move {number}: {error}"))?;
        position = position.after(cup).map_err(|refusal| format!("move {number}: {refusal}"))?;
        positions.push(position);
    }
    Ok(positions)
}
