use games::awele::Position;

fn count(position: Position, counts: &mut [u64]) {
    let Some((here, deeper)) = counts.split_first_mut() else { return };
    *here += position.legal().len() as u64;
    if !deeper.is_empty() {
        position.legal().iter().for_each(|cup| count(position.after(cup).unwrap(), deeper));
    }
}

#[test]
fn move_sequences_from_the_start_match_the_published_counts() {
    let mut counts = [0; 9];
    count(Position::default(), &mut counts);
    assert_eq!(counts, [6, 36, 190, 1_014, 5_219, 27_332, 139_157, 711_414, 3_592_872]);
}
