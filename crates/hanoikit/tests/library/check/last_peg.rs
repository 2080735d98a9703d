//! `last` and `any` as the target.

use hanoikit::check::{Checker, Verdict};

use super::{ABC, brief, check, expect, number, referee, written};
use crate::support::setup;

/// The names of the source, the spare peg and the target.
const ROWS: &[[&str; 3]] = &[
    ABC,
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["P", "Q", "R"],
    ["left", "middle", "right"],
    ["L", "C", "R"],
    ["first", "second", "third"],
    ["first", "middle", "last"],
    ["I", "II", "III"],
    ["Peg1", "Peg2", "Peg3"],
    ["Tower A", "Tower B", "Tower C"],
    ["source", "spare", "target"],
    ["Source", "Auxiliary", "Destination"],
    ["src", "tmp", "dst"],
    ["start", "middle", "end"],
    ["start", "helper", "goal"],
    ["sourcePeg", "sparePeg", "destPeg"],
    ["origen", "auxiliar", "destino"],
    ["S", "A", "D"],
    ["S", "A", "T"],
    ["S", "H", "D"],
    ["F", "V", "T"],
    ["甲", "乙", "丙"],
];

const SHAPES: [&str; 2] = ["<f> -> <t>", "Move disk <d> from <f> to <t>"];

