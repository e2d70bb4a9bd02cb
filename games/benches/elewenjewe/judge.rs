//! The slowest scoop to judge, out of all that the 40 number cards allow.

use std::hint::black_box;
use std::time::{Duration, Instant};

use games::elewenjewe::{Card, Cards, judge_scoop};

use crate::Fallible;

/// The quickest of these timings counts, because the others may have been interrupted.
const TIMINGS: usize = 5;

pub fn run() -> Fallible<()> {
    let pack = Cards::pack(false).to_vec();
    let (mut count, mut slowest) = (0, (Duration::ZERO, String::new()));
    for card in "AC 2C 3C 4C 5C 6C 7C 8C 9C TC".parse::<Cards>()?.iter() {
        // Suits play no part, and a scoop with a higher card in it is refused at a glance.
        let mut scoops = vec![Cards::NONE];
        for rank in 1..=card.rank() {
            let equals: Vec<Card> =
                pack.iter().copied().filter(|&it| it.rank() == rank && it != card).collect();
            let with = |cards| (0..=equals.len()).map(move |taken| (cards, taken));
            let choices = scoops.into_iter().flat_map(with);
            scoops = choices.map(|(cards, taken)| cards | Cards::from(&equals[..taken])).collect();
        }
        count += scoops.len();
        for cards in scoops {
            let time = || {
                let start = Instant::now();
                black_box(judge_scoop(card, black_box(cards), false).is_ok());
                start.elapsed()
            };
            if time() > slowest.0 {
                let took = (0..TIMINGS).map(|_| time()).min().unwrap_or_default();
                slowest = slowest.max((took, format!("{card} taking {cards}")));
            }
        }
    }
    println!("the slowest of {count} scoops took {:.1?}: {}", slowest.0, slowest.1);
    Ok(())
}
