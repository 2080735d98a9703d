//! Problems in PDDL, and plans in their names. The problems are written here from known puzzles.

use hanoikit::check::{Checker, Verdict};
use hanoikit::notation::pddl::{MAX_PROBLEM_BYTES, Problem};
use hanoikit::notation::write::{Format, Writer};
use hanoikit::tasks::Recipe;
use hanoikit::{Budget, Position, Puzzle};
use proptest::prelude::*;

use crate::support::{placed, puzzle, seeded, setup};

/// Names that the reader would otherwise take for numbers, pegs, disks or wording.
const NAMES: [&str; 18] = [
    "d1", "d2", "d3", "d10", "a", "B", "c", "peg1", "peg2", "Peg0", "left", "to", "disk", "small",
    "big-one", "ring_7", "one", "x9y",
];

fn problem(objects: &str, init: &str, goal: &str) -> String {
    format!(
        "(define (problem p) (:domain hanoi)\n(:objects {objects})\n(:init {init})\n(:goal (and {goal})))"
    )
}

/// `disks` are smallest first.
fn lying(position: &Position, disks: &[&str], pegs: &[&str]) -> String {
    let mut facts = String::new();
    for (stack, peg) in position.stacks().iter().zip(pegs) {
        let mut below = *peg;
        for &disk in stack {
            facts += &format!("(on {} {below}) ; a (comment\n", disks[disk as usize - 1]);
            below = disks[disk as usize - 1];
        }
        facts += &format!("(clear {below})");
    }
    facts
}

fn sizes(disks: &[&str], pegs: &[&str], reversed: bool) -> String {
    let mut facts = String::new();
    for (rank, small) in disks.iter().enumerate() {
        for large in disks[rank + 1..].iter().chain(pegs) {
            let (first, second) = if reversed { (large, small) } else { (small, large) };
            facts += &format!("(smaller {first} {second})");
        }
    }
    facts
}

/// Three disks, of which `d1` is the largest, to go from `a` to `c`.
fn reversed() -> String {
    let init = sizes(&["d3", "d2", "d1"], &["a", "b", "c"], true)
        + "(on d3 d2) (on d2 d1) (on d1 a) (clear d3) (clear b) (clear c)";
    problem("a b c d1 d2 d3", &init, "(on d3 d2) (on d2 d1) (on d1 c)")
}

const PLAN: [[&str; 3]; 7] = [
    ["d3", "d2", "c"],
    ["d2", "d1", "b"],
    ["d3", "c", "d2"],
    ["d1", "a", "c"],
    ["d3", "d2", "a"],
    ["d2", "b", "d1"],
    ["d3", "a", "d2"],
];

fn plan(shape: &str) -> String {
    let step = |(turn, [disk, from, to]): (usize, &[&str; 3])| {
        let shape = shape.replace("<n>", &turn.to_string()).replace("<d>", disk);
        shape.replace("<f>", from).replace("<t>", to)
    };
    PLAN.iter().enumerate().map(step).collect()
}

