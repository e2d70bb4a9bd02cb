use serde_json::Value;

use super::{AWELE, CARDS, SIGNED, run};

#[test]
fn games_go_to_ogn_and_back_with_their_results() {
    let ogn = run(&["convert", "--to", "ogn", AWELE], "");
    let back = run(&["convert", "--to", "json", "-"], &ogn.stdout);
    let results = |records: Vec<Value>| records.into_iter().map(|mut it| it["result"].take());
    let original = run(&["convert", "--to", "json", AWELE], "").lines();
    assert_eq!((ogn.code, back.code, original.len()), (0, 0, 140));
    assert!(results(back.lines()).eq(results(original)));
}

#[test]
fn a_signed_record_stays_signed() {
    let line = run(&["convert", "--to", "json", SIGNED], "").stdout;
    assert_eq!(run(&["verify", "--json", "-"], &line).lines()[0]["signature"], "unknown_key");
}

#[test]
fn csv_has_one_header_and_a_row_for_each_move_or_player() {
    let rows = |to| run(&["convert", "--to", to, "-"], "FfB * Aa").stdout.lines().count();
    assert_eq!((rows("csv"), rows("results-csv")), (6, 5));
}

#[test]
fn what_cannot_be_converted_is_reported_and_left_out() {
    let illegal = run(&["convert", "--to", "json", "-"], "Ff * FF");
    assert_eq!((illegal.code, illegal.lines().len()), (1, 1));
    assert!(illegal.stderr.contains("game 2, move 1, North plays F"));

    let cards = run(&["convert", "--to", "ogn", CARDS], "");
    assert_eq!((cards.code, cards.stdout.as_str()), (1, ""));
    assert_eq!(run(&["convert", "--to", "ogn", "-"], "").code, 2);
}
