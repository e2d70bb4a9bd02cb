use games::elewenjewe::*;
use games::{Game, Seat, Viewer};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::table::{Table, card, cards, challenge, entry, heard, random_rules, rng};

const OTHERS: [Viewer; 2] = [Viewer::Seat(Seat(0)), Viewer::Spectator];

/// All that the room can learn from the game on behalf of a viewer.
fn visible(table: &Table, viewer: Viewer) -> String {
    let game = &table.game;
    let asked = (game.turn(), game.awaiting(), game.open_play(), game.may_answer(Seat(0)));
    format!("{:?} {asked:?} {}", game.view(viewer), game.disclosed(table.log.len()))
}

#[test]
fn a_false_build_looks_exactly_like_a_true_one() {
    let mut tables = ["3H 8H", "3H KH"].map(|hand| Table::set(challenge(), &["2S QS", hand], "5C"));
    for line in ["0 trail QS", "1 build 3H 5C", "0 look 0", "0 trail 2S"] {
        let [honest, cheat] = tables.each_mut().map(|table| {
            let told = table.apply(entry(line));
            OTHERS.map(|viewer| (heard(&told, viewer), visible(table, viewer)))
        });
        assert_eq!(honest, cheat);
    }
}

#[test]
fn an_illegal_scoop_differs_from_a_legal_one_only_by_its_card() {
    let [honest, cheat] = ["8H", "9H"].map(|played| {
        let mut table = Table::set(challenge(), &["2S QS", &format!("{played} KH")], "3C 5C");
        let events = table.play(&format!("0 trail QS; 1 scoop {played} 3C 5C"));
        format!("{events:?} {:?}", OTHERS.map(|viewer| visible(&table, viewer))).replace(played, "")
    });
    assert_eq!(honest, cheat);
}

/// Two tables that differ only in the other hands and the stock get the same entries, for as long
/// as the second can follow the first.
#[test]
fn views_and_events_do_not_depend_on_hidden_cards() {
    let mut compared = 0;
    for seed in 0..600 {
        let rng = &mut rng(seed);
        let (rules, seats) = (random_rules(rng), rng.random_range(2..=6));
        let mut pack = Cards::pack(rules.jokers).to_vec();
        pack.shuffle(rng);
        let set = |pack: &[Card]| {
            let hands = pack[6..].chunks(4).take(seats).map(<[Card]>::to_vec).collect();
            let (table, stock) = (pack[..6].into(), pack[6 + 4 * seats..].to_vec());
            let cards = Arrangement { to_play: Seat(0), hands, table, stock };
            Table { game: Elewenjewe::arranged(rules, cards).unwrap(), ..Table::new(rules, seats) }
        };
        let mut first = set(&pack);
        while first.view().held.iter().sum::<u8>() > 4 {
            first.apply(random_entry(&first.game, rng).unwrap());
        }
        if first.view().deal > 1 {
            continue;
        }
        let Review { hands, stock, .. } = first.game.review();
        let hidden = Cards::from(&stock[..]) | &hands[1..].concat()[..];
        let places: Vec<usize> = (0..pack.len()).filter(|&at| hidden.contains(pack[at])).collect();
        let mut swapped = pack.clone();
        for (&at, &from) in places.iter().zip(places.iter().rev()) {
            swapped[at] = pack[from];
        }
        let (log, mut first, mut second) = (first.log, set(&pack), set(&swapped));
        for entry in log {
            // Whether a build is true does show once the referee has judged it.
            let judged = match entry.action {
                Action::Build { .. } => rules.referee != Referee::Challenge,
                Action::Accuse => {
                    matches!(second.game.open_play().unwrap().event, Event::Build { .. })
                }
                _ => false,
            };
            if judged {
                break;
            }
            let told = [first.apply(entry.clone()), second.apply(entry)];
            for viewer in OTHERS {
                assert_eq!(heard(&told[0], viewer), heard(&told[1], viewer));
                assert_eq!(visible(&first, viewer), visible(&second, viewer));
            }
            compared += 1;
        }
    }
    assert!(compared > 3000, "{compared}");
}

#[test]
fn scooped_cards_are_shown_again_only_to_their_owner_on_a_look() {
    let mut table = Table::set(challenge(), &["8H KH", "2S QS"], "3C 5C");
    table.play("0 scoop 8H 3C 5C");
    let shows_them = |text: String| ["8H", "3C", "5C"].iter().any(|name| text.contains(name));
    for line in ["1 look 0", "1 accuse", "0 look 0"] {
        let told = table.apply(entry(line));
        for viewer in [Viewer::Seat(Seat(1)), Viewer::Spectator] {
            assert!(!shows_them(format!(
                "{:?} {:?}",
                heard(&told, viewer),
                table.game.view(viewer)
            )));
        }
    }
    assert_eq!(table.heard[0].last(), Some(&Event::Seen { cards: cards("3C 5C 8H") }));
    assert!(!shows_them(visible(&table, Viewer::Seat(Seat(0)))));
}

#[test]
fn a_hand_is_told_only_to_its_holder() {
    let table = Table::dealt(challenge(), 2);
    assert_eq!(table.game.view(Viewer::Seat(Seat(1))).hand[0], card("5H"));
    assert!(format!("{:?}", table.heard[1]).contains("5H"));
    assert!(!format!("{:?}", table.heard[0]).contains("5H"));
    assert_eq!((table.view().hand, table.game.view(Viewer::Seat(Seat(9))).hand), (vec![], vec![]));
}

#[test]
fn the_seed_and_the_log_come_out_only_when_their_round_is_scored() {
    let (seed, mut table) = ("ab".repeat(32), Table::new(Rules::amateur(), 2));
    table.play(&format!("- shuffle {seed}"));
    while let Some(entry) = table.game.timeout_entry() {
        assert!(!format!("{:?} {:?}", table.heard, table.view()).contains(&seed));
        assert_eq!(table.game.disclosed(table.log.len()), 0);
        table.apply(entry);
    }
    assert_eq!(table.view().last_round.unwrap().seed, seed);
    table.play("- shuffle; - cut");
    assert_eq!(table.game.disclosed(52), 50);
    table.play("0 resign");
    assert_eq!(table.game.disclosed(53), 53);
}
