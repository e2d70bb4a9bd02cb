use games::arena::Arena;
use games::elewenjewe::*;
use games::{Entry, Game, Knowledge, Level, Seat};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::table::{Bot, Table, after_polls, challenge, entry, guided, random_rules, rng};

const LEVELS: &[Level] = Elewenjewe::LEVELS;

#[test]
fn every_level_plays_every_option_without_an_offence_even_with_no_time() {
    for seed in 0..160 {
        let rng = &mut rng(seed);
        let mut table = Table::random(rng);
        let (level, polls) = (LEVELS[seed as usize / 2 % LEVELS.len()], [0, 8][seed as usize % 2]);
        table.play_with_bots(Bot { polls, ..Bot::quick(level) }, rng);
        assert_eq!((table.offences(), table.game.review().unaccused), (vec![], vec![]), "{seed}");
    }
}

#[test]
fn a_bot_can_take_over_from_a_careless_player_at_any_moment() {
    for seed in 0..30 {
        let rng = &mut rng(seed);
        let mut table = Table::random(rng);
        while let Some(careless) = random_entry(&table.game, rng) {
            let bot = Bot::quick(LEVELS[table.log.len() % LEVELS.len()]);
            let (mut game, entry) = (table.game.clone(), table.bots_entry(bot, rng).unwrap());
            game.apply(&entry).unwrap();
            // A bot's own play is legal, and a play that it accuses is not.
            let illegal = game.review().play.is_some_and(|play| play.offence.is_some());
            assert_eq!(illegal, entry.action == Action::Accuse, "{seed}: {entry:?}");
            table.apply(careless);
        }
    }
}

#[test]
fn a_bot_finds_a_legal_play_on_a_table_that_everyone_has_trailed_to() {
    let mut table = Table::dealt(guided(), 2);
    while let Some(trail) = table.game.timeout_entry() {
        for &level in LEVELS {
            let entry = table.bots_entry(Bot::quick(level), &mut rng(0)).unwrap();
            table.game.clone().apply(&entry).unwrap();
        }
        table.apply(trail);
    }
}

#[test]
fn a_choice_does_not_change_with_the_cards_hidden_from_the_bot() {
    for seed in 0..40 {
        let rng = &mut rng(seed);
        let (rules, seats) = (random_rules(rng), rng.random_range(2..=6));
        let mut pack = (Cards::pack(rules.jokers) - Cards::OPENING).to_vec();
        pack.shuffle(rng);
        let choices = [(); 3].map(|()| {
            // The bot's hand and each opponent's first card, which it will see trailed, stay put.
            pack[3 + seats..].shuffle(rng);
            let (own, (trailed, hidden)) = (&pack[..4], pack[4..].split_at(seats - 1));
            let others = trailed.iter().zip(hidden.chunks(3)).map(|(&a, b)| [&[a], b].concat());
            let hands = [own.to_vec()].into_iter().chain(others).collect();
            let stock = hidden[3 * trailed.len()..].to_vec();
            let cards = Arrangement { to_play: Seat(1), hands, table: Cards::OPENING, stock };
            let game = Elewenjewe::arranged(rules, cards).unwrap();
            let mut table = Table { game, ..Table::new(rules, seats) };
            for _ in trailed {
                table.apply(table.game.timeout_entry().unwrap());
            }
            LEVELS
                .iter()
                .map(|&level| table.ask(Seat(0), Bot::quick(level), seed).unwrap())
                .collect::<Vec<_>>()
        });
        assert!(choices.iter().all(|choice| *choice == choices[0]), "{seed}");
    }
}

#[test]
fn each_level_scores_60_to_85_percent_against_the_one_below() {
    for (pair, matches) in LEVELS.windows(2).zip([200, 200, 200, 200, 80]) {
        let rules = Rules { rounds: 3, ..Rules::learner() };
        let arena = Arena::<Elewenjewe>::new(rules, pair.to_vec(), 2, 1).unwrap();
        let play = |number| {
            arena.play(number, &Knowledge::default(), &|| Box::new(after_polls(8))).unwrap()
        };
        let tally = arena.tally(&(0..matches).map(play).collect::<Vec<_>>());
        assert!(tally.interval[1][0] > 0.5, "{pair:?}: {tally:?}");
        assert!((0.6..=0.85).contains(&tally.score[1]), "{pair:?}: {tally:?}");
    }
}

#[test]
fn greedy_takes_the_most_cards_and_otherwise_trails_any() {
    let greedy = Bot::quick(Level::Greedy);
    let table = Table::set(guided(), &["KH 7H 9H", "QS"], "AS 2C 5D 6C 7S KD");
    assert_eq!(table.ask(Seat(0), greedy, 0), Some(entry("0 scoop 7H AS 2C 5D 6C 7S").action));
    let table = Table::set(guided(), &["2H 3H", "QS"], "KD");
    for line in ["0 trail 2H", "0 trail 3H"] {
        assert!((0..20).any(|seed| table.ask(Seat(0), greedy, seed) == Some(entry(line).action)));
    }
}

#[test]
fn the_expert_catches_every_illegal_scoop_and_weaker_levels_miss_more() {
    let mut caught = [0; LEVELS.len()];
    let tables = (Cards::pack(false) - Cards::OPENING).iter().filter(|card| card.rank() < 9);
    for card in tables.clone() {
        for taken in ["9D", "JD", "QD KD"] {
            let mut table = Table::set(challenge(), &[card.name(), "KS"], "9D JD QD KD");
            table.play(&format!("0 scoop {card} {taken}"));
            for (&level, caught) in LEVELS.iter().zip(&mut caught) {
                let accuses =
                    |seed| table.ask(Seat(1), Bot::quick(level), seed) == Some(Action::Accuse);
                assert_eq!(accuses(0), accuses(1));
                *caught += usize::from(accuses(0));
            }
        }
    }
    assert!(caught[0] > 0 && caught.is_sorted_by(|a, b| a < b), "{caught:?}");
    assert_eq!(caught[LEVELS.len() - 1], tables.count() * 3);
}

#[test]
fn tricky_bots_cheat_only_where_they_can_be_accused() {
    for referee in [Referee::Guided, Referee::Strict, Referee::Challenge] {
        let mut table = Table::new(Rules { referee, ..Rules::amateur() }, 2);
        table.play_with_bots(Bot { tricky: true, ..Bot::quick(Level::Club) }, &mut rng(1));
        assert_eq!(
            table.offences().len() >= 4,
            referee == Referee::Challenge,
            "{:?}",
            table.offences()
        );
        assert!(table.offences().iter().all(|&(_, offence)| offence == Offence::Itakuta));
    }
}

#[test]
fn a_bot_forfeits_a_joker_last() {
    let mut table =
        Table::set(Rules { penalty: Penalty::Hand, ..challenge() }, &["5H QH", "X1 KH"], "5C");
    table.play("0 scoop 5H 5C; 1 accuse");
    let forfeit = table.ask(Seat(1), Bot::quick(Level::Club), 0).unwrap();
    assert_eq!(Entry::by(Seat(1), forfeit), entry("1 forfeit KH"));
}
