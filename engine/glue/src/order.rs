//! gzip looks back only 32 kB, so a module is smaller when functions that are alike lie together.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;

use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Functions are alike if they share runs of this many bytes.
const RUN_BYTES: usize = 8;
/// A run that this many functions have says nothing about any of them.
const COMMON: usize = 60;
/// A function counts half as much once this many bytes have followed it.
const HALF_LIFE_BYTES: f64 = 4000.0;

/// Names each function by its best place, for `wasm-opt --reorder-functions-by-name`.
pub fn name_functions(module: &mut Vec<u8>) -> Result<(), Box<dyn Error>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut names = NameMap::new();
    for (function, place) in (imported..).zip(places(&bodies)) {
        names.append(function, &format!("f{place:06}"));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    section.append_to(module);
    Ok(())
}

/// The next place always goes to the function that is most like the last few.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<_>> = bodies.iter().map(|it| it.windows(RUN_BYTES).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        for run in runs {
            holders.entry(run).or_default().push(function);
        }
    }
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let (mut likeness, mut places) = (vec![0.0_f64; bodies.len()], vec![0; bodies.len()]);
    while let Some(&next) = left.iter().max_by(|&&a, &&b| likeness[a].total_cmp(&likeness[b])) {
        places[next] = bodies.len() - left.len();
        left.retain(|&function| function != next);
        let fading = 0.5_f64.powf(bodies[next].len() as f64 / HALF_LIFE_BYTES);
        for likeness in &mut likeness {
            *likeness *= fading;
        }
        for holders in runs[next].iter().map(|run| &holders[run]).filter(|it| it.len() < COMMON) {
            for &other in holders {
                likeness[other] += 1.0 / (holders.len() * runs[other].len()) as f64;
            }
        }
    }
    places
}
