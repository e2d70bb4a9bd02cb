use std::io::{BufRead, BufReader, Write};

use super::{run, spawn};

fn best_moves(script: &str) -> Vec<String> {
    let output = run(&["engine"], script).stdout;
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).map(Into::into).collect()
}

#[test]
fn a_piped_script_is_answered_search_by_search() {
    let script = "ucinewgame\r\nsetoption name Hash value 1\r
        position fen 1-1-2-0-0-3-1-1-2-1-0-3-18-15-S\ngo depth 6
        position startpos moves FfB\ngo movetime 5
        position startpos moves F f\ngo wtime 60 btime -1\n";
    let [winning, north, south] = best_moves(script).try_into().unwrap();
    assert_eq!(winning, "F");
    assert!("abcde".contains(&north) && "ABCDE".contains(&south));
}

#[test]
fn a_position_that_is_wrong_or_has_no_move_gets_no_move() {
    let output = run(&["engine"], "position startpos moves FfF\ngo depth 1\n").stdout;
    assert_eq!(output, "info string move 3: cup F is empty\nbestmove 0000\n");
    assert_eq!(best_moves("position fen 1-0-0-0-0-0-0-0-0-0-0-0-23-24-S\ngo depth 1\n"), ["0000"]);
}

#[test]
fn an_endless_search_answers_isready_and_ends_at_stop() {
    let mut engine = spawn(&["engine"]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (request, answer) in [
        ("uci", "uciok"),
        ("go infinite", "info depth 3 "),
        ("isready", "readyok"),
        ("stop", "bestmove "),
    ] {
        writeln!(input, "{request}").unwrap();
        let line = lines.find(|line| line.starts_with(answer) || line.starts_with("bestmove"));
        assert!(line.unwrap().starts_with(answer), "{request}");
    }
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

/// In hundredths of a seed, from the deepest search.
fn score(lines: impl Iterator<Item = String>) -> i32 {
    let infos = lines.take_while(|line| !line.starts_with("bestmove")).last().unwrap();
    infos.split_once(" cp ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_lead_of_four_seeds_is_scored_as_about_four_early_and_late() {
    for (board, each) in [("3-3-3-3-3-3-3-3-3-3-3-3", 6), ("2-2-2-2-1-1-2-2-2-2-1-1", 14)] {
        let with_lead = |lead: i32| {
            let (south, north) = (each + lead / 2, each - lead / 2);
            let script = format!("position fen {board}-{south}-{north}-S\ngo depth 4\n");
            score(run(&["engine"], &script).stdout.lines().map(Into::into))
        };
        let four_seeds = (with_lead(4) - with_lead(-4)) / 2;
        assert!((300..=500).contains(&four_seeds), "{board}: {four_seeds}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn isready_is_answered_while_the_endgames_are_still_being_solved() {
    let mut engine = spawn(&["engine"]);
    let mut input = engine.stdin.take().unwrap();
    // The search gives the solving thread time to take its name.
    writeln!(input, "isready\ngo movetime 100").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "readyok");
    lines.find(|line| line.starts_with("bestmove")).unwrap();
    let threads = std::fs::read_dir(format!("/proc/{}/task", engine.id())).unwrap();
    let mut names = threads.map(|thread| std::fs::read(thread.unwrap().path().join("comm")));
    assert!(names.any(|name| name.is_ok_and(|name| name == b"endgames\n")));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

/// The `pv` of each `info` of this depth.
fn lines_at(depth: u8, output: &str) -> Vec<String> {
    let infos = output.lines().filter(|line| line.starts_with(&format!("info depth {depth} ")));
    infos.map(|line| line.split_once(" pv ").unwrap().1.into()).collect()
}

#[test]
fn a_whole_line_is_printed_and_can_be_played() {
    let [line] = lines_at(8, &run(&["engine"], "go depth 8\n").stdout).try_into().unwrap();
    assert!(line.split(' ').count() >= 8, "{line}");
    assert_ne!(best_moves(&format!("position startpos moves {line}\ngo depth 1\n")), ["0000"]);
}

#[test]
fn multipv_ranks_that_many_cups_and_searchmoves_chooses_among_its_own() {
    let winning = "position fen 1-1-2-0-0-3-1-1-2-1-0-3-18-15-S";
    let script = format!("uci\nsetoption name MultiPV value 3\n{winning}\ngo depth 5\n");
    let output = run(&["engine"], &script).stdout;
    assert!(output.contains("option name MultiPV type spin default 1 min 1 max 6\nuciok"));
    assert!(output.contains("info depth 5 multipv 1 score mate 1 "), "{output}");
    assert!(output.contains("info depth 5 multipv 3 score ") && output.ends_with("bestmove F\n"));
    let lines = lines_at(5, &output);
    assert_eq!((lines.len(), lines[0].as_str()), (3, "F"));

    for (cups, allowed) in [("A C", "AC"), ("BC", "BC"), ("C D", "C"), ("D a", "0000")] {
        let script = format!("{winning}\ngo searchmoves {cups} depth 5\n");
        let [best] = best_moves(&script).try_into().unwrap();
        assert!(allowed.contains(&best), "{cups}: {best}");
    }
    let refused = run(&["engine"], "setoption name MultiPV value none\n").stdout;
    assert_eq!(refused, "info string `MultiPV` takes `value` and a number from 1 to 6\n");
}
