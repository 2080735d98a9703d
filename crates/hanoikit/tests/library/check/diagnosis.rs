//! Faulty programs, written out as a student would, and the bugs that their output is given.

use hanoikit::Setup;
use hanoikit::check::{Bug, advice};
use hanoikit::mark::{Ending, Marker};

use super::check;
use super::referee::{Step, damaged, solution};

fn run(bug: &str, n: u32, [source, target, spare]: [usize; 3], out: &mut Vec<Step>) {
    match (bug, n) {
        ("base_case_prints_at_zero", 0) => return out.push((0, source, target)),
        (_, 0) | ("base_case_prints_nothing", 1) => return,
        ("middle_move_missing", 1) => return out.push((1, source, target)),
        ("base_case_does_not_return", 1) => out.push((1, source, target)),
        _ => {}
    }
    let (same, first, second) =
        ([source, target, spare], [source, spare, target], [spare, target, source]);
    let (before, after): (&[[usize; 3]], &[[usize; 3]]) = match bug {
        "first_call_unswapped" => (&[same], &[second]),
        "second_call_unswapped" => (&[first], &[same]),
        "both_calls_unswapped" => (&[same], &[same]),
        "target_and_spare_swapped" => (&[same], &[[spare, source, target]]),
        "second_call_wrong_pegs" => (&[first], &[[spare, source, target]]),
        "first_call_wrong_pegs" => (&[[target, spare, source]], &[second]),
        "calls_in_wrong_order" => (&[second], &[first]),
        "prints_before_calls" => (&[], &[first, second]),
        "prints_after_calls" => (&[first, second], &[]),
        "first_call_missing" => (&[], &[second]),
        "second_call_missing" => (&[first], &[]),
        _ => (&[first], &[second]),
    };
    before.iter().for_each(|&pegs| run(bug, n - 1, pegs, out));
    match bug {
        "middle_move_missing" => {}
        "from_and_to_reversed" => out.push((n, target, source)),
        _ => out.push((n, source, target)),
    }
    after.iter().for_each(|&pegs| run(bug, n - 1, pegs, out));
}

fn bugs(flags: &str, text: &str) -> Vec<&'static str> {
    check(flags, text).diagnosis.iter().map(|bug| bug.name).collect()
}

const WRITERS: [fn(&Step) -> String; 5] = [
    |&(disk, from, to)| format!("Move disk {disk} from {} to {}\n", from + 1, to + 1),
    |&(disk, from, to)| format!("[{disk}, {from}, {to}], "),
    |&(_, from, to)| format!("{} {}\n", from + 1, to + 1),
    |&(_, from, to)| format!("{}{} ", ["A", "B", "C"][from], ["A", "B", "C"][to]),
    |&(_, from, to)| {
        format!("Move from {} to {}\n", ["oak", "elm", "ash"][from], ["oak", "elm", "ash"][to])
    },
];

