use games::Knowledge;
use games::awele::bot::Analyst;
use serde::Serialize;

use crate::table::Table;

/// What the engine needs from the worker that runs it.
pub trait Host {
    /// Milliseconds since any moment. It never jumps.
    fn steady_ms(&self) -> f64;

    /// Passes JSON to whoever made the request, while the work goes on.
    fn report(&self, progress: &str);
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

    pub(crate) fn steady_ms(&self) -> u64 {
        self.host.steady_ms() as u64
    }

    /// Gives the milliseconds that have passed since this call.
    pub fn stopwatch(&self) -> impl Fn() -> f64 + '_ {
        let started = self.host.steady_ms();
        move || self.host.steady_ms() - started
    }

    pub fn report(&self, progress: &impl Serialize) {
        if let Ok(progress) = serde_json::to_string(progress) {
            self.host.report(&progress);
        }
    }
}
