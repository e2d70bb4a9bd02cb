use serde_json::json;

use super::{Run, run};

fn arena(options: &str) -> Run {
    run(&["arena"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn a_series_depends_on_its_seed_and_not_on_the_threads() {
    let series = |rest: &str| {
        arena(&format!("--game awele --bots club,beginner --matches 8 --json {rest}")).lines()
    };
    let tally = series("--seed 1 --threads 1");
    assert_eq!((&tally[0]["wins"], &tally[0]["draws"]), (&json!([8, 0]), &json!(0)));
    assert_eq!(series("--seed 1 --threads 3"), tally);
    assert_ne!(series("--seed 2")[0]["mean_points"], tally[0]["mean_points"]);
}

#[test]
fn the_card_game_defaults_to_three_plain_rounds_and_takes_other_rules() {
    let settings = |rest: &str| {
        let line = &arena(&format!("--bots greedy,greedy --matches 2 {rest}")).lines()[0];
        json!([line["players"], line["rules"]["rounds"], line["rules"]["esun"]])
    };
    assert_eq!(settings("--json"), json!([2, 3, false]));
    assert_eq!(
        settings("--json --players 4 --preset amateur --rule rounds=1"),
        json!([4, 1, true])
    );
}

#[test]
fn a_mistake_in_the_options_is_named() {
    for (options, expected) in [
        ("--game awele --bots club,greedy", "no `greedy` bot"),
        ("--game awele --bots club,club --players 3", "not 3"),
        ("--bots club", "at least two bots"),
        ("--bots club,genius", "the bots are"),
        ("--bots club,club --rule esum=true", "no rule `esum`"),
        ("--bots club,club --rule rounds=99", "`rounds` must be"),
        ("--bots club,club --preset pro", "no preset `pro`"),
    ] {
        let run = arena(options);
        assert!(run.code != 0 && run.stderr.contains(expected), "{options}: {}", run.stderr);
    }
}
