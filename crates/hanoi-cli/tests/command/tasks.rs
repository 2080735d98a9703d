//! `hanoi tasks` and `hanoi grade`

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Run, command, finish, hanoi, hanoi_with, stdout};

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn hanoi_in(folder: &Path, args: &str) -> Run {
    finish(command().current_dir(folder).args(args.split_whitespace()))
}

#[test]
fn the_flags_give_the_stored_tasks() {
    let stored = include_str!("../../../hanoikit/tests/data/tasks-v1.jsonl");
    for flags in [
        "--count 4 --seed 1 --disks 3..4 --pegs 3..4",
        "--count 2 --seed 2 --disks 5 --pegs 4..5 --scramble --format triples",
        "--count 4 --seed 3 --disks 11..12 --pegs 3..4 --scramble --length 8..12",
        "--count 2 --seed 4 --disks 3 --scramble --rules cyclic --names left,center,right",
        "--count 1 --seed 5 --disks 3 --scramble --to 1 --allow 1:2,2:1,2:3,3:1",
    ] {
        let made = stdout(&format!("tasks {flags}"));
        assert!(!made.is_empty() && stored.contains(&made), "{flags}");
    }
}

#[test]
fn asking_for_more_than_exist_writes_nothing() {
    let run = hanoi("tasks --count 7 --disks 3");
    assert_eq!((run.code, run.out.as_str()), (2, ""));
    assert!(run.err.contains("only 6 such tasks exist"), "{}", run.err);
}

#[test]
fn a_template_file_is_read_as_windows_saves_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.txt"), "\u{feff}Move\r\n{disks} disks\r\n").unwrap();
    let run = hanoi_in(folder.path(), "tasks --count 1 --template-file t.txt");
    assert_eq!(objects(&run.out)[0]["prompt"], "Move\n3 disks");
}

#[test]
fn pddl_adds_to_a_folder_but_never_changes_a_file_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let domain = || fs::read_to_string(folder.path().join("p/domain.pddl")).unwrap();
    for seed in [1, 2] {
        let run =
            hanoi_in(folder.path(), &format!("tasks --count 1 --scramble --seed {seed} --pddl p"));
        let id = objects(&run.out)[0]["id"].as_str().unwrap().to_owned();
        assert!(folder.path().join(format!("p/{id}.pddl")).is_file());
    }
    let before = domain();
    let run = hanoi_in(folder.path(), "tasks --count 1 --rules cyclic --pddl p");
    assert_eq!((run.code, domain()), (2, before));
}

#[test]
fn reports_keep_the_order_of_the_input_on_any_number_of_threads() {
    let tasks = stdout("tasks --count 400 --disks 3..5 --scramble");
    let graded = |threads| {
        hanoi_with(&format!("grade --json --answer-field solution --threads {threads}"), &*tasks)
            .out
    };
    let (one, four) = (graded(1), graded(4));
    assert_eq!(one, four);
    let ids = |lines: &str| objects(lines).iter().map(|it| it["id"].clone()).collect::<Vec<_>>();
    assert_eq!(ids(&four), ids(&tasks));
    assert!(objects(&four).iter().all(|it| it["score"] == 1.0 && it["verdict"] == "optimal"));
}

#[test]
fn bad_lines_are_named_and_counted_and_the_rest_are_graded() {
    let folder = tempfile::tempdir().unwrap();
    let tasks = stdout("tasks --count 3 --disks 3");
    fs::write(folder.path().join("t.jsonl"), &tasks).unwrap();
    let tasks = objects(&tasks);
    let null = json!({"id": tasks[1]["id"], "answer": null});
    let right = json!({"id": tasks[0]["id"], "answer": tasks[0]["solution"]});
    let unknown = json!({"id": "\u{1b}[2J", "answer": ""});
    let grade = |answers: String| {
        fs::write(folder.path().join("a.jsonl"), answers).unwrap();
        hanoi_in(folder.path(), "grade a.jsonl --tasks t.jsonl --plot p.svg")
    };

    let run = grade(format!("{{\"id\": \n{unknown}\n{null}\n{right}\n"));
    assert_eq!(run.code, 2);
    let lines: Vec<_> = run.err.lines().collect();
    assert!(lines[0].starts_with("a.jsonl, line 1: the JSON breaks off"), "{}", run.err);
    assert_eq!(lines[1], "a.jsonl, line 2: no task has the id '\\u{1b}[2J'.");
    assert_eq!(lines[2..], ["a.jsonl, line 3: the answer is null."]);
    for part in ["33.3%", "2 lines not graded", "1 answer null", "1 task with no answer"] {
        assert!(run.out.contains(part), "{part} is not in\n{}", run.out);
    }
    assert!(fs::read_to_string(folder.path().join("p.svg")).unwrap().starts_with("<svg"));
    assert_eq!(grade(format!("{null}\n{right}\n")).code, 0);
}

#[test]
fn input_with_nothing_to_grade_is_refused_with_the_remedy() {
    for (args, input, said) in [
        ("grade", "", "has no answer to grade"),
        ("grade", r#"{"disks": 3, "said": "1 -> 3"}"#, "one of: disks, said"),
        ("grade", r#"{"id": 3, "answer": "1 -> 3"}"#, "there is no puzzle"),
        ("grade", "PAR1\0\0\0\0", "binary"),
        ("grade no-such-file", "", "cannot read no-such-file"),
        ("grade .", "", "has no answer to grade"),
        ("grade --tasks -", "", "cannot both come from standard input"),
        ("grade --plot rates.txt", "", ".svg"),
    ] {
        let run = hanoi_with(args, input);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{args}");
        assert!(run.err.contains(said), "{args}: {}", run.err);
    }
}
