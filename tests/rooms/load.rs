//! The load generator against one server.

use std::sync::Arc;

use clap::Parser;
use elewenjewe::loadtest::{self, Plan, Progress};

use crate::support::{Server, eventually};

#[tokio::test]
async fn a_load_plays_both_games_against_a_bot() {
    let server = Server::start().await;
    for game in ["awele", "elewenjewe"] {
        let flags = format!("loadtest --game {game} --rooms 1 --bot beginner --seconds 120 --url");
        let url = server.app.local_url();
        let plan = Plan::parse_from(flags.split(' ').chain([url.as_str()]));
        let progress = Arc::new(Progress::default());
        let run = tokio::spawn(loadtest::run(plan, progress.clone()));
        eventually("the person has moved", async || progress.moves() >= 10).await;
        progress.stop.cancel();
        let report = run.await.unwrap().unwrap();
        assert!(report.is_clean() && report.checked >= 10, "{report}");
    }
    let with_bot = "SELECT count(DISTINCT game) FROM matches
        JOIN match_players ON match_id = matches.id WHERE bot = 'beginner'";
    assert_eq!(server.database.numbers(with_bot).await, [2]);
}
