use games::arena::{Arena, ArenaError, Tally};
use games::awele::Awele;
use games::elewenjewe::{self, Elewenjewe};
use games::{Game, Level};

use crate::table::{clock, full_knowledge};

fn series<G: Game>(rules: G::Rules, bots: [Level; 2], players: usize, matches: usize) -> Tally {
    let arena = Arena::<G>::new(rules, bots.into(), players, 1).unwrap();
    let played =
        (0..matches).map(|number| arena.play(number, full_knowledge(), &|| clock(16)).unwrap());
    arena.tally(&played.collect::<Vec<_>>())
}

/// The levels above these take too long for a test, and are measured by the benchmark.
#[test]
fn each_level_up_to_club_scores_60_to_85_percent_against_the_one_below() {
    for pair in Awele::LEVELS.windows(2).filter(|pair| pair[1] <= Level::Club) {
        let tally = series::<Awele>(Default::default(), [pair[1], pair[0]], 2, 200);
        assert!((0.6..=0.85).contains(&tally.score[0]), "{pair:?}: {tally:?}");
    }
}

#[test]
fn a_game_lists_its_levels_weakest_first_with_those_that_stand_for_them_in_version_1() {
    for levels in [Awele::LEVELS, Elewenjewe::LEVELS] {
        assert!(levels.len() >= 6 && levels.is_sorted(), "{levels:?}");
        assert!(levels.iter().all(|level| levels.contains(&level.in_version_1())));
    }
    assert_eq!((Awele::STAND_IN, Elewenjewe::STAND_IN), (Level::Club, Level::Greedy));
}

#[test]
fn each_level_of_version_1_clearly_beats_the_one_below() {
    for bots in [[Level::Club, Level::Beginner], [Level::Expert, Level::Club]] {
        let tally = series::<Awele>(Default::default(), bots, 2, 16);
        assert!(tally.interval[0][0] > 0.5, "{bots:?}: {tally:?}");
    }
}

#[test]
fn a_tally_adds_up_and_gives_wilsons_interval() {
    let tally = series::<Awele>(Default::default(), [Level::Club, Level::Beginner], 2, 10);
    assert_eq!(
        (&tally.wins[..], tally.draws, &tally.score[..]),
        (&[10, 0][..], 0, &[1.0, 0.0][..])
    );
    assert!((tally.interval[0][0] - 0.7225).abs() < 1e-4, "{tally:?}");
    assert!((tally.mean_points.iter().sum::<f64>() - 48.0).abs() < 1e-9);
}

#[test]
fn the_card_game_is_played_with_any_rules_and_number_of_players() {
    let rules = elewenjewe::Rules { rounds: 2, ..elewenjewe::Rules::amateur() };
    let tally = series::<Elewenjewe>(rules, [Level::Greedy, Level::Beginner], 4, 8);
    assert_eq!(tally.wins.iter().sum::<usize>() + tally.draws, 8);
    let cards_a_match = tally.mean_points[0] + 3.0 * tally.mean_points[1];
    assert!((100.0..104.01).contains(&cards_a_match), "{tally:?}");
}

#[test]
fn bots_that_do_not_fit_the_game_are_refused() {
    let new = |bots: &[Level]| Arena::<Awele>::new(Default::default(), bots.into(), 2, 1).err();
    assert_eq!(new(&[Level::Club]), Some(ArenaError::Bots));
    assert_eq!(new(&[Level::Club; 3]), Some(ArenaError::Bots));
    assert!(matches!(new(&[Level::Club, Level::Greedy]), Some(ArenaError::Level { .. })));
}
