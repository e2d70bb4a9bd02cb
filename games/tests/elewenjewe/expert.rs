use games::elewenjewe::*;
use games::{Entry, Game, Level, Seat, Viewer};

use crate::table::{Bot, Table, challenge, entry, guided, rng};

/// Enough for several more deals.
const STOCK: &str = "AC AD AH 2C 2D 2H 4C 4D 4H 6C 6D 6H 7C 7D 7H TC TD TH JC JH QC QH KC 9C";

fn assert_plays(table: &Table, line: &str) {
    let Entry { seat, action } = entry(line);
    assert_eq!(table.ask(seat.unwrap(), Bot::unhurried(Level::Expert), 0), Some(action));
}

#[test]
fn it_builds_a_pile_that_wins_more_than_a_scoop_now() {
    let table = Table::with_stock(guided(), &["3H 8H", "KS QS"], "2S 5C 6S", STOCK);
    assert_plays(&table, "0 build 3H 2S 5C 6S");
}

#[test]
fn it_steals_a_pile() {
    let mut table = Table::with_stock(guided(), &["3H 8H", "8S KS"], "5C KD", STOCK);
    table.play("0 build 3H 5C");
    assert_plays(&table, "1 scoop 8S #3H");
}

#[test]
fn it_saves_a_joker_for_a_fuller_table() {
    let rules = Rules { jokers: true, ..Rules::learner() };
    let table = Table::with_stock(rules, &["X1 QS JS KH", "KS 5S 8S 9S"], "3S", STOCK);
    let action = table.ask(Seat(0), Bot::unhurried(Level::Expert), 0);
    assert!(matches!(action, Some(Action::Trail { .. })), "{action:?}");
}

#[test]
fn it_accuses_a_build_when_it_has_counted_every_card_that_could_take_it() {
    let mut table = Table::set(challenge(), &["8H KH", "3H QS"], "5C 8C 8D 8S");
    table.play("0 scoop 8H 8C 8D 8S; 1 build 3H 5C");
    assert_plays(&table, "0 accuse");
    assert_ne!(table.ask(Seat(0), Bot::quick(Level::Club), 0), Some(Action::Accuse));
}

/// Every legal play, found by offering the referee each choice of table cards.
fn successors(game: &Elewenjewe) -> Vec<Elewenjewe> {
    let seat = game.view(Viewer::Spectator).awaited.unwrap();
    let view = game.view(Viewer::Seat(seat));
    let mut actions = Vec::new();
    for &card in &view.hand {
        actions.push(Action::lay(card));
        actions.extend(view.piles.iter().map(|pile| Action::scoop_pile(card, pile.name)));
        for choice in 1..1u32 << view.loose().len() {
            let chosen = view.loose().iter().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
            let cards: Cards = chosen.map(|(_, card)| card).collect();
            actions.extend([Action::scoop(card, cards), Action::build(card, cards)]);
        }
    }
    let mut next = game.clone();
    let accepted = actions.into_iter().filter_map(|action| {
        next.apply(&Entry::by(seat, action)).ok()?;
        Some(std::mem::replace(&mut next, game.clone()))
    });
    accepted.collect()
}

/// The lead of `seat` after the round with best play, where it alone never breaks a pile.
fn minimax(game: &Elewenjewe, seat: Seat) -> i32 {
    let view = game.view(Viewer::Spectator);
    let Some(awaited) = view.awaited else {
        let broke = view.offences.iter().any(|judged| judged.seat == seat);
        return if broke { -99 } else { view.totals[seat.index()] - view.totals[1 - seat.index()] };
    };
    let values = successors(game).into_iter().map(|next| minimax(&next, seat));
    if awaited == seat { values.max() } else { values.min() }.unwrap()
}

#[test]
fn it_plays_the_last_deal_of_two_players_as_well_as_plain_minimax_and_will_leave_a_scoop() {
    let mut scoops_left = 0;
    for seed in 0..40 {
        let (rng, esun, yoruba) = (&mut rng(seed), seed % 2 == 0, seed % 3 == 0);
        let (jokers, remainder) = (seed % 5 == 0, Remainder::Table);
        let mut table =
            Table::new(Rules { rounds: 2, esun, yoruba, jokers, remainder, ..guided() }, 2);
        while table.view().rounds.is_empty() {
            let view = table.view();
            if view.stock == 0 && view.held.iter().sum::<u8>() <= 5 && view.table.len() <= 5 {
                let seat = view.awaited.unwrap();
                let best = minimax(&table.game, seat);
                let greedy = table.ask(seat, Bot::quick(Level::Greedy), seed).unwrap();
                let action = table.ask(seat, Bot::unhurried(Level::Expert), seed).unwrap();
                let leaves =
                    matches!((&greedy, &action), (Action::Scoop { .. }, Action::Trail { .. }));
                scoops_left += u32::from(leaves);
                table.apply(Entry::by(seat, action));
                assert_eq!(minimax(&table.game, seat), best, "{seed}");
            } else {
                table.apply(table.bots_entry(Bot::quick(Level::Greedy), rng).unwrap());
            }
        }
    }
    assert!(scoops_left > 0);
}
