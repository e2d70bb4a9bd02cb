//! Answers many askers with one query, because after a restart everyone asks at once.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::timeout;

use super::pool::timed_out;

const MAX_BATCH: usize = 128;
/// While fewer are under way, a question is asked at once. One that is slow holds up no other.
const BATCHES_AT_ONCE: usize = 3;
const BATCH_TIMEOUT: Duration = Duration::from_secs(8);

type Asker<A> = oneshot::Sender<Result<A, String>>;

pub struct Gatherer<Q, A>(mpsc::Sender<(Q, Asker<A>)>);

impl<Q: Send + 'static, A: Send + 'static> Gatherer<Q, A> {
    /// `answer_all` gives an answer for each question, in their order.
    pub fn start<F>(answer_all: impl Fn(Vec<Q>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = sqlx::Result<Vec<A>>> + Send + 'static,
    {
        let (questions, mut inbox) = mpsc::channel::<(Q, Asker<A>)>(8 * MAX_BATCH);
        let turns = Arc::new(Semaphore::new(BATCHES_AT_ONCE));
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while let Ok(turn) = turns.clone().acquire_owned().await
                && inbox.recv_many(&mut batch, MAX_BATCH).await > 0
            {
                let (asked, askers) = batch.drain(..).filter(|it| !it.1.is_closed()).unzip();
                let answers = timeout(BATCH_TIMEOUT, answer_all(asked));
                tokio::spawn(async move {
                    tell(askers, answers.await.unwrap_or_else(|_| Err(timed_out())));
                    drop(turn);
                });
            }
        });
        Gatherer(questions)
    }

    pub async fn ask(&self, question: Q) -> sqlx::Result<A> {
        let (asker, answer) = oneshot::channel();
        self.0.send((question, asker)).await.map_err(|_| sqlx::Error::PoolClosed)?;
        let answer = answer.await.map_err(|_| sqlx::Error::PoolClosed)?;
        answer.map_err(|fault| std::io::Error::other(fault).into())
    }
}

fn tell<A>(askers: Vec<Asker<A>>, answers: sqlx::Result<Vec<A>>) {
    let mut answers = answers.map(Vec::into_iter);
    for asker in askers {
        let _ = asker.send(match &mut answers {
            Ok(answers) => answers.next().ok_or_else(|| "a row is missing".to_owned()),
            Err(fault) => Err(fault.to_string()),
        });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn each_of_a_crowd_gets_its_own_answer_from_a_shared_query() {
        let gatherer = Gatherer::start(async |asked: Vec<usize>| {
            Ok(asked.iter().map(|number| (2 * number, asked.len())).collect())
        });
        let answers = join_all((0..5000).map(|number| gatherer.ask(number))).await;
        let (doubles, sizes): (Vec<_>, Vec<_>) = answers.into_iter().map(Result::unwrap).unzip();
        assert_eq!(doubles, Vec::from_iter((0..10_000).step_by(2)));
        assert!((2..=MAX_BATCH).contains(sizes.iter().max().unwrap()));
    }

    #[tokio::test]
    async fn a_query_that_hangs_or_fails_harms_no_later_one() {
        let gatherer = Gatherer::start(async |asked: Vec<&'static str>| match asked[0] {
            "hang" => std::future::pending().await,
            "fail" => Err(sqlx::Error::RowNotFound),
            _ => Ok(asked),
        });
        assert!(timeout(Duration::from_millis(1), gatherer.ask("hang")).await.is_err());
        assert!(gatherer.ask("fail").await.unwrap_err().to_string().contains("no rows"));
        assert_eq!(gatherer.ask("later").await.unwrap(), "later");
    }
}
