use games::awele::Position;
use games::awele::ogn::{Branch, Study, Tree, parse};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The moves of the text as they are written after it has been read, on one line.
fn rewritten(text: &str) -> String {
    let Study { game, tree, .. } = Study::read(text).unwrap();
    let written = Study::write(&game, tree).unwrap();
    assert_eq!(parse(text).next().unwrap().judge().unwrap().0.write().unwrap(), written);
    written.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn comments_judgements_and_variations_are_written_as_they_were_read() {
    for text in [
        "{Ẹ kú iṣẹ́} 1. F! {a (good) start} 1... f 2. B?! e",
        "1. F f (1... a 2. A (2. B {or} 2... b) 2... b) (1... b) 2. B e",
        "1. F (1. A a) 1... f",
        "1. F (1. F f)",
    ] {
        assert_eq!(rewritten(text), text);
    }
}

#[test]
fn other_ways_to_annotate_are_kept_in_ours() {
    for (text, ours) in [
        ("F $3 f $14 ; so {it} goes\n2. B", "1. F!! f {so (it) goes} 2. B"),
        ("1. F {one\r\n two} {three} f", "1. F {one two three} 1... f"),
        ("1. F f ({Or} 1... a {too})", "1. F f (1... a {Or too})"),
        ("1. F (1... a) f", "1. F f (1... a)"),
        ("% for programs\n1. F", "1. F"),
    ] {
        assert_eq!(rewritten(text), ours);
    }
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_a_comment() {
    for (text, ours) in [
        ("1. F f (1... a 2. F b) 2. B", "1. F f (1... a {F b}) 2. B"),
        ("1. F f (see page 4) 2. B", "1. F f {(see page 4)} 2. B"),
        ("1. F f (2. B e)", "1. F f {(2. B e)}"),
    ] {
        assert_eq!(rewritten(text), ours);
    }
}

#[test]
fn a_result_is_kept_only_with_the_moves_that_it_belongs_to() {
    let text = "[South \"Ada\"] [Result \"0-1\"] [Termination \"South resigned\"] 1. F f (1... a)";
    let Study { game, mut tree, players, .. } = Study::read(text).unwrap();
    assert_eq!(players, ["Ada", ""]);
    let same = Study::write(&game, tree.clone()).unwrap();
    assert!(same.contains("[Result \"0-1\"]") && same.contains("South resigned"), "{same}");

    tree.branches.swap(1, 2);
    let other = Study::write(&game, tree).unwrap();
    assert!(other.contains("[South \"Ada\"]") && !other.contains("resigned"), "{other}");
    assert!(other.ends_with("[Result \"*\"]\n\n1. F a (1... f)\n"), "{other}");
}

#[test]
fn a_tree_that_is_no_game_is_not_written() {
    let sound = Study::read("1. F f (1... a)").unwrap().tree;
    let spoilt = |change: fn(&mut Branch)| {
        let mut tree = sound.clone();
        change(&mut tree.branches[2]);
        Study::write("", tree).unwrap_err().to_string()
    };
    assert!(spoilt(|branch| branch.parent = Some(7)).contains("comes before"));
    assert!(spoilt(|branch| branch.played = "A".parse().unwrap()).contains("illegal"));
}

#[test]
fn random_trees_come_back_whole() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let comments = ["", "", "", "1. F", ") ( [Event \"x\"] ;", "26-22 *", &"é long ".repeat(30)];
    for round in 0..100 {
        let fen = ["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"][round % 2];
        let start: Position = fen.parse().unwrap();
        let (mut tree, mut positions) = (Tree::default(), Vec::new());
        for count in 0..30_usize {
            let parent = count.checked_sub(rng.random_range(1..5));
            let before: Position = parent.map_or(start, |parent| positions[parent]);
            let cup = before.legal().iter().choose(rng).unwrap();
            positions.push(before.after(cup).unwrap());
            let (played, judgement) = (cup.to_string().parse().unwrap(), String::new());
            let comment = comments.choose(rng).unwrap().trim().into();
            tree.branches.push(Branch { parent, played, judgement, comment });
        }
        let written = Study::write(fen, tree.clone()).unwrap();
        let again = Study::read(&written).unwrap();
        assert!(!again.is_first_of_several, "{written}");
        assert_eq!(paths(&again.tree), paths(&tree), "{written}");
        assert_eq!(Study::write(&again.game, again.tree).unwrap(), written);
    }
}

/// The way to each move, with its comment.
fn paths(tree: &Tree) -> Vec<(String, &str)> {
    let mut paths: Vec<(String, &str)> = Vec::new();
    for Branch { parent, played, comment, .. } in &tree.branches {
        let before = parent.map_or("", |parent| &paths[parent].0);
        paths.push((format!("{before}{}", played.cup), comment));
    }
    paths.sort();
    paths
}
