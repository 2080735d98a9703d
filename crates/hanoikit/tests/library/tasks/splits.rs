use std::collections::{HashMap, HashSet};

use hanoikit::tasks::{Split, TaskError};
use hanoikit::{Budget, Peg, Position, Puzzle, Rules};

use super::recipe;

fn puzzles(flags: &str) -> Vec<Puzzle> {
    recipe(flags).plan(Budget::default(), |_| true).unwrap().puzzles().to_vec()
}

/// Each disk's start and goal, from the smallest.
type Ends = Vec<(usize, usize)>;

fn ends(puzzle: &Puzzle) -> Ends {
    let places = puzzle.start().places().iter().zip(puzzle.goal().places());
    let mut ends: Ends = places.map(|(start, goal)| (start.index(), goal.index())).collect();
    while ends.last().is_some_and(|(start, goal)| start == goal) {
        ends.pop();
    }
    ends
}

/// What the puzzle becomes under every renaming of four pegs, forwards and backwards.
fn variants(puzzle: &Puzzle) -> Vec<Ends> {
    let (ends, mut variants) = (ends(puzzle), Vec::new());
    for code in 0..256 {
        let name = [code % 4, code / 4 % 4, code / 16 % 4, code / 64];
        if (0..4).all(|peg| name.contains(&peg)) {
            variants.push(ends.iter().map(|&(start, goal)| (name[start], name[goal])).collect());
            variants.push(ends.iter().map(|&(start, goal)| (name[goal], name[start])).collect());
        }
    }
    variants
}

fn recurring(train: &[Puzzle], test: &[Puzzle]) -> usize {
    let seen: HashSet<_> = train.iter().map(ends).collect();
    test.iter().filter(|puzzle| variants(puzzle).iter().any(|it| seen.contains(it))).count()
}

#[test]
fn no_test_puzzle_is_a_variant_of_a_training_puzzle_whatever_the_options() {
    let set = |seed: u64, split: &str| -> Vec<Puzzle> {
        let options = [
            "--count 600 --disks 2..7 --pegs 3..4 --scramble",
            "--count 100 --disks 6..12 --scramble --length 3..12",
            "--count 60 --disks 3..5 --scramble --rules cyclic",
            "--count 60 --disks 3..5 --pegs 4 --scramble --rules star --to 1",
            "--disks 1..10 --pegs 3..4",
        ];
        options
            .iter()
            .flat_map(|flags| puzzles(&format!("{flags} --seed {seed} {split}")))
            .collect()
    };
    assert!(recurring(&set(1, ""), &set(2, "")) > 300);
    let train = set(1, "--split train");
    for seed in [1, 2] {
        assert_eq!(recurring(&train, &set(seed, "--split test")), 0);
    }
}

#[test]
fn every_small_puzzle_is_in_one_split_with_all_its_variants() {
    let flags = "--disks 1..3 --pegs 3..4 --scramble";
    let count = |split: Split| match recipe(&format!("{flags} --count 9999 --split {split}"))
        .plan(Budget::default(), |_| true)
    {
        Err(TaskError::TooFew { found, certain: true, .. }) => found,
        other => panic!("{other:?}"),
    };
    let pairs: u64 = [3, 9, 27, 4, 16, 64].iter().map(|n| n * (n - 1)).sum();
    assert_eq!(count(Split::Train) + count(Split::Test), pairs);
    let mut splits = HashMap::new();
    for split in [Split::Train, Split::Test] {
        for puzzle in puzzles(&format!("{flags} --count {} --split {split}", count(split))) {
            let class = variants(&puzzle).into_iter().min().unwrap();
            assert_eq!(*splits.entry(class).or_insert(split), split, "{puzzle:?}");
        }
    }
}

#[test]
fn about_a_fifth_of_the_puzzles_are_for_testing() {
    let all = puzzles("--count 4000 --disks 8..11 --pegs 3..4 --scramble");
    let test = all.iter().filter(|puzzle| Split::of(puzzle) == Split::Test).count();
    assert!((720..880).contains(&test), "{test}");
}

#[test]
fn towers_are_for_testing_at_every_fifth_size_and_the_missing_sizes_are_named() {
    let plan = recipe("--split test").plan(Budget::default(), |_| true).unwrap();
    let sizes: HashSet<_> = plan.puzzles().iter().map(Puzzle::disks).collect();
    assert_eq!((sizes, plan.puzzles().len()), ([5, 10].into(), 12));
    assert!(plan.notes()[0].contains("disks: 3, 4, 6, 7, 8, 9."), "{:?}", plan.notes());
    let error = recipe("--disks 4 --split test").plan(Budget::default(), |_| true).unwrap_err();
    assert!(error.to_string().contains("all towers of one size count as one puzzle"), "{error}");
}

/// The string was worked out apart from the library, and is never made again: splits must last.
#[test]
fn the_splits_are_the_same_in_every_release() {
    let position = |code: u8| {
        let places = [code % 3, code / 3 % 3, code / 9 % 3, code / 27].map(Peg::new);
        Position::from_places(3, places.into()).unwrap()
    };
    let letter = |goal| {
        let puzzle = Puzzle::new(Rules::classic(3).unwrap(), position(5), position(goal)).unwrap();
        if Split::of(&puzzle) == Split::Test { 'T' } else { '.' }
    };
    assert_eq!(
        (6..81).map(letter).collect::<String>(),
        "....T...T.TT...................TT.......TT....T..........T..........T.T..T."
    );
}
