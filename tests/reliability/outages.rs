//! The database fails under a running server.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use record::verify;
use reqwest::Method;
use serde_json::json;

use super::*;
use crate::support::{Database, Flow, Load, OwnPostgres, Process, Proxy, eventually, secret};

/// Seat 1 moves while the database is broken. The table must pause, show nothing of the move, and
/// take it by itself once the database is mended, at no cost to the next player's clock.
pub async fn ride_out(site: &Site, fail: impl Future<Output = ()>, mend: impl Future<Output = ()>) {
    let mut clients = timed_game(site).await;
    let (code, used_before_ms) = (clients[0].code(), used_ms(&clients[0], 0));
    fail.await;
    let reply = sow(&clients[1], "a");
    let id = clients[1].post(reply).await;
    for client in &mut clients {
        client.hear(|message| message["stalled"] == true).await;
        assert_eq!(client.turn(), 1);
    }
    assert_eq!((site.status("/readyz").await, site.status("/healthz").await), (503, 200));
    let newcomer = Client::hello(site.address, &code, &secret("newcomer")).await;
    assert_eq!(turned_away(newcomer).await, "unavailable");

    let mended = Instant::now();
    let resumed = clients.iter_mut().map(async |client| {
        assert_eq!(client.next().await, json!({"type": "stalled", "stalled": false}));
        client.until(|client| client.turn() == 2).await;
    });
    tokio::join!(mend, join_all(resumed));
    assert_eq!(clients[1].answer(&id).await["type"], "ack");
    let tab = site.connect(&code, NAMES[0]).await;
    assert!(used_ms(&tab, 0) <= used_before_ms + mended.elapsed().as_millis());

    let resign = clients[0].play(json!({"do": "resign"}));
    clients[0].ok(resign).await;
    assert_eq!(logged(site, &tab).await, ["sow", "sow", "resign"]);
    verify(&site.record(&tab.match_id()).await, None).unwrap();
    eventually("it is ready", async || site.status("/readyz").await == 200).await;
}

/// With no table to notice, `/readyz` must find the fault by itself.
async fn probe(site: &Site, fail: impl Future<Output = ()>, mend: impl Future<Output = ()>) {
    fail.await;
    eventually("it is not ready", async || site.status("/readyz").await == 503).await;
    assert_eq!(site.metric("stalled_rooms").await, 0.0);
    mend.await;
    eventually("it is ready", async || site.status("/readyz").await == 200).await;
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn postgres_stops_and_comes_back() {
    let postgres = OwnPostgres::create().await;
    let server = Process::start(&postgres.database(), &[]).await;
    probe(&server, postgres.stop("fast"), postgres.start()).await;
    for mode in ["fast", "immediate"] {
        ride_out(&server, postgres.stop(mode), postgres.start()).await;
    }
}

/// A limit on the size of its files makes the kernel refuse the server's writes, as a full disk
/// does. The first write to fail is cut short in the middle of a page.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn sqlites_disk_is_full() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let database = Database::sqlite();
    let mut server = Process::start(&database, &[]).await;
    let log = format!("{}-wal", database.url.trim_start_matches("sqlite://"));
    let limit = async |current| {
        prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    };
    let fill = async || limit(Some(std::fs::metadata(&log).unwrap().len() + 1000)).await;
    ride_out(&server, fill(), limit(None)).await;
    probe(&server, fill(), limit(None)).await;

    server.child.kill().await.unwrap();
    let sound = "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check = 'ok'";
    assert_eq!(database.numbers(sound).await, [1]);
    assert_eq!(database.numbers("SELECT count(*) FROM match_players").await, [2]);
}

/// Triggers raise the error that Postgres gives when it cannot extend a table.
#[tokio::test]
#[ignore = "needs Postgres"]
async fn postgres_says_that_its_disk_is_full() {
    let database = Database::postgres().await;
    let server = Process::start(&database, &[]).await;
    let fill = "
        CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN RAISE disk_full; END $$;
        CREATE TRIGGER no_space BEFORE INSERT ON journal EXECUTE FUNCTION no_space();
        CREATE TRIGGER no_space BEFORE INSERT ON server_values EXECUTE FUNCTION no_space()";
    let free = "DROP FUNCTION no_space CASCADE";
    ride_out(&server, database.execute(fill), database.execute(free)).await;
    probe(&server, database.execute(fill), database.execute(free)).await;
}

/// A server that reaches its Postgres through a proxy.
pub async fn behind_a_proxy(database: &Database) -> (Process, Proxy) {
    let mut url = url::Url::parse(&database.url).unwrap();
    let proxy = Proxy::to(url.socket_addrs(|| Some(5432)).unwrap()[0]).await;
    url.set_ip_host(proxy.address.ip()).unwrap();
    url.set_port(Some(proxy.address.port())).unwrap();
    url.set_query(Some("sslmode=disable"));
    (Process::start(&Database::at(url.into()), &[]).await, proxy)
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn the_connections_to_postgres_go_silent_for_good() {
    let database = Database::postgres().await;
    let (server, proxy) = behind_a_proxy(&database).await;
    let load = Load::start("--game awele --rooms 4", [server.address]).await;
    // More readers than a pool has connections, so that some are caught in the middle of a query.
    let reading = join_all([(); 12].map(async |()| {
        loop {
            server.call(Method::GET, "/api/v1/me/matches", Some(&secret("Ada")), None).await;
        }
    }));
    let freezing = async {
        load.moves_on(20).await;
        proxy.set(Flow::Frozen);
        load.moves_on(20).await;
    };
    tokio::select! { _ = reading => {}, () = freezing => {} }
    load.finish().await;
    eventually("it is ready", async || server.status("/readyz").await == 200).await;
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn a_move_after_a_router_forgot_the_idle_connections_is_no_failed_commit() {
    let database = Database::postgres().await;
    let (server, proxy) = behind_a_proxy(&database).await;
    let mut player = timed_game(&server).await.remove(1);
    // The quiet spell.
    tokio::time::sleep(Duration::from_millis(200)).await;
    proxy.set(Flow::Frozen);
    player.ok(sow(&player, "a")).await;
    assert_eq!(server.metric("failed_commits_total").await, 0.0);
    assert_eq!(logged(&server, &player).await, ["sow", "sow"]);
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn a_commit_whose_answer_is_lost_is_stored_once() {
    let database = Database::postgres().await;
    let (server, proxy) = behind_a_proxy(&database).await;
    let mut player = timed_game(&server).await.remove(1);

    // Each is one statement, which is committed before it is answered.
    for (last_words, command) in [
        (r#""cup":"a""#, sow(&player, "a")),
        (r#""once""#, chat("once")),
        (r#""do":"resign""#, player.play(json!({"do": "resign"}))),
    ] {
        proxy.lose_the_answer_to(last_words);
        player.ok(command).await;
    }
    // Each was sent again at once, so no room heard of a failure.
    assert_eq!((proxy.lost_answers(), server.metric("failed_commits_total").await), (3, 0.0));
    assert_eq!(logged(&server, &player).await, ["sow", "sow", "resign"]);
    for (count, expected) in [
        ("SELECT count(*) FROM journal WHERE line LIKE '%\"played\":{%'", 3),
        ("SELECT count(*) FROM chat", 1),
        ("SELECT count(*) FROM match_players", 2),
    ] {
        assert_eq!(database.numbers(count).await, [expected], "{count}");
    }
}
