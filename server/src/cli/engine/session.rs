//! One conversation in UCI. Requests are read on a thread of their own, so that a search hears them.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::time::Instant;

use games::awele::bot::{Choice, Endgames, Limits, Lines, Network, Searcher};
use games::awele::{Cup, Position};
use record::without_byte_order_mark;

use super::info::Info;
use super::request::{Go, MOST_LINES, Request};

const MEMORY_BITS: u32 = 20;
const LONGEST_LINE_BYTES: u64 = 1 << 16;

pub fn converse() -> ExitCode {
    let endgames = Arc::new(Endgames::default());
    let unsolved = endgames.clone();
    // No request waits for the table: a search uses as much of it as is solved.
    let solver = std::thread::Builder::new().name("endgames".into());
    drop(solver.spawn(move || unsolved.solve_up_to(Endgames::SEEDS)));
    let session =
        Session { requests: listen(), waiting: RefCell::new(None), ended: Cell::new(false) };
    let fresh = || Searcher::new(Network::trained(), &endgames, MEMORY_BITS);
    let mut searcher = fresh();
    let mut positions = vec![Position::default()];
    let mut line_count = 1;
    while let Some(request) = session.next() {
        match request {
            Request::Uci => {
                session.say(format_args!("id name Elewenjewe {}", env!("CARGO_PKG_VERSION")));
                session.say("id author The Elewenjewe project");
                session.say(format_args!(
                    "option name MultiPV type spin default 1 min 1 max {MOST_LINES}\nuciok"
                ));
            }
            Request::IsReady => session.say("readyok"),
            Request::NewGame => {
                searcher = fresh();
                positions = vec![Position::default()];
            }
            Request::Position(Ok(parsed)) => positions = parsed,
            Request::Position(Err(reason)) => {
                session.say(format_args!("info string {reason}"));
                positions.clear();
            }
            Request::MultiPv(Ok(count)) => line_count = count,
            Request::MultiPv(Err(reason)) => session.say(format_args!("info string {reason}")),
            Request::Go(go) => {
                match session.search(&mut searcher, &endgames, &positions, &go, line_count) {
                    Some(cup) => session.say(format_args!("bestmove {cup}")),
                    None => session.say("bestmove 0000"),
                }
            }
            Request::Quit => break,
            Request::Stop | Request::Other => {}
        }
    }
    ExitCode::SUCCESS
}

fn listen() -> Receiver<Request> {
    let (sender, requests) = sync_channel(16);
    std::thread::spawn(move || {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        while let Ok(1..) = (&mut input).take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line) {
            let request = Request::parse(&String::from_utf8_lossy(without_byte_order_mark(&line)));
            line.clear();
            if !matches!(request, Request::Other) && sender.send(request).is_err() {
                break;
            }
        }
    });
    requests
}

struct Session {
    requests: Receiver<Request>,
    /// Arrived during a search, and is dealt with after it.
    waiting: RefCell<Option<Request>>,
    /// Nobody is listening any more.
    ended: Cell<bool>,
}

impl Session {
    fn next(&self) -> Option<Request> {
        if self.ended.get() {
            return None;
        }
        self.waiting.take().or_else(|| self.requests.recv().ok())
    }

    fn say(&self, line: impl Display) {
        if !self.ended.get() && writeln!(io::stdout(), "{line}").is_err() {
            self.ended.set(true);
        }
    }

    fn search(
        &self,
        searcher: &mut Searcher<'_, Network>,
        endgames: &Endgames,
        positions: &[Position],
        go: &Go,
        line_count: usize,
    ) -> Option<Cup> {
        let (position, earlier) = positions.split_last()?;
        let (started, time, endless) = (Instant::now(), go.time(position), go.is_endless());
        let info = Info { position, earlier, endgames, started };
        let limits = Limits {
            depth: go.number("depth").and_then(|it| it.try_into().ok()).unwrap_or(u8::MAX),
            nodes: go.number("nodes").unwrap_or(u64::MAX),
            out_of_time: &|| {
                self.is_interrupted(endless) || time.is_some_and(|time| started.elapsed() >= time)
            },
            progress: &|choice: &Choice| {
                self.say(info.of(&choice.line(), None, choice.depth, choice.nodes));
            },
        };
        let cup = match go.search_moves() {
            None if line_count == 1 => searcher.best(position, earlier, limits).map(|it| it.cup),
            cups => {
                let mut lines = Lines::new(position, cups.unwrap_or(position.legal()), line_count);
                if cups.is_some() && lines.best().is_empty() {
                    self.say("info string none of the `searchmoves` is legal");
                }
                while searcher.deepen(position, earlier, &mut lines, limits) {
                    for (line, rank) in lines.best().iter().zip(1..) {
                        let rank = (line_count > 1).then_some(rank);
                        self.say(info.of(line, rank, lines.depth, lines.nodes));
                    }
                }
                lines.best().first().map(|line| line.cup)
            }
        };
        while endless && self.waiting.borrow().is_none() {
            let Ok(request) = self.requests.recv() else { break };
            self.hear(request);
        }
        cup
    }

    fn hear(&self, request: Request) {
        match request {
            Request::IsReady => self.say("readyok"),
            request => *self.waiting.borrow_mut() = Some(request),
        }
    }

    /// A search with a limit runs to it unless told to stop, so that a script may be piped in.
    fn is_interrupted(&self, endless: bool) -> bool {
        while self.waiting.borrow().is_none() {
            match self.requests.try_recv() {
                Ok(request) => self.hear(request),
                Err(TryRecvError::Disconnected) if endless => return true,
                Err(_) => return self.ended.get(),
            }
        }
        let told = matches!(*self.waiting.borrow(), Some(Request::Stop | Request::Quit));
        endless || told || self.ended.get()
    }
}
