//! The commands that need no server, run as real processes.

mod arena;
mod convert;
mod engine;
#[cfg(target_os = "linux")]
mod memory;
mod puzzles;
mod report;
mod verify;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const AWELE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../games/tests/awele/vectors/awele-matches.jsonl");
const CARDS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../games/tests/elewenjewe/vectors/elewenjewe-matches.jsonl"
);
const SIGNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../record/tests/records/signed.json");

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_elewenjewe"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Run {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &[&str], input: &str) -> Run {
    finish(spawn(arguments), input)
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for (arguments, input) in [
        (&["verify", "-"][..], "Ff"),
        (&["convert", "--to", "csv", "-"], "Ff"),
        (&["engine"], "go infinite\n"),
    ] {
        let mut child = spawn(arguments);
        drop(child.stdout.take());
        let run = finish(child, input);
        assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{arguments:?}");
    }
}
