//! What released versions stored, and what later ones may.

use elewenjewe::cli::config::Config;
use sha2::{Digest, Sha256};
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

use super::club::Club;
use super::community::Community;
use super::*;
use crate::players::passkeys::SITE;
use crate::support::{Server, eventually, on_each_engine};
use crate::tournaments::event::{Event, list};

const VERSION_1: &str = "tests/fixtures/v1";
const VERSION_2: &str = "tests/fixtures/v2";

/// Writes a club as this version stores it.
async fn write_sample(folder: &Path) {
    let server = Server::start().await;
    let club = Club::found(&server).await;
    keep(server, folder, "club").await;
    let records: String = club.records.iter().map(|record| format!("{record}\n")).collect();
    std::fs::write(folder.join("records.jsonl"), records).unwrap();
    std::fs::write(folder.join("club.json"), format!("{}\n", json!(club))).unwrap();
    std::fs::write(folder.join("migrations.sha256"), migration_hashes()).unwrap();

    let server = serve_sample(Database::sqlite()).await;
    let community = Community::found(&server).await;
    keep(server, folder, "community").await;
    std::fs::write(folder.join("community.json"), format!("{}\n", json!(community))).unwrap();
}

/// As a backup, and as SQLite's own file.
async fn keep(server: Server, folder: &Path, name: &str) {
    server.app.stop().await;
    let file = |kind| folder.join(format!("{name}.{kind}")).display().to_string();
    operate(&server.database, &["backup", &file("backup")]).await.unwrap();
    let mut connection = server.database.connect().await;
    sqlx::query("VACUUM INTO $1").bind(file("sqlite")).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// As `sha256sum` lists them.
fn migration_hashes() -> String {
    let files = std::fs::read_dir(in_repository("migrations")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    files.sort();
    let line = |file: &PathBuf| {
        let hash = hex::encode(Sha256::digest(std::fs::read(file).unwrap()));
        format!("{hash}  {}\n", file.file_name().unwrap().display())
    };
    files.iter().map(line).collect()
}

fn club_in(folder: &Path) -> Club {
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    let mut club: Club = serde_json::from_str(&read("club.json")).unwrap();
    club.records = read("records.jsonl").lines().map(|it| it.parse().unwrap()).collect();
    club
}

fn database_in(folder: &Path, name: &str) -> Database {
    let database = Database::sqlite();
    std::fs::copy(folder.join(format!("{name}.sqlite")), sqlite_file(&database)).unwrap();
    database
}

/// It never sweeps or notifies, because a sample only gets older.
async fn serve_sample(database: Database) -> Server {
    let configure = |config: &mut Config| {
        (config.first_sweep_ms, config.first_push_ms) = (u32::MAX.into(), u32::MAX.into());
        config.public_url = Some(SITE.into());
    };
    Server::on(database, configure).await
}

async fn assert_community_opens_whole(database: Database, folder: &Path) {
    let text = std::fs::read_to_string(folder.join("community.json")).unwrap();
    let server = serve_sample(database).await;
    serde_json::from_str::<Community>(&text).unwrap().carry_on(&server).await;
    server.app.stop().await;
}

async fn assert_opens_whole(database: Database, folder: &Path) {
    let server = serve_sample(database).await;
    club_in(folder).carry_on(&server).await;
    server.app.stop().await;
}

/// `scripts/make-fixtures` keeps what this writes.
#[tokio::test]
async fn this_versions_sample_opens_whole() {
    let scratch = TempDir::new().unwrap();
    let kept = std::env::var_os("KEEP_SAMPLE_IN").map(PathBuf::from);
    let folder = kept.as_deref().unwrap_or(scratch.path());
    write_sample(folder).await;
    assert_both_open_whole(folder).await;
}

async fn assert_both_open_whole(folder: &Path) {
    assert_opens_whole(database_in(folder, "club"), folder).await;
    assert_community_opens_whole(database_in(folder, "community"), folder).await;
}

#[tokio::test]
async fn version_2s_databases_open_whole() {
    assert_both_open_whole(&in_repository(VERSION_2)).await;
}

on_each_engine!(version_2s_club_is_restored_whole);
async fn version_2s_club_is_restored_whole(database: Database) {
    let backup = in_repository(VERSION_2).join("club.backup");
    operate(&database, &["restore", backup.to_str().unwrap()]).await.unwrap();
    assert_opens_whole(database, &in_repository(VERSION_2)).await;
}

on_each_engine!(version_2s_community_is_restored_whole);
async fn version_2s_community_is_restored_whole(database: Database) {
    let backup = in_repository(VERSION_2).join("community.backup");
    operate(&database, &["restore", backup.to_str().unwrap()]).await.unwrap();
    assert_community_opens_whole(database, &in_repository(VERSION_2)).await;
}

#[tokio::test]
async fn version_1s_database_opens_whole() {
    let folder = in_repository(VERSION_1);
    assert_opens_whole(database_in(&folder, "club"), &folder).await;
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn version_1s_database_moves_to_postgres_whole() {
    let (folder, postgres) = (in_repository(VERSION_1), Database::postgres().await);
    operate(&database_in(&folder, "club"), &["move-database", "--to", &postgres.url])
        .await
        .unwrap();
    assert_opens_whole(postgres, &folder).await;
}

on_each_engine!(version_1s_backup_restores_whole);
async fn version_1s_backup_restores_whole(database: Database) {
    let folder = in_repository(VERSION_1);
    let backup = folder.join("club.backup");
    operate(&database, &["restore", backup.to_str().unwrap()]).await.unwrap();
    assert_opens_whole(database, &folder).await;
}

on_each_engine!(version_1s_tables_and_rooms_get_their_deadlines);
async fn version_1s_tables_and_rooms_get_their_deadlines(database: Database) {
    let backup = in_repository(VERSION_1).join("club.backup");
    operate(&database, &["restore", backup.to_str().unwrap()]).await.unwrap();
    let server = serve_sample(database).await;
    // Nobody comes back to the table that was being played, so it is woken and waits.
    let counted = "SELECT count(DISTINCT table_id) FROM tournament_results";
    assert_eq!(server.database.numbers(counted).await, [1]);
    let overdue = r#"SELECT count(*) FROM journal WHERE line LIKE '%"is_overdue":true%'"#;
    eventually("its grace period ends", async || {
        server.run_on(3600).await;
        server.database.numbers(overdue).await == [1]
    })
    .await;
    assert_eq!(server.database.numbers(counted).await, [1]);
    let club = club_in(&in_repository(VERSION_1));
    let amended = json!({"how": "amended", "forfeits": [], "reason": "Appeal"});
    eventually("its amended result has its reason", async || {
        club.event(&server).get("").await["round"]["tables"][0]["result"]["conclusion"] == amended
    })
    .await;
    let stop = json!({"do": "amend", "table": 2, "ruling": {}, "reason": "Abandoned"});
    club.event(&server).order(stop).await;

    server.until_no_room_is_loaded().await;
    server.sweep_after(36_500).await;
    let left = "SELECT count(*) FROM journal UNION ALL SELECT count(*) FROM chat
        UNION ALL SELECT count(*) FROM tournaments UNION ALL SELECT count(*) FROM matches";
    assert_eq!(server.database.numbers(left).await, [0, 0, 1, 4]);
    server.app.stop().await;
}

on_each_engine!(a_match_that_version_1_stopped_gets_its_record);
async fn a_match_that_version_1_stopped_gets_its_record(database: Database) {
    let backup = in_repository(VERSION_1).join("stopped/event.backup");
    operate(&database, &["restore", backup.to_str().unwrap()]).await.unwrap();
    let server = serve_sample(database).await;
    let made: Value = text_of(&format!("{VERSION_1}/stopped/event.json")).parse().unwrap();
    let [id, organiser] = ["id", "organiser"].map(|field| made[field].as_str().unwrap().to_owned());
    let event = Event { site: (*server).clone(), id, organiser };
    let tables = async || event.get("").await["round"]["tables"].take();
    eventually("it is mended", async || tables().await[0]["match_id"].is_string()).await;

    let (tables, key) = (tables().await, server.app.context.key.verifying_key());
    let stopped = server.record(tables[0]["match_id"].as_str().unwrap()).await;
    assert_eq!((list(&stopped["log"]).len(), list(&stopped["amendments"]).len()), (3, 2));
    let verified = record::verify(&stopped, Some(&key)).unwrap().to_string();
    assert!(verified.starts_with("valid, stopped by the organiser: 10–30, won by seat 1"));
    assert_eq!(event.points().await.iter().sum::<f64>(), 2.0);
    assert_eq!(record::read(&event.download("/export").await).unwrap().len(), 2);
    let trail = event.get("/audit").await;
    let mut events = list(&trail["entries"]).iter().map(|entry| &entry["event"]);
    let latest = events.find(|event| event["is"] == "amended").unwrap();
    assert_eq!(latest["result"]["scores"], json!([10, 30]));
    let stopped_for = |reason| json!({"how": "stopped", "forfeits": [], "reason": reason});
    assert_eq!(tables[0]["result"]["conclusion"], stopped_for("On appeal"));
    assert_eq!(tables[2]["result"]["conclusion"], stopped_for("Settled before play"));

    // Version 1 closed its room 1,050 ms after the start.
    let lasted = "SELECT finished_ms - started_ms FROM matches WHERE table_number = 1";
    assert_eq!(server.database.numbers(lasted).await, [1050]);
    assert_eq!(list(&stopped["notes"]).last().unwrap()["at_ms"], 1050);

    // Its record names the last absentee as the winner, and stays as it was signed.
    let empty = tables[1]["match_id"].as_str().unwrap();
    let replay = server.get(&format!("/api/v1/matches/{empty}/replay")).await;
    assert_eq!(replay["counted"]["conclusion"]["how"], "nobody_came");
    assert!(tables[2]["match_id"].is_null());
    server.app.stop().await;
}

/// Version 1 had no setting for aids: they followed from the preset and the kind of room.
#[tokio::test]
async fn version_1s_rooms_keep_the_aids_that_they_had() {
    let (database, folder) = (Database::sqlite(), format!("{VERSION_1}/presets"));
    let backup = in_repository(&folder).join("rooms.backup");
    operate(&database, &["restore", backup.to_str().unwrap()]).await.unwrap();
    let server = serve_sample(database).await;
    let rooms = text_of(&format!("{folder}/rooms.jsonl"));
    assert_eq!(rooms.lines().count(), 14);
    for line in rooms.lines() {
        let stored: Value = line.parse().unwrap();
        let client = server.connect(stored["code"].as_str().unwrap(), "Ada").await;
        let hints = stored["preset"] == "learner" && stored["in_tournament"] == false;
        let counting = stored["preset"] != "professional";
        let room = &client.state["room"];
        assert_eq!(room["settings"]["preset"], stored["preset"], "{stored}");
        assert_eq!(room["aids"], json!({"hints": hints, "counting": counting}), "{stored}");
    }
}

#[tokio::test]
async fn released_records_verify_with_their_keys() {
    for folder in [VERSION_1, VERSION_2].map(in_repository) {
        let (key, records) = (club_in(&folder).public_key, folder.join("records.jsonl"));
        let verify = ["verify", "--json", "--key", &key, records.to_str().unwrap()];
        let verdicts = operate(&Database::sqlite(), &verify).await.unwrap();
        assert_eq!(verdicts.matches(r#""signature":"given_key""#).count(), 3, "{verdicts}");
    }
}

#[test]
fn released_migrations_never_change() {
    for folder in [VERSION_1, VERSION_2] {
        let (now, released) = (migration_hashes(), text_of(&format!("{folder}/migrations.sha256")));
        assert!(!released.is_empty() && now.starts_with(&released), "{now}\nwere\n{released}");
    }
}

/// As a later version's migration would leave it.
async fn upgraded(database: Database, oldest_reader: i64) -> Database {
    let mut connection = database.connect().await;
    let migration = "INSERT INTO migrations SELECT max(number) + 1, $1, '9.1.0' FROM migrations";
    sqlx::query(migration).bind(oldest_reader).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    database
}

/// SQLite's bytes, or the transactions that last wrote Postgres's tables and ledger.
async fn fingerprint(database: &Database) -> Vec<u8> {
    if database.url.starts_with("sqlite") {
        return Sha256::digest(std::fs::read(sqlite_file(database)).unwrap()).to_vec();
    }
    let writes = "SELECT string_agg(xmin::text, ',' ORDER BY xmin::text) FROM (
        SELECT xmin FROM pg_class WHERE relnamespace = 'public'::regnamespace
        UNION ALL SELECT xmin FROM migrations UNION ALL SELECT xmin FROM server_values) AS rows";
    let mut connection = PgConnection::connect(&database.url).await.unwrap();
    let writes: String = sqlx::query_scalar(writes).fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    writes.into_bytes()
}

on_each_engine!(a_database_that_needs_a_newer_version_is_refused_and_left_untouched);
async fn a_database_that_needs_a_newer_version_is_refused_and_left_untouched(database: Database) {
    let database = upgraded(database, 999).await;
    let before = fingerprint(&database).await;
    let reason = "needs elewenjewe 9.1.0 or later; it has not been changed";
    assert_refused(&database, &["--listen", "127.0.0.1:0"], reason).await;
    let backup = in_repository(VERSION_1).join("club.backup");
    for arguments in [["backup", "-"], ["rooms", "list"], ["restore", backup.to_str().unwrap()]] {
        assert_refused(&database, &arguments, "newer version").await;
    }
    assert_eq!(fingerprint(&database).await, before);
}

on_each_engine!(a_newer_database_that_allows_this_version_is_served);
async fn a_newer_database_that_allows_this_version_is_served(database: Database) {
    let server = Server::on(upgraded(database, 1).await, |_| {}).await;
    assert!(server.table(awele(), &PAIR).await[1].seat().is_some());
    server.app.stop().await;
}

on_each_engine!(version_1s_tables_are_on_their_players_home_pages);
async fn version_1s_tables_are_on_their_players_home_pages(database: Database) {
    let folder = in_repository(VERSION_1);
    operate(&database, &["restore", folder.join("club.backup").to_str().unwrap()]).await.unwrap();
    let server = serve_sample(database).await;
    for snapshots in club_in(&folder).live {
        for (name, snapshot) in snapshots {
            let tables = crate::home::tables(&server, &name).await;
            let table = tables.iter().find(|it| it["code"] == snapshot["code"]).unwrap();
            let view = &snapshot["view"];
            let awaited = view.get("awaited").unwrap_or(&view["to_move"]);
            assert_eq!(table["your_turn"], *awaited == snapshot["you"]["seat"]);
            assert_eq!(table["players"][table["you"].as_u64().unwrap() as usize]["name"], name);
        }
    }
    let summarised = "SELECT count(*) FROM rooms WHERE progress IS NOT NULL";
    assert_eq!(server.database.numbers(summarised).await, [3]);
}
