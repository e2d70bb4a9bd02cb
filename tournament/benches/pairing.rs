//! The time to take in a Swiss round's results and pair the next, which an organiser waits for.

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/tournament/desk.rs"]
mod desk;

use desk::Desk;

fn main() {
    divan::main();
}

#[divan::bench(consts = [255, 256, 512], args = [2, 5, 9], sample_count = 5)]
fn pair_swiss_round<const PLAYERS: u32>(bencher: divan::Bencher, round: u32) {
    let mut desk = Desk::swiss(round, PLAYERS);
    desk.start().unwrap();
    for _ in 2..round {
        desk.play_at_random();
        desk.start().unwrap();
    }
    bencher.with_inputs(|| desk.clone()).bench_local_refs(|desk| {
        desk.play_at_random();
        assert_eq!(desk.next().len() as u32, PLAYERS.div_ceil(2));
    });
}
