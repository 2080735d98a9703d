//! The call tree and the call stack.

use hanoikit::recursion::{Node, Recursion};
use hanoikit::{Count, Method};
use proptest::prelude::*;

use crate::formulas::any_solution;
use crate::support::{puzzle, seeded};

fn recursion(flags: &str) -> Recursion {
    Recursion::of(&puzzle(flags).solve().unwrap()).unwrap()
}

fn children(flags: &str) -> Vec<String> {
    let described = |node: &Node| format!("{node} ({})", node.describe_turns());
    recursion(flags).root().children().iter().map(described).collect()
}

#[test]
fn each_method_shows_its_own_split() {
    assert_eq!(
        children("3"),
        [
            "move 2 disks from 1 to 2 using 3 (turns 1-3)",
            "move disk 3 from 1 to 3 (turn 4)",
            "move 2 disks from 2 to 3 using 1 (turns 5-7)"
        ]
    );
    assert_eq!(
        children("10 --pegs 4"),
        [
            "move 6 disks from 1 to 2 using 3, 4 (turns 1-17)",
            "move disks 7 to 10 from 1 to 4 using 3 (turns 18-32)",
            "move 6 disks from 2 to 4 using 1, 3 (turns 33-49)"
        ]
    );
    assert_eq!(children("3 --rules linear").len(), 5);
    assert_eq!(children("--start AAB --goal CBA")[0], "gather disks 1 to 2 on 2 (turns 1-3)");
}

#[test]
fn a_base_case_is_a_call_on_the_stack() {
    let frames = |flags, turn: u64| recursion(flags).frames_at(&turn.into());
    let calls = |turn| frames("4", turn).iter().filter(|node| node.as_move().is_none()).count();
    assert_eq!((1..=8).map(calls).collect::<Vec<_>>(), [4, 3, 4, 2, 4, 3, 4, 1]);
    assert_eq!(
        frames("1", 1).iter().map(Node::to_string).collect::<Vec<_>>(),
        ["move 1 disk from 1 to 3 using 2", "move disk 1 from 1 to 3"]
    );
}

#[test]
fn a_huge_tree_folds_to_a_page() {
    let recursion = recursion("10000");
    assert_eq!((recursion.depth_within(46), recursion.depth_within(45)), (4, 3));
    assert_eq!(recursion.outline(4).count(), 46);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_leaves_are_the_moves_and_the_stack_leads_to_each(solution in any_solution()) {
        let Some(recursion) = Recursion::of(&solution) else {
            prop_assert!(solution.method() == Method::Search || solution.length().is_zero());
            return Ok(());
        };
        let leaves: Vec<_> = recursion.outline(usize::MAX).filter(|node| node.as_move().is_some()).collect();
        prop_assert!(leaves.iter().filter_map(Node::as_move).eq(solution.moves()));
        for (leaf, turn) in leaves.iter().zip((1..).map(Count::from)) {
            prop_assert_eq!((leaf.first_turn(), leaf.last_turn()), (&turn, &turn));
            let stack = recursion.stack_at(&turn);
            prop_assert_eq!((stack.len(), stack[leaf.depth()].as_move()), (leaf.depth() + 1, leaf.as_move()));
        }
        prop_assert!(recursion.stack_at(&Count::ZERO).is_empty());
    }
}

#[test]
fn each_method_has_its_name() {
    for (flags, name) in [
        ("3", "classic"),
        ("--start AB", "largest disk"),
        ("3 --rules cyclic", "Sapir"),
        ("3 --pegs 5", "Frame-Stewart"),
        ("3 --pegs 4 --rules star", "Stockmeyer"),
    ] {
        assert!(recursion(flags).name().contains(name), "{flags}");
    }
}
