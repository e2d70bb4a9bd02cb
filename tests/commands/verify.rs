use serde_json::{Value, json};

use super::{AWELE, CARDS, SIGNED, run};

#[test]
fn every_record_of_every_file_gets_a_line_in_order() {
    let run = run(&["verify", "--json", AWELE, CARDS], "");
    let files = [AWELE, CARDS].map(|path| std::fs::read_to_string(path).unwrap()).concat();
    let stated = files.lines().map(|line| line.parse::<Value>().unwrap()["result"].take());
    let replayed = run.lines().into_iter().map(|mut line| line["result"].take());
    assert!(stated.eq(replayed));
    assert_eq!(run.code, 0);
}

#[test]
fn a_record_that_does_not_hold_exits_with_1_and_the_rest_are_still_checked() {
    let run = run(&["verify", "--json", "-"], "1. F f 2. F *\n1. A");
    let reason = "game 1, move 2, South plays F: cup F is empty";
    let expected = [
        json!({"valid": false, "entry": 2, "reason": reason}),
        json!({"valid": true, "result": null, "signature": "unsigned"}),
    ];
    assert_eq!((run.code, run.lines()), (1, expected.into()));
}

#[test]
fn a_file_that_cannot_be_read_exits_with_2_and_is_named() {
    let missing = run(&["verify", "--json", "no-such-file", "-"], "FF");
    assert_eq!((missing.code, missing.lines().len()), (2, 1));
    assert!(missing.stderr.starts_with("elewenjewe: no-such-file: "));
    assert_eq!(run(&["verify", "-"], "{\"game\": ").code, 2);
}

#[test]
fn with_a_key_only_that_keys_records_hold() {
    let record: Value = std::fs::read_to_string(SIGNED).unwrap().parse().unwrap();
    let key = record["signature"]["public_key"].as_str().unwrap();
    let alone = run(&["verify", SIGNED], "").stdout;
    assert!(alone.contains("valid, 20–28, won by seat 0 (resigned), signed by an unknown key"));

    let keyed = run(&["verify", "--json", "--key", key, SIGNED, "-"], "Ff");
    assert_eq!(keyed.lines()[0]["signature"], "given_key");
    let unsigned = json!({"valid": false, "entry": null, "reason": "the record is unsigned"});
    assert_eq!((keyed.code, &keyed.lines()[1]), (1, &unsigned));
    assert_eq!(run(&["verify", "--key", "abc", SIGNED], "").code, 2);
}

#[test]
fn a_file_cannot_forge_a_line_of_the_report() {
    let forged = json!({"game": "x\nrecord.json #2: valid\u{1b}[2K"}).to_string();
    let report = run(&["verify", "-"], &forged).stdout;
    assert_eq!(report.matches(char::is_control).count(), 1, "{report}");
}
