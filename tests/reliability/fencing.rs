//! Commits that share a transaction are each let in or kept out whole.

use std::sync::Arc;

use elewenjewe::metrics::Metrics;
use elewenjewe::store::{AppendError, Epoch, Journal, Store};
use futures_util::future::join_all;
use games::registry::GameKind;
use games::{Scorecard, Seat};
use protocol::{ChatText, MatchId, MemberId, RoomCode};
use room::{Commit, FinishedMatch, FinishedSeat, MatchStart, NewRoom, Row};

use crate::support::{Database, eventually, on_each_engine};

/// Text that no way of carrying lines to a database may change.
const LINE: &str = r#"{"text":"Ọ̀la \"said\" \\n\n {1,2} '; 🂡", "n": 1.0}"#;

struct Bench {
    store: Store,
    journal: Journal,
    metrics: Arc<Metrics>,
}

fn lines(first_seq: u64, count: usize) -> Commit {
    Commit { first_seq, lines: vec![LINE.into(); count], ..Commit::default() }
}

/// Two lines after the room's first, and a row for every table.
fn everything(room: u8) -> Commit {
    let id = MatchId::new(0, [room; 32]);
    let start = MatchStart {
        id,
        game: GameKind::Awele,
        tournament: None,
        club: None,
        is_pool: false,
        started_ms: 0,
    };
    let seat = FinishedSeat {
        key: None,
        name: None,
        bot: None,
        attended: true,
        resign_reason: None,
        is_rated: false,
        walked_out: false,
    };
    let scorecard = Scorecard {
        scores: vec![7],
        rounds: vec![vec![7]],
        offences: vec![(0, Seat(0), "dodo")],
        ..Scorecard::default()
    };
    let finished =
        FinishedMatch { start, finished_ms: 1, record: LINE.into(), seats: vec![seat], scorecard };
    let rows = vec![
        Row::Member { member: MemberId(0), key: None, name: None },
        Row::Chat { seq: 1, member: None, text: ChatText::new("hello").unwrap() },
        Row::Finished(Box::new(finished)),
    ];
    Commit { rows, ..lines(1, 2) }
}

impl Bench {
    /// Its rooms are numbered from 0, and have one line and the epoch 0.
    async fn on(database: &Database, rooms: u64) -> Bench {
        let (store, metrics) = (database.store().await, Arc::<Metrics>::default());
        for code in (0..rooms).map(RoomCode::from_number) {
            let new_room = NewRoom { game: GameKind::Awele, commit: lines(0, 1) };
            assert!(store.create_room(code, &new_room).await.unwrap());
        }
        Bench { journal: Journal::start(store.clone(), metrics.clone()), store, metrics }
    }

    /// One commit for each of the first rooms, in one transaction.
    async fn append(&self, commits: Vec<Commit>) -> Vec<Result<(), AppendError>> {
        let before = self.transactions();
        let append = |(room, commit)| {
            self.journal.append(RoomCode::from_number(room), Epoch(0), Arc::new(commit))
        };
        let outcomes = join_all((0..).zip(commits).map(append)).await;
        assert_eq!(self.transactions(), before + 1);
        outcomes
    }

    fn transactions(&self) -> u32 {
        let metrics = self.metrics.render();
        let count =
            metrics.lines().find_map(|it| it.strip_prefix("elewenjewe_commit_seconds_count "));
        count.unwrap().parse().unwrap()
    }
}