fn headline(plan: &str) -> String {
    Checker::default().with_problem(&reversed().parse().unwrap()).check(plan).headline()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_names_give_the_same_puzzle_and_plans_are_judged_by_them(
        names in Just(NAMES.to_vec()).prop_shuffle(),
        pegs in 3..5usize,
        places in prop::collection::vec((0..12u8, 0..12u8), 1..5),
        (reversed, shouted) in any::<(bool, bool)>(),
        spoilt in any::<prop::sample::Index>(),
    ) {
        let (pegs, disks) = (&names[..pegs], &names[pegs..pegs + places.len()]);
        let count = pegs.len() as u8;
        let (start, goal): (Vec<u8>, Vec<u8>) = places.iter().map(|(a, b)| (a % count, b % count)).unzip();
        let (start, goal) = (placed(pegs.len(), &start), placed(pegs.len(), &goal));
        let mut declared = disks.to_vec();
        declared.sort_unstable();
        let text = problem(
            &[&declared, pegs].concat().join(" "),
            &(lying(&start, disks, pegs) + &sizes(disks, pegs, reversed)),
            &lying(&goal, disks, pegs),
        );
        let read: Problem = text.parse().unwrap();
        prop_assert_eq!(read.disk_names(), disks);
        prop_assert_eq!((read.puzzle().start(), read.puzzle().goal()), (&start, &goal));
        prop_assert_eq!(&read.setup().build().unwrap(), read.puzzle());

        let solution = read.puzzle().solve().unwrap();
        let plan = Writer::new(Format::Pddl).with_problem(&read).text(&solution).unwrap().into_string();
        let plan = if shouted { plan.to_uppercase() } else { plan };
        let checker = Checker::default().with_problem(&read);
        let report = checker.check(&plan);
        prop_assert_eq!(report.verdict, Verdict::Optimal, "{}\n{}{}", text, plan, report.summary());
        // No step can be made twice in a row.
        let mut steps: Vec<&str> = plan.lines().collect();
        if !steps.is_empty() {
            let at = spoilt.index(steps.len());
            steps.insert(at, steps[at]);
            let report = checker.check(&steps.join("\n"));
            prop_assert_eq!(report.illegal.map(|own| own.number), Some(at as u64 + 2), "{:?}", steps);
        }
    }

    #[test]
    fn damaged_problems_and_plans_never_panic(
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, "[()a-d1-3 ;:,é\n-]{0,3}"), 1..4),
    ) {
        let damaged = |text: String| {
            let mut text: Vec<char> = text.chars().collect();
            for (at, length, new) in &cuts {
                let at = at.index(text.len());
                text.splice(at..text.len().min(at + length), new.chars());
            }
            String::from_iter(text)
        };
        if let Ok(read) = damaged(reversed()).parse::<Problem>() {
            prop_assert_eq!(&read.setup().build().unwrap(), read.puzzle());
        }
        for shape in ["(move <d> <f> <t>)\n", "move(<d>:x,<t>:x) ", "Move <d> from <f> to <t>\n"] {
            prop_assert!(!headline(&damaged(plan(shape))).is_empty());
        }
    }
}

#[test]
fn plans_are_read_as_planners_print_them() {
    for shape in [
        "(move <d> <f> <t>)\n",
        "(move <d> <f> <t>) ",
        "move <d> <f> <t> (1)\n",
        "        <n>: MOVE <d> <f> <t>\n",
        "<n>.000: (move <d> <f> <t>) [1.000]\n",
        "    move(<d>, <f>, <t>)\n",
        "move(<d>:default,<t>:default)\n",
        "(shift_ring <d> <f> <t>)\n",
    ] {
        assert_eq!(headline(&plan(shape)), "optimal: 7 moves, the fewest possible", "{shape}");
    }
}

#[test]
fn a_sentence_names_disks_as_the_problem_does() {
    let text = "Move d3 from a to c\nMove d2 from a to b\nMove disk d3 from c to b\n";
    assert!(headline(text).starts_with("incomplete"), "{}", headline(text));
    assert_eq!(headline("Move d1 from a to c\n"), "illegal: move 1 of 1");
}

#[test]
fn a_plan_that_is_wrong_about_an_object_is_illegal() {
    let right = plan("(move <d> <f> <t>)\n");
    for (step, wrong) in [("d1 a c", "d1 b c"), ("d1 a c", "d4 a c"), ("d1 a c", "d1 a peg9")] {
        assert_eq!(headline(&right.replace(step, wrong)), "illegal: move 4 of 7", "{wrong}");
    }
    assert_eq!(headline(&right.replace("d3 c d2", "d3 c b")), "illegal: move 3 of 7");
}

#[test]
fn other_encodings_state_the_same_puzzle() {
    let typed = "s l - disc x y z - rod";
    for (init, goal) in [
        ("(bigger l s) (on s l) (on l x)", "(clear x) (clear y)"),
        ("(smaller l s) (on s l) (on l x) (move s l) (= (total-cost) 0)", "(on l z) (on s l)"),
        ("(smaller s l) (at s x) (at l x) (top x s)", "(at s z) (at l z)"),
        ("(SMALLER S L) (ON S X) (ON L X)", "(on s z) (on l z)"),
        ("(is-smaller s l) (on-top s l) (on-top l x)", "(on-top s l) (on-top l z)"),
        (
            "(smaller s l) (on-disk s l) (on-peg l x) (on-top s x) (not (empty x))",
            "(on-peg l z) (and (on-top s z))",
        ),
    ] {
        let read: Problem =
            problem(typed, init, goal).parse().unwrap_or_else(|e| panic!("{init}: {e}"));
        assert_eq!(*read.puzzle(), puzzle("2 --names x,y,z"), "{init}");
        assert_eq!(read.disk_names(), ["s", "l"]);
    }
}

