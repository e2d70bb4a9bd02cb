use games::elewenjewe::{Action, Cards, Elewenjewe, judge_scoop};
use games::lesson::Progress;
use games::puzzle::{self, Puzzles, SOLVER};
use games::{Entry, Game, Viewer};

use crate::{CARDS, of_theme};

/// Every play that the referee accepts, out of all choices of cards, with the game after it.
fn plays(game: &Elewenjewe) -> Vec<(Action, Elewenjewe)> {
    let seat = game.view(Viewer::Spectator).awaited.unwrap();
    let (view, mut actions) = (game.view(Viewer::Seat(seat)), Vec::new());
    for &card in &view.hand {
        for choice in 1..1u32 << view.table.len() {
            let chosen = view.table.iter().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
            let cards: Cards = chosen.map(|(_, card)| card).collect();
            let falls = |taker, cards| judge_scoop(taker, cards, false).is_ok();
            actions.extend(falls(card, cards).then(|| Action::scoop(card, cards)));
            let may_build = view.stock > 0 && view.hand.iter().any(|&it| falls(it, cards | card));
            actions.extend(may_build.then(|| Action::build(card, cards)));
        }
        actions.push(Action::lay(card));
    }
    let accepted = actions.into_iter().filter_map(|action| {
        let mut next = game.clone();
        next.apply(&Entry::by(seat, action.clone())).ok().map(|_| (action, next))
    });
    accepted.collect()
}

/// Checks that a puzzle takes just those first plays that are worth the most.
fn takes_only_the_best(text: &str, worth: impl Fn(&Elewenjewe) -> i32) {
    let start = Elewenjewe::read(text).unwrap().start;
    let valued: Vec<_> = plays(&start).into_iter().map(|(play, it)| (play, worth(&it))).collect();
    let most = valued.iter().map(|(_, value)| *value).max().unwrap();
    for (play, value) in valued {
        let now = puzzle::play::<Elewenjewe>(text, &[Some(play.clone())]).unwrap().attempt;
        assert_eq!(now.progress != Progress::Missed, value == most, "{text}: {play:?}");
    }
}

#[test]
fn the_largest_scoop_is_taken_in_any_suits_and_no_other_is() {
    for text in of_theme(CARDS, "largest_scoop") {
        takes_only_the_best(text, |game| game.view(Viewer::Spectator).scooped[0].into());
    }
}

#[test]
fn the_one_pile_that_no_hidden_card_takes_is_the_answer() {
    for text in of_theme(CARDS, "safe_esun") {
        takes_only_the_best(text, |game| {
            let view = game.view(Viewer::Seat(SOLVER));
            let Some(pile) = view.piles.first() else { return 0 };
            let hidden =
                Cards::pack(false) - game.clue() - view.table - pile.cards - &view.hand[..];
            hidden.iter().all(|thief| judge_scoop(thief, pile.cards, false).is_err()).into()
        });
    }
}

fn minimax(game: &Elewenjewe) -> i32 {
    let view = game.view(Viewer::Spectator);
    let Some(awaited) = view.awaited else { return view.totals[0] - view.totals[1] };
    let values = plays(game).into_iter().map(|(_, next)| minimax(&next));
    if awaited == SOLVER { values.max() } else { values.min() }.unwrap()
}

#[test]
fn a_last_deal_takes_only_the_play_that_plain_minimax_chooses() {
    // Plain minimax is too slow for the longest deals.
    let is_short = |text: &&str| {
        let view = Elewenjewe::read(text).unwrap().start.view(Viewer::Spectator);
        view.held.iter().sum::<u8>() <= 6 && view.table.len() <= 5
    };
    let short: Vec<&str> = of_theme(CARDS, "last_deal").filter(is_short).collect();
    assert!(short.len() >= 30);
    for text in short {
        takes_only_the_best(text, minimax);
    }
}

#[test]
fn a_scoop_is_to_be_accused_just_when_it_is_illegal_which_is_about_half_of_the_time() {
    let mut verdicts = Vec::new();
    for text in of_theme(CARDS, "legal") {
        let now = |answers: &[_]| puzzle::play::<Elewenjewe>(text, answers).unwrap().attempt;
        let (start, accused) = (now(&[]), now(&[Some(Action::Accuse)]));
        let is_illegal = accused.view.offences[0].seat != SOLVER;
        assert_eq!(accused.progress, Progress::decided(is_illegal), "{text}");
        for stands in [None, Some(Action::lay(start.view.hand[0]))] {
            assert_eq!(now(&[stands]).progress, Progress::decided(!is_illegal), "{text}");
        }
        verdicts.push(is_illegal);
    }
    let illegal = verdicts.iter().filter(|&&it| it).count();
    assert!((verdicts.len() / 3..verdicts.len() * 2 / 3).contains(&illegal), "{illegal}");
}
