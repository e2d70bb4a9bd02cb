//! This version accepts and gives all that the released ones did. What they stored is opened in
//! `hosting::upgrades`.

mod commands;
mod routes;
mod schema;

use clap::{Arg, Command, CommandFactory};
use elewenjewe::cli::Cli;
use serde_json::{Value, json};

use crate::support::Server;
use schema::{Comparison, Direction};

/// Of each release, the oldest first.
fn releases(file: &str) -> [Value; 2] {
    ["v1", "v2"].map(|version| {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures");
        let text = std::fs::read(format!("{fixtures}/{version}/interface/{file}")).unwrap();
        serde_json::from_slice(&text).unwrap()
    })
}

/// Of version 1.
fn released(file: &str) -> Value {
    releases(file)[0].take()
}

async fn served(file: &str) -> Value {
    Server::start().await.get(&format!("/api/v1/{file}")).await
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn message_breaks(old: &Value, new: &Value) -> Vec<String> {
    let mut breaks = Vec::new();
    for (name, direction) in
        [("ClientMessage", Direction::Accepted), ("ServerMessage", Direction::Given)]
    {
        let message = json!({"$ref": format!("#/definitions/{name}")});
        breaks.extend(Comparison { old, new, direction }.breaks(name, &message, &message));
    }
    breaks
}

#[track_caller]
fn assert_none(breaks: &[String]) {
    assert!(breaks.is_empty(), "this breaks users of a release:\n{}", breaks.join("\n"));
}

#[track_caller]
fn assert_found(breaks: &[String], expected: &str) {
    assert!(breaks.iter().any(|it| it.contains(expected)), "no `{expected}` in {breaks:#?}");
}

#[tokio::test]
async fn released_messages_are_kept() {
    for old in releases("schema.json") {
        assert_none(&message_breaks(&old, &served("schema.json").await));
    }
}

#[tokio::test]
async fn released_routes_are_kept() {
    for old in releases("openapi.json") {
        assert_none(&routes::breaks(&old, &served("openapi.json").await));
    }
}

#[test]
fn released_commands_are_kept() {
    for old in releases("commands.json") {
        assert_none(&commands::breaks(&old, Cli::command()));
    }
}

/// The document with one field set, or removed if the value is null.
fn changed(document: &Value, pointer: &str, value: Value) -> Value {
    let mut document = document.clone();
    let (parent, name) = pointer.rsplit_once('/').unwrap();
    let parent = document.pointer_mut(parent).unwrap().as_object_mut().unwrap();
    if value.is_null() {
        parent.remove(name).unwrap();
    } else {
        parent.insert(name.to_owned(), value);
    }
    document
}

#[test]
fn a_message_that_loses_or_demands_something_is_caught() {
    let old = released("schema.json");
    let but_the_first = |name: &str| json!(items(&old["definitions"][name]["oneOf"])[1..]);
    for (pointer, value, expected) in [
        ("ClientMessage/oneOf", but_the_first("ClientMessage"), "type=hello} is gone"),
        ("ServerMessage/oneOf", but_the_first("ServerMessage"), "type=snapshot} is gone"),
        ("GameKind/enum", json!(["elewenjewe"]), "game=awele is gone"),
        ("Settings/properties/series", Value::Null, "settings.series is gone"),
        ("Settings/properties/series/default", json!(true), "series has another default"),
        ("Settings/required", json!(["game", "clock"]), "clock is now required"),
        ("Secret/minLength", json!(64), "secret has a stricter minLength"),
        ("Snapshot/required", json!([]), "room is now optional"),
        ("Update/properties/turn/type", json!("string"), "turn is no longer of type integer"),
        ("Update/properties/turn/type", json!(["integer", "null"]), "turn may now be null"),
        ("Seat/maximum", json!(1000), "has a looser maximum"),
    ] {
        let new = changed(&old, &format!("/definitions/{pointer}"), value);
        assert_found(&message_breaks(&old, &new), expected);
    }
}

#[test]
fn a_message_may_gain_fields_and_values() {
    let old = released("schema.json");
    let mut new =
        changed(&old, "/definitions/Settings/properties/rated", json!({"type": "boolean"}));
    new["definitions"]["GameKind"]["enum"] = json!(["ayo", "awele", "elewenjewe"]);
    new["definitions"]["Update"]["properties"]["lag_ms"] = json!({"type": "integer"});
    new["definitions"]["Update"]["required"].as_array_mut().unwrap().push(json!("lag_ms"));
    let renamed = new.to_string().replace("MatchView\"", "Renamed\"").parse().unwrap();
    assert_none(&message_breaks(&old, &renamed));
}

#[test]
fn a_route_that_loses_or_demands_something_is_caught() {
    let mut old = released("openapi.json");
    let is_used = |path: &str| path == "/api/v1/rooms" || path.ends_with("/record");
    old["paths"].as_object_mut().unwrap().retain(|path, _| is_used(path));
    let record = |rest: &str| format!("/paths/~1api~1v1~1matches~1{{id}}~1record/get{rest}");
    for (pointer, value, expected) in [
        (record(""), Value::Null, "record is gone"),
        (record("/parameters"), json!([]), "parameter format is gone"),
        (record("/parameters/1/required"), json!(true), "parameter format is now required"),
        (record("/parameters/1/description"), json!("`json` or `csv`"), "no longer lists `ogn`"),
        (record("/responses/200/content"), json!({}), "text/csv is gone"),
        (record("/security"), json!([{"secret": []}]), "asks for other credentials"),
        (record("/requestBody"), json!({"required": true}), "now requires a body"),
        ("/components/schemas/RoomLink/required".into(), json!([]), "code is now optional"),
        ("/components/schemas/NewRoom/required".into(), json!(["bots"]), "bots is now required"),
    ] {
        assert_found(&routes::breaks(&old, &changed(&old, &pointer, value)), expected);
    }
}

#[test]
fn a_command_that_loses_or_demands_something_is_caught() {
    let with = |id, change: fn(Arg) -> Arg| Cli::command().mut_arg(id, change);
    let demanding = |verify: Command| verify.arg(Arg::new("why").long("why").required(true));
    for (new, expected) in [
        (Cli::command().mut_subcommand("backup", |it| it.name("save")), "backup is gone"),
        (Cli::command().mut_subcommand("verify", demanding), "verify --why is now required"),
        (with("listen", |it| it.long("bind")), "--listen is gone"),
        (with("listen", |it| it.env("LISTEN")), "--listen has another variable"),
        (with("max_rooms", |it| it.default_value("1")), "--max-rooms has another default"),
        (with("log_format", |it| it.value_parser(["text"])), "no longer takes json"),
    ] {
        assert_found(&commands::breaks(&released("commands.json"), new), expected);
    }
}