#[test]
fn only_a_tower_from_the_first_peg_to_the_last_passes() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut wrong = String::new();
    for (names, shape) in ROWS.iter().flat_map(|names| SHAPES.map(|shape| (names, shape))) {
        for (disks, order) in [1, 2, 3, 4].into_iter().flat_map(|n| orders.map(|o| (n, o))) {
            let text = written(shape, disks, order.map(|peg| names[peg]), number);
            let report = check(&format!("{disks} --pegs 3 --to last"), &text);
            let right = match order {
                [0, 1, 2] => report.verdict == Verdict::Optimal && report.inferred.is_empty(),
                _ => matches!(report.verdict, Verdict::Incomplete | Verdict::Illegal),
            };
            if !right {
                let first = text.lines().next().unwrap();
                wrong += &format!("{names:?} {order:?} {disks}: {first}: {}\n", brief(&report));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn one_move_shows_the_last_peg_without_other_options() {
    expect([
        ("--to last", "A -> C", "optimal 1"),
        ("--to LAST", "A -> B", "incomplete 1"),
        ("--to last", "C -> A", "illegal 1"),
        ("--to last", "0 -> 2", "optimal 1"),
        ("--to last", "1 -> 2", "incomplete 1"),
        ("--to last", "source -> target", "optimal 1"),
        ("--to last", "source -> spare", "incomplete 1"),
        ("--to last", "home -> spare", "incomplete 1"),
        ("--to last", "S -> A", "incomplete 1"),
        ("--to last", "Move disk 1 to C", "optimal 1"),
    ]);
}

#[test]
fn goal_is_a_peg_beside_a_role_and_else_a_title() {
    let names = ["start", "helper", "goal"];
    for shape in ["<f> <t>", "('<f>', '<t>')", "Step <n>: move disk <d> from peg <f> to peg <t>"] {
        let list = |disks| written(shape, disks, names, number);
        expect([("--to last", list(1), "optimal 1"), ("--to last", list(3), "optimal 7")]);
    }
    let titles = ["Goal: source -> target", "start A, goal C", "From start to goal:"];
    let list = written(SHAPES[1], 2, ABC, number);
    expect(titles.map(|title| ("--to last", format!("{title}\n{list}"), "optimal 3")));
}

#[test]
fn t_is_the_spare_peg_beside_a_d() {
    let list = |names| written("<f> -> <t>", 3, names, number);
    expect([
        ("--to last", list(["S", "T", "D"]), "optimal 7"),
        ("--to last", list(["S", "D", "T"]), "incomplete 7"),
    ]);
}

#[test]
fn names_in_no_order_let_any_other_peg_win_and_the_notes_say_so() {
    for names in [["red", "green", "blue"], ["blue", "red", "green"], ["R", "G", "B"]] {
        for disks in 1..4 {
            let report = check("--to last", &written(SHAPES[1], disks, names, number));
            assert_eq!(report.verdict, Verdict::Optimal, "{names:?}");
            assert_eq!(report.inferred, ["disks", "pegs", "start", "goal"]);
            assert!(report.notes().iter().any(|note| note.contains("any other peg wins")));
        }
    }
}

#[test]
fn last_works_with_more_pegs_other_rules_and_a_stated_start() {
    let adjacent = |[a, b, c]: [&str; 3]| format!("{a} -> {b}\n{b} -> {c}");
    expect([
        ("--to last --pegs 4", "A -> D".into(), "optimal 1"),
        ("--to last --pegs 4", "A -> C".into(), "incomplete 1"),
        ("--to last --pegs 4", "0 -> 3".into(), "optimal 1"),
        ("--to last --pegs 5", "source -> target".into(), "optimal 1"),
        ("--to last", "A -> B\nA -> C\nA -> D\nC -> D\nB -> D".into(), "optimal 5"),
        ("--to last", "A -> B\nA -> D\nA -> C\nD -> C\nB -> C".into(), "incomplete 5"),
        (
            "--to last",
            "src -> aux\nsrc -> tmp\nsrc -> dst\ntmp -> dst\naux -> dst".into(),
            "optimal 5",
        ),
        ("--to last --rules linear", adjacent(ABC), "optimal 2"),
        ("--to last --rules linear", adjacent(["S", "A", "D"]), "optimal 2"),
        ("--to last --rules linear", adjacent(["source", "spare", "target"]), "optimal 2"),
        ("--to last --rules linear", "source -> target".into(), "illegal 1"),
        ("--to last --rules cyclic", "1 -> 2".into(), "incomplete 1"),
        ("--to last --from B", "B -> C".into(), "optimal 1"),
        ("--to last --start 2/1/", "A -> C\nB -> C".into(), "optimal 2"),
        ("--to last --start 2/1/", "B -> A".into(), "incomplete 1"),
        ("--to last --names C,B,A", "C -> A".into(), "optimal 1"),
        ("2 --to last", String::new(), "incomplete 0"),
    ]);
}

#[test]
fn boards_alone_must_go_from_the_first_peg_to_the_last() {
    let boards = |labels: [&str; 3], from: usize, to: usize| {
        let mut pegs = [vec![], vec![], vec![]];
        pegs[from] = vec![3, 2, 1];
        let show = |pegs: &[Vec<u32>; 3]| {
            format!(
                "{}{:?} {}{:?} {}{:?}\n",
                labels[0], pegs[0], labels[1], pegs[1], labels[2], pegs[2]
            )
        };
        let mut text = show(&pegs);
        for (_, from, to) in referee::solution(3, from, to) {
            let disk = pegs[from].pop().unwrap();
            pegs[to].push(disk);
            text += &show(&pegs);
        }
        text
    };
    for labels in [["", "", ""], ["A: ", "B: ", "C: "], ["source: ", "spare: ", "target: "]] {
        expect([
            ("--to last", boards(labels, 0, 2), "optimal 7"),
            ("--to last", boards(labels, 0, 1), "incomplete 7"),
            ("--to last", boards(labels, 2, 0), "illegal 1"),
            ("--to any", boards(labels, 2, 0), "optimal 7"),
        ]);
    }
    expect([("--to last", boards(["source: ", "target: ", "spare: "], 0, 1), "optimal 7")]);
}

#[test]
fn any_takes_every_other_peg_even_with_names() {
    expect([
        ("--to any", "C -> B", "optimal 1"),
        ("--to any --names A,B,C", "A -> B", "optimal 1"),
        ("1 --to any --names A,B,C --from C", "C -> B", "optimal 1"),
        ("1 --to any --names A,B,C", "B -> C", "illegal 1"),
        ("1 --to any --names A,B,C", "A -> B\nB -> A", "incomplete 2"),
    ]);
    assert_eq!(check("1 --to any --names A,B,C", "A -> B").inferred, ["goal"]);
}

#[test]
fn a_peg_called_last_or_any_is_that_peg() {
    expect([
        ("--to last --names p,last,q", "p -> last", "optimal 1"),
        ("--to any --names p,any,q", "p -> q", "incomplete 1"),
        ("--to any", "red -> any\nred -> blue\nany -> blue", "incomplete 3"),
        ("--to any", "red -> blue\nred -> any\nblue -> any", "optimal 3"),
        ("--to last", "red -> last\nred -> blue\nlast -> blue", "incomplete 3"),
    ]);
}

#[test]
fn moves_that_need_no_reading_have_a_last_peg_too() {
    let checker = Checker::new(&setup("--to last")).unwrap();
    let verdict = |to| checker.check_moves([(None, "from", to)]).verdict;
    assert_eq!([verdict("to"), verdict("via")], [Verdict::Optimal, Verdict::Incomplete]);
}

#[test]
fn a_puzzle_takes_last_but_not_any() {
    assert_eq!(setup("2 --pegs 4 --to last").build().unwrap().goal().to_string(), "///2,1");
    assert!(setup("2 --to any").build().unwrap_err().cause().contains("leaves the target open"));
    assert!(Checker::new(&setup("--to any --goal AAC")).is_err());
}