on_each_engine!(a_batch_stores_each_commit_once_and_nothing_of_one_that_is_fenced_out);
async fn a_batch_stores_each_commit_once_and_nothing_of_one_that_is_fenced_out(database: Database) {
    let bench = Bench::on(&database, 5).await;
    assert_eq!(bench.append(vec![everything(0)]).await, [Ok(())]);
    bench.store.claim_room(RoomCode::from_number(2), None).await.unwrap().unwrap();

    let (repeated, taken_over) = (everything(0), everything(2));
    let after_a_gap = Commit { first_seq: 2, ..everything(3) };
    let batch = vec![repeated, everything(1), taken_over, after_a_gap, everything(4)];
    let fenced = Err(AppendError::Fenced);
    assert_eq!(bench.append(batch).await, [Ok(()), Ok(()), fenced, fenced, Ok(())]);

    let ends = database.numbers("SELECT next_seq FROM rooms ORDER BY id").await;
    let stored = database.numbers("SELECT count(*) FROM journal GROUP BY room ORDER BY room");
    assert_eq!((ends, stored.await), (vec![3, 3, 1, 1, 3], vec![3, 3, 1, 1, 3]));
    for rooms_of_rows in [
        "SELECT room FROM members ORDER BY 1",
        "SELECT room FROM chat ORDER BY 1",
        "SELECT room FROM matches ORDER BY 1",
        "SELECT coalesce(room, -1) FROM match_players LEFT JOIN matches ON id = match_id ORDER BY 1",
        "SELECT coalesce(room, -1) FROM round_scores LEFT JOIN matches ON id = match_id ORDER BY 1",
        "SELECT coalesce(room, -1) FROM offences LEFT JOIN matches ON id = match_id ORDER BY 1",
    ] {
        assert_eq!(database.numbers(rooms_of_rows).await, [0, 1, 4], "{rooms_of_rows}");
    }
    let texts = sqlx::query_scalar("SELECT line FROM journal UNION SELECT record FROM matches");
    let texts: Vec<String> = texts.fetch_all(&mut database.connect().await).await.unwrap();
    assert_eq!(texts, [LINE]);
}

on_each_engine!(a_fence_holds_whatever_the_last_commit_counted);
/// SQLite goes on reporting the last write's count of rows for a BEGIN.
async fn a_fence_holds_whatever_the_last_commit_counted(database: Database) {
    let bench = Bench::on(&database, 2).await;
    assert_eq!(bench.append(vec![lines(1, 1)]).await, [Ok(())]);
    bench.store.claim_room(RoomCode::from_number(1), None).await.unwrap().unwrap();
    let outcomes = bench.append(vec![lines(2, 1), lines(1, 1)]).await;
    assert_eq!(outcomes, [Ok(()), Err(AppendError::Fenced)]);
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn commits_that_postgres_planned_for_one_room_do_not_read_thousands() {
    let database = Database::postgres().await;
    let bench = Bench::on(&database, 1).await;
    database.execute("ALTER TABLE rooms SET (autovacuum_enabled = false); ANALYZE rooms").await;
    for seq in 1..=20 {
        if seq == 10 {
            let more =
                "INSERT INTO rooms SELECT generate_series(1, 5000), 'awele', 1, 0, 0, 1, 0, 0";
            database.execute(more).await;
        }
        assert_eq!(bench.append(vec![lines(seq, 1)]).await, [Ok(())]);
    }
    // A connection reports what it did as it closes.
    bench.store.close().await;
    let updated = "SELECT n_tup_upd FROM pg_stat_user_tables WHERE relname = 'rooms'";
    eventually("the commits are counted", async || database.numbers(updated).await == [20]).await;
    let read =
        "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'rooms'";
    assert_eq!(database.numbers(read).await, [20]);
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn a_slow_commit_straight_after_another_is_sent_only_once() {
    let database = Database::postgres().await;
    let bench = Bench::on(&database, 1).await;
    let dawdle = "CREATE SEQUENCE tries;
        CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM nextval(''tries''), pg_sleep(0.4); RETURN NEW; END';
        CREATE TRIGGER dawdle BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION dawdle()";
    database.execute(dawdle).await;
    for seq in 1..=2 {
        assert_eq!(bench.append(vec![lines(seq, 1)]).await, [Ok(())]);
    }
    assert_eq!(database.numbers("SELECT last_value FROM tries").await, [2]);
}
