//! Reads the server's source, and fails when an import runs back up its layers.
#![cfg(test)]

use std::path::{Path, PathBuf};

/// From the top. A module may name only those that come after it.
const MODULES: &[&str] = &[
    "cli",
    "http",
    "moderation",
    "clubs",
    "health",
    "home",
    "invitations",
    "lessons",
    "notifications",
    "players",
    "pools",
    "previews",
    "ratings",
    "matches",
    "tournaments",
    "retention",
    "upkeep",
    "actors",
    "scheduler",
    "store",
    "entropy",
    "json",
    "memory",
    "metrics",
    "prepared",
    "shares",
    "time",
    "topics",
    "wording",
    "workers",
];

/// Libraries, and the only modules that may name each. An actor writes to its sockets itself.
const CONFINED: &[(&str, &[&str])] =
    &[("sqlx", &["store"]), ("axum", &["http", "actors"]), ("clap", &["cli"])];

/// What is wrong with a file. `path` is relative to `src`.
fn faults(path: &Path, source: &str) -> Vec<String> {
    let parts: Vec<_> = path.iter().map(|part| part.to_str().unwrap()).collect();
    let module = parts[0].trim_end_matches(".rs");
    let Some(place) = MODULES.iter().position(|known| *known == module) else {
        return vec![format!("`{module}` has no place in MODULES")];
    };
    // So many `super`s lead to the crate's root, as `crate` does.
    let depth = parts.len() - usize::from(path.ends_with("mod.rs"));
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];

    let mut faults = Vec::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for root in &roots {
            for rest in line.split(root.as_str()).skip(1) {
                let named = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                if MODULES[..place].contains(&named) {
                    faults.push(format!("it imports `{named}`, which is above it"));
                }
            }
        }
        if line.contains("crate::{") || line.contains("crate::*") {
            faults.push("it hides which modules it imports; name each on its own line".into());
        }
        for (library, allowed) in CONFINED {
            let is_named =
                line.contains(&format!("{library}::")) || line.contains(&format!("use {library}"));
            if is_named && !allowed.contains(&module) {
                faults.push(format!("it names `{library}`, which is only for {allowed:?}"));
            }
        }
    }
    faults
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn imports_run_down_the_layers_and_sql_stays_in_the_store() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in files_under(&src) {
        let path = file.strip_prefix(&src).unwrap();
        if path != "lib.rs" && path != "main.rs" {
            for fault in faults(path, &std::fs::read_to_string(&file).unwrap()) {
                found.push(format!("{}: {fault}", path.display()));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_kind_of_fault_is_noticed() {
    for (path, source) in [
        ("store/rooms.rs", "use crate::actors::Rooms;"),
        ("store/rooms.rs", "use super::super::actors::Rooms;"),
        ("actors/mod.rs", "let api: super::http::Api;"),
        ("upkeep.rs", "use crate::{cli, time};"),
        ("upkeep.rs", "fn sweep() -> sqlx::Result<()> {}"),
        ("tournaments/mod.rs", "use axum::Json;"),
        ("unknown.rs", ""),
    ] {
        assert_eq!(faults(Path::new(path), source).len(), 1, "{path}: {source}");
    }
}
