use super::run;

#[test]
fn a_seed_gives_the_same_puzzles_and_too_few_matches_are_reported() {
    let find = |seed| run(&["puzzles", "--seed", seed, "--matches", "8"], "");
    let found = find("5");
    assert_eq!(found.code, 1);
    let count = found.stdout.lines().count();
    assert!(count > 0 && found.stderr.contains(&format!("8 matches gave {count} puzzles of 360")));
    assert_eq!(find("5").stdout, found.stdout);
    assert_ne!(find("6").stdout, found.stdout);
}
