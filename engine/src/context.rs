use games::Knowledge;
use games::awele::bot::Analyst;
use games::registry::GameKind;

use crate::Unanswered;
use crate::table::Table;

/// What the engine needs from the worker that runs it.
pub trait Host {
    /// Milliseconds since any moment. It never jumps.
    fn steady_ms(&self) -> f64;

    /// Whether the weights that the game's bots think with have been fetched.
    fn has_network(&self, game: GameKind) -> bool;
}

/// What lasts from one request to the next.
pub struct Context {
    host: Box<dyn Host>,
    pub(crate) knowledge: Knowledge,
    pub(crate) analyst: Analyst,
    /// A worker holds one table at most.
    pub(crate) table: Option<Table>,
}

impl Context {
    pub fn new(host: impl Host + 'static) -> Context {
        Context {
            host: Box::new(host),
            knowledge: Knowledge::default(),
            analyst: Analyst::default(),
            table: None,
        }
    }

    /// A request that may think calls this before it changes anything.
    pub(crate) fn need_network(&self, game: GameKind) -> Result<(), Unanswered> {
        if self.host.has_network(game) { Ok(()) } else { Err(Unanswered::Needs(game)) }
    }

    pub(crate) fn steady_ms(&self) -> u64 {
        self.host.steady_ms() as u64
    }

    /// Gives the milliseconds that have passed since this call.
    pub fn stopwatch(&self) -> impl Fn() -> f64 + '_ {
        let started = self.host.steady_ms();
        move || self.host.steady_ms() - started
    }
}
