use record::{Format, export};
use serde_json::json;

use crate::samples::{AWELE, CARDS, documents, first, import, record, text};

#[test]
fn export_then_import_gives_the_same_game_without_its_declined_offers() {
    for mut record in documents(AWELE).map(record) {
        let written = text(&record, Format::Ogn);
        if let Some(at) = record.log.iter().position(|entry| entry["do"] == "decline") {
            record.log.drain(at - 1..=at);
        }
        assert_eq!(import(&written), record);
        assert!(written.lines().all(|line| line.len() < 80));
    }
}

#[test]
fn a_game_is_written_as_auale_reads_it() {
    let mut record = import("FfBeBcDaAb");
    record.players = vec!["A \"wa\"\n\\".into(), String::new()];
    record.bots = vec![None, Some(games::Level::Club)];
    record.started_ms = Some(1_798_200_000_000);
    let expected = r#"[Variant "Oware Abapa"]
[Event "?"]
[Site "?"]
[Date "2026.12.25"]
[Round "?"]
[South "A \"wa\" \\"]
[North "Computer (club)"]
[Result "*"]

1. F f 2. B e 3. B c 4. D a+2 5. A+3 b+2
"#;
    assert_eq!(text(&record, Format::Ogn), expected);
}

#[test]
fn the_last_move_gains_its_share_and_the_result_follows_it() {
    let record = import(r#"[FEN "1-4-4-4-0-0-3-0-0-0-0-1-8-23-N"] f"#);
    let ending = "[Result \"20-28\"]\n[FEN \"1-4-4-4-0-0-3-0-0-0-0-1-8-23-N\"]\n\n1... f+5 20-28\n";
    assert!(text(&record, Format::Ogn).ends_with(ending));
}

#[test]
fn dates_know_leap_years() {
    let mut record = import("F");
    for (day, date) in [(0, "1970.01.01"), (21_243, "2028.02.29"), (47_541, "2100.03.01")] {
        record.started_ms = Some(day * 86_400_000);
        assert!(text(&record, Format::Ogn).contains(date), "{date}");
    }
}

#[test]
fn only_a_possible_game_of_awele_is_written() {
    assert!(export(&record(first(CARDS)), Format::Ogn).unwrap_err().reason.contains("Awèlé only"));
    let mut impossible = import("Ff");
    impossible.log[1]["cup"] = json!("A");
    assert_eq!(export(&impossible, Format::Ogn).unwrap_err().entry, Some(1));
}

#[test]
fn a_control_character_in_a_tag_is_a_space_both_ways() {
    let record = import("[South \"A\tB\"]\n[Result \"20-\u{13}28\"]\nF");
    assert_eq!(record.players[0], "A B");
    assert_eq!(record.result.as_ref().unwrap()["scores"], json!([20, 28]));
    assert_eq!(import(&text(&record, Format::Ogn)), record);
}

#[test]
fn comments_and_variations_are_exported_while_they_fit_the_log() {
    let moves = "{Ìbàdàn} 1. F! {a start} 1... f (1... a 2. A (2. B)) 2. B?! e";
    let mut record = import(moves);
    assert_eq!(record.other["ogn"], json!({"annotated": moves}));
    assert!(text(&record, Format::Ogn).ends_with(&format!("\n\n{moves}\n")));

    record.log.pop();
    assert!(text(&record, Format::Ogn).ends_with("\n\n1. F f 2. B\n"));
}
