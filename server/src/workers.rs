//! Threads for long computations, kept away from the sockets.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use games::Knowledge;
use parking_lot::Mutex;
use protocol::{Code, Problem};
use tokio::sync::{mpsc, oneshot};

type Work = Box<dyn FnOnce() + Send>;

/// How a pool's threads fare when the processor is short.
#[derive(Clone, Copy, Debug)]
pub enum Priority {
    /// Just below the sockets' own. It is for a fixed amount of work that someone is waiting for.
    Prompt,
    /// For a search that someone is waiting for, which ends on time however far it has got.
    Thinking,
    /// For work that nobody is waiting for.
    Idle,
}

#[derive(Clone)]
pub struct Workers {
    queue: mpsc::Sender<Work>,
    threads: usize,
}

impl Workers {
    pub fn start(
        name: &str,
        priority: Priority,
        threads: usize,
        capacity: usize,
    ) -> std::io::Result<Workers> {
        let (queue, inbox) = mpsc::channel::<Work>(capacity);
        let inbox = Arc::new(Mutex::new(inbox));
        for _ in 0..threads {
            let inbox = Arc::clone(&inbox);
            let next = move || inbox.lock().blocking_recv();
            std::thread::Builder::new().name(name.to_owned()).spawn(move || {
                yield_to_sockets(priority);
                while let Some(work) = next() {
                    // The panic is logged, and whoever waits for the work sees it dropped.
                    let _ = catch_unwind(AssertUnwindSafe(work));
                }
            })?;
        }
        Ok(Workers { queue, threads })
    }

    /// How many jobs are queued for each thread.
    pub fn backlog(&self) -> usize {
        (self.queue.max_capacity() - self.queue.capacity()).div_ceil(self.threads)
    }

    /// Waits for a place in the queue. `None` if the work panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (work, done) = wrap(work);
        self.queue.send(work).await.ok()?;
        done.await.ok()
    }

    /// Refuses at once when the queue is full.
    pub async fn try_run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (work, done) = wrap(work);
        let busy = |_| Problem::new(Code::ServerFull, "The server is busy; try again shortly.");
        self.queue.try_send(work).map_err(busy)?;
        done.await.map_err(|_| work_failed())?
    }
}

/// For a search to call as it goes. Niceness counts only within a session, and Postgres has its own.
pub fn give_way() {
    std::thread::yield_now();
}

/// What the bots and the coach share. It is worked out on a thread of its own when first needed.
pub fn knowledge() -> Arc<Knowledge> {
    Knowledge::on_demand(|knowledge| {
        // Without a thread it stays empty, and the bots only play less well.
        drop(std::thread::Builder::new().name("knowledge".into()).spawn(move || knowledge.fill()));
    })
}

/// For work that is too long for a thread that serves sockets, and too urgent to queue.
pub async fn run_blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    thread_local!(static LOWERED_ONCE: () = yield_to_sockets(Priority::Prompt));
    let work = || LOWERED_ONCE.with(|()| work());
    tokio::task::spawn_blocking(work).await.map_err(|_| work_failed())
}

/// Starts the work now, and finishes it even if nobody waits for it any more.
pub fn run_detached<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> {
    let task = tokio::spawn(work);
    async { task.await.map_err(|_| work_failed())? }
}

fn work_failed() -> Problem {
    Problem::new(Code::Internal, "The server failed at this work.")
}

fn wrap<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> (Work, oneshot::Receiver<T>) {
    let (done, outcome) = oneshot::channel();
    let work = move || {
        if !done.is_closed() {
            let _ = done.send(work());
        }
    };
    (Box::new(work), outcome)
}

/// On Linux a thread has a niceness of its own; elsewhere this would slow the whole process.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn yield_to_sockets(priority: Priority) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(match priority {
        Priority::Prompt => 5,
        Priority::Thinking => 10,
        Priority::Idle => 19,
    });
}