#[test]
fn what_is_not_hanoi_is_refused_with_the_reason() {
    let changed = |old: &str, new: &str| reversed().replacen(old, new, 1);
    let many: Vec<String> = (0..501).map(|disk| format!("(at d{disk} a)")).collect();
    for (text, reason) in [
        (
            problem("a b", "(ontable a) (on b a) (handempty)", "(on a b)"),
            "nothing like (ontable a)",
        ),
        (changed("(smaller d1 d3)", ""), "which of d1 and d3 is smaller"),
        (changed("(smaller d1 d3)", "(smaller d3 d1)"), "circle"),
        (changed("(smaller b d1)", ""), "the peg b does not take the disk d1"),
        (changed("(on d1 c)", ""), "fixes no position"),
        (changed("(on d1 c)", "(on d1 c) (clear c)"), "no position fits the goal"),
        (changed("(on d1 c)", "(or (on d1 c) (on d1 b))"), "nothing like (or"),
        (changed("(on d1 c)", "(on d1 d3)"), "no larger"),
        (changed("(on d1 c)", "(on d1 e)"), "e is not among"),
        (changed("(on d1 a)", ""), "where d1 lies"),
        (changed("(clear b)", ""), "lacks (clear b)"),
        (changed("(clear b)", "(clear b"), "never closed"),
        (changed("(:goal", "(:constraints (always (clear b))) (:goal"), "(:constraints"),
        (problem("d a b", "(on d a) (clear b)", "(on d b)"), "3"),
        (problem("", &many.concat(), ""), "the limit is 500"),
        ("(define (domain hanoi))".into(), "domain"),
        (String::new(), "no problem"),
        ("(".repeat(100_000), "64 deep"),
        (" ".repeat(MAX_PROBLEM_BYTES + 1), "4 MiB"),
    ] {
        let error = text.parse::<Problem>().expect_err(reason).to_string();
        assert!(error.contains(reason), "{reason}: {error}");
    }
}

#[test]
fn exported_problems_and_their_plans_are_read_back_under_any_names() {
    for rules in ["", "--rules cyclic", "--rules linear"] {
        for names in ["1,2,3", "0,1,2", "3,2,1", "c,b,a", "peg3,peg1,peg2", "peg2,x,y", "p0,p1,p2"]
        {
            let mut recipe = Recipe::default();
            (recipe.count, recipe.disks, recipe.scramble) = (Some(6), Some(1..=3), true);
            recipe.setup = setup(&format!("{rules} --names {names}"));
            let tasks = recipe.plan(Budget::default(), |_| true).unwrap();
            for (task, (_, text)) in tasks.puzzles().iter().zip(tasks.pddl().unwrap().skip(1)) {
                let read: Problem = text.parse().unwrap();
                assert_eq!(read.puzzle().clone().with_names(task.names().clone()).unwrap(), *task);
                let write = |writer: Writer, puzzle: &Puzzle| {
                    writer.text(&puzzle.solve().unwrap()).unwrap().into_string()
                };
                let plan = write(Writer::new(Format::Pddl).with_problem(&read), read.puzzle());
                assert_eq!(plan, write(Writer::new(Format::Pddl), task));
                assert_eq!(plan.starts_with("(move-d"), !rules.is_empty());
                for checker in [Checker::for_puzzle(task), Checker::default().with_problem(&read)] {
                    assert_eq!(checker.check(&plan).verdict, Verdict::Optimal, "{names}\n{plan}");
                }
            }
        }
    }
}

#[test]
fn the_figures_in_a_planners_log_are_no_moves() {
    let log = "INFO     planner time limit: None\nTranslator variables: 1\nTranslator facts: 3\n\
        [t=0.000100s, 9000 KB] f = 2, 3 evaluated, 2 expanded\n\
        move-d1 peg1 peg2 (1)\nmove-d1 peg2 peg3 (1)\n\
        [t=0.000200s, 9000 KB] Plan length: 2 step(s).\n[t=0.000200s, 9000 KB] Expanded 3 state(s).\n\
        [t=0.000200s, 9000 KB] Reopened 0 state(s).\n[t=0.000200s, 9000 KB] Evaluated 3 state(s).\n";
    let report = Checker::for_puzzle(&puzzle("1 --rules cyclic")).explain().check(log);
    assert_eq!((report.verdict, report.moves), (Verdict::Optimal, 2));
    assert_eq!(report.lines().filter(|line| line.rule == "planner-log").count(), 8);
}