#[test]
fn each_bug_is_named_for_any_disks_and_any_wording() {
    let all = [
        "first_call_unswapped",
        "second_call_unswapped",
        "both_calls_unswapped",
        "target_and_spare_swapped",
        "first_call_wrong_pegs",
        "second_call_wrong_pegs",
        "calls_in_wrong_order",
        "prints_before_calls",
        "prints_after_calls",
        "from_and_to_reversed",
        "first_call_missing",
        "second_call_missing",
        "middle_move_missing",
        "base_case_prints_nothing",
        "base_case_prints_at_zero",
        "base_case_does_not_return",
    ];
    let mut wrong = String::new();
    for (bug, write) in all.into_iter().flat_map(|bug| WRITERS.map(|write| (bug, write))) {
        // These print a right list for another size, unless they name their disks.
        let is_resized = ["base_case_prints_nothing", "base_case_prints_at_zero"].contains(&bug);
        if is_resized && write(&(1, 0, 1)) == write(&(2, 0, 1)) {
            continue;
        }
        wrong.extend([3, 4, 7].into_iter().find_map(|disks| {
            let mut steps = Vec::new();
            run(bug, disks, [0, 2, 1], &mut steps);
            let text: String = steps.iter().map(write).collect();
            let flags = disks.to_string();
            (bugs(&flags, &text).contains(&bug) != (steps.len() >= 7))
                .then(|| format!("--- {bug}\n{text}\n=> {}\n", check(&flags, &text)))
        }));
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn message_names_roles_and_no_order_of_arguments() {
    let report = check("3", "AC AB AB AC AB AC AC");
    let [bug] = report.diagnosis[..] else { panic!("{report}") };
    assert!(bug.message.contains("The second recursive call passes its pegs unchanged"));
    assert!(bug.message.contains("from the spare peg to the target") && !bug.message.contains('('));
    assert_eq!(bugs("", "AC AB AB AC AB AC AC"), [bug.name]);
}

#[test]
fn tower_on_the_spare_peg_is_a_swap_only_if_the_goal_is_stated() {
    let text: String = solution(4, 0, 1).iter().map(WRITERS[0]).collect();
    assert_eq!(bugs("--to 3", &text), ["target_and_spare_swapped", "parity_ignored"]);
    assert_eq!(bugs("", &text), [""; 0]);
}

#[test]
fn list_that_no_bug_prints_gets_none() {
    for (kind, place) in (1..6).flat_map(|kind| (0..31).map(move |place| (kind, place))) {
        let text: String = damaged(solution(5, 0, 2), kind, place).iter().map(WRITERS[0]).collect();
        assert_eq!(bugs("5", &text), [""; 0], "{text}");
    }
    let mut steps = Vec::new();
    run("second_call_unswapped", 5, [0, 2, 1], &mut steps);
    steps[30] = (1, 1, 2);
    assert_eq!(bugs("5", &steps.iter().map(WRITERS[0]).collect::<String>()), [""; 0]);
}

fn text(steps: &[Step], writer: usize) -> String {
    steps.iter().map(WRITERS[writer]).collect()
}

fn output_of(bug: &str, disks: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    run(bug, disks, [0, 2, 1], &mut steps);
    steps
}

/// The diagnosis of a program that prints and ends so at 1 to 6 disks.
fn marked_with(program: impl Fn(u32) -> (String, &'static str, Ending)) -> Vec<Bug> {
    let marker = Marker::new(&Setup::default(), Some(1..=6)).unwrap();
    let judge = |disks| {
        let (output, errors, ending) = program(disks);
        marker.judge(disks, output.as_bytes(), errors, ending)
    };
    marker.mark(marker.sizes().map(judge).collect()).diagnosis
}

fn marked(program: impl Fn(u32) -> String) -> Vec<Bug> {
    marked_with(|disks| (program(disks), "", Ending::Normal))
}

fn names(bugs: &[Bug]) -> Vec<&'static str> {
    bugs.iter().map(|bug| bug.name).collect()
}

fn leads(bugs: &[Bug]) -> Vec<String> {
    advice(bugs).iter().map(|line| line.split(':').next().unwrap().into()).collect()
}

#[test]
fn right_list_for_another_size_is_said_to_be_that() {
    for (disks, writer) in [3, 5].into_iter().flat_map(|disks| [(disks, 0), (disks, 2)]) {
        let report = check("4", &text(&solution(disks, 0, 2), writer));
        assert_eq!(report.diagnosis, [], "{report}");
        assert!(report.to_string().contains(&format!("the answer for {disks} disks")), "{report}");
    }
}

#[test]
fn list_that_only_stops_early_gets_no_bug() {
    for (length, flags) in (1..31).flat_map(|length| [(length, "5"), (length, "5 --to 3")]) {
        assert_eq!(bugs(flags, &text(&solution(5, 0, 2)[..length], 2)), [""; 0], "{length}");
    }
}

#[test]
fn random_lists_get_no_bug() {
    let mut state = 1u64;
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((state >> 33) % bound) as usize
    };
    let mut named = 0;
    for disks in [2, 3, 4].repeat(100) {
        let step = |_| {
            let from = below(3);
            (1, from, (from + 1 + below(2)) % 3)
        };
        let steps: Vec<Step> = (1..1 << disks).map(step).collect();
        named += usize::from(!bugs(&disks.to_string(), &text(&steps, 3)).is_empty());
    }
    assert!(named <= 1, "{named} of 300");
}

#[test]
fn several_sizes_tell_apart_what_one_cannot() {
    let to = |peg: fn(u32) -> usize| names(&marked(|n| text(&solution(n, 0, peg(n)), 0)));
    assert_eq!(to(|_| 1), ["target_and_spare_swapped"]);
    assert_eq!(to(|n| 1 + n as usize % 2), ["parity_ignored"]);
    assert_eq!(to(|n| 2 - n as usize % 2), ["parity_ignored"]);
    assert_eq!(to(|n| if n == 5 { 1 } else { 2 }), [""; 0]);
}

#[test]
fn bug_that_misses_one_size_is_not_named() {
    let but_at = |odd_one| {
        let bug = |n| if n == odd_one { "none" } else { "second_call_unswapped" };
        names(&marked(|n| text(&output_of(bug(n), n), 0)))
    };
    assert_eq!(but_at(0), ["second_call_unswapped"]);
    (2..=6).for_each(|disks| assert_eq!(but_at(disks), [""; 0], "{disks}"));
}

#[test]
fn advice_tells_alternatives_from_bugs_that_are_both_there() {
    let either = marked(|n| text(&solution(n - 1, 0, 2), 2));
    assert_eq!(names(&either), ["base_case_prints_nothing", "one_disk_too_few"]);
    assert_eq!(leads(&either), ["Likely bug, one of these", "Or"]);
    assert_eq!(serde_json::to_value(either[1]).unwrap()["alternative"], "b");

    let both = marked(|n| {
        let ones =
            output_of("prints_after_calls", n).into_iter().map(|(_, from, to)| (1, from, to));
        text(&ones.collect::<Vec<_>>(), 0)
    });
    assert_eq!(names(&both), ["prints_after_calls", "prints_wrong_disk"]);
    assert_eq!(leads(&both), ["Likely bug", "Also"]);
}

#[test]
fn wrong_count_is_named_by_its_formula() {
    let with_count = |count: fn(i32) -> i32| {
        let moves = |n| text(&solution(n, 0, 2), 0);
        let first = marked(|n| format!("{}\n{}", count(n as i32), moves(n)));
        let last = marked(|n| format!("{}Total moves: {}\n", moves(n), count(n as i32)));
        assert_eq!(first, last);
        names(&last)
    };
    assert_eq!(with_count(|n| 1 << n), ["count_one_too_many"]);
    assert_eq!(with_count(|n| 2 ^ (n - 1)), ["count_uses_xor"]);
    assert_eq!(with_count(|n| (2 ^ n) - 1), ["count_uses_xor"]);
    assert_eq!(with_count(|n| 2 * n - 1), ["count_wrong_formula"]);
    assert_eq!(with_count(|n| 100 + n), [""; 0]);
}

#[test]
fn same_moves_at_every_size_ignore_n() {
    for (disks, writer) in [(3, 0), (3, 2), (4, 0), (7, 1)] {
        assert_eq!(names(&marked(|_| text(&solution(disks, 0, 2), writer))), ["ignores_n"]);
    }
    assert_eq!(marked(|_| String::new()), []);
}

#[test]
fn recursion_is_called_endless_only_on_evidence() {
    let failing =
        |errors, ending: Ending| names(&marked_with(|_| (String::new(), errors, ending.clone())));
    let crash = || Ending::Crashed("exit code 1".into());
    assert_eq!(failing("RecursionError", crash()), ["endless_recursion"]);
    assert_eq!(failing("NameError", crash()), [""; 0]);
    assert_eq!(failing("", Ending::TimedOut), [""; 0]);
    let printing = marked_with(|_| ("A -> C\nB -> C\n".repeat(500), "", Ending::TooMuchOutput));
    assert_eq!(printing, []);
}

#[test]
fn written_answer_gets_no_bug() {
    let moves = text(&output_of("second_call_unswapped", 4), 0);
    let titled = format!("The sequence of moves involved in the Tower of Hanoi is:\n{moves}");
    assert_eq!(bugs("4", &titled), ["second_call_unswapped"]);
    for answer in [
        format!("<think>Recursion will do.</think>\n{moves}"),
        format!("Here you are:\n```\n{moves}```\n"),
        format!("{titled}\nI hope that this helps you with your study of the puzzle."),
    ] {
        let report = check("4", &answer);
        assert_eq!((report.moves, &report.diagnosis[..]), (15, &[][..]), "{answer}");
    }
}
