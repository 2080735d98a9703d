//! Tests of `check`.

use serde_json::Value;

use crate::support::{Run, command, finish, hanoi, hanoi_with, stdout};

const RIGHT: &str = "A -> B\nA -> C\nB -> C\n";
const LONGER: &str = "A -> C\nC -> B\nA -> C\nB -> C\n";
const WRONG: &str = "A -> B\nA -> B\nB -> C\n";

fn reports(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs `hanoi` in a new folder that holds these files.
fn among(files: &[(&str, &str)], args: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    finish(command().current_dir(&folder).args(args.split_whitespace()))
}

#[test]
fn exit_code_follows_the_verdict() {
    for (args, text, verdict, code) in [
        ("", RIGHT, "optimal", 0),
        ("--require-optimal", RIGHT, "optimal", 0),
        ("", LONGER, "solved", 0),
        ("--require-optimal", LONGER, "solved", 1),
        ("--disks 3", RIGHT, "incomplete", 1),
        ("", WRONG, "illegal", 1),
        ("", "hello", "unreadable", 2),
    ] {
        let run = hanoi_with(&format!("check {args}"), text);
        assert!(run.code == code && run.out.starts_with(verdict), "{args}: {run:?}");
    }
}

#[test]
fn best_known_length_passes_require_optimal() {
    let run = hanoi_with("check --require-optimal", stdout("solve 20 --pegs 5"));
    assert!(run.code == 0 && run.out.starts_with("solved"), "{run:?}");
}

#[test]
fn every_format_of_solve_is_read_back_as_optimal() {
    let puzzles = [
        ("1", ""),
        ("2", ""),
        ("5 --from 3 --to 2", ""),
        ("9 --pegs 5", ""),
        ("3 --rules cyclic", "--rules cyclic"),
        ("--start ACBA --goal BBCA", "--start ACBA --goal BBCA"),
    ];
    for format in ["sentence", "arrow", "letters", "judge", "triples", "jsonl", "csv", "pddl"] {
        for (puzzle, told) in puzzles {
            for number in ["", "--number"] {
                let solve = hanoi(&format!("solve {puzzle} --format {format} {number}"));
                if solve.code == 0 || number.is_empty() {
                    let run = hanoi_with(&format!("check {told}"), solve.out.as_str());
                    assert!(run.out.starts_with("optimal"), "{}{run:?}", solve.out);
                }
            }
        }
    }
}

#[test]
fn long_output_of_solve_is_read_from_a_pipe() {
    for format in ["sentence", "arrow", "letters", "triples", "pddl", "csv --number"] {
        let report =
            &reports(&hanoi_with("check --json", stdout(&format!("solve 16 --format {format}"))))
                [0];
        assert!(report["verdict"] == "optimal" && report["moves"] == 65_535, "{format}: {report}");
    }
}

#[test]
fn all_judges_each_list_and_exits_with_the_worst() {
    let text = format!("{WRONG}\nOnce more:\n{RIGHT}");
    let one = hanoi_with("check", text.as_str());
    assert!(one.code == 0 && one.out.contains("2 lists"), "{one:?}");
    let all = hanoi_with("check --all --json", text);
    let verdicts: Vec<Value> =
        reports(&all).iter().map(|report| report["verdict"].clone()).collect();
    assert_eq!((all.code, verdicts), (1, vec!["illegal".into(), "optimal".into()]));
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let files = [
        ("in/b.txt", WRONG),
        ("in/a/deep.txt", RIGHT),
        ("in/c.bin", "\0\0\0\0\u{1}"),
        ("in/.hidden", WRONG),
        ("z.txt", LONGER),
    ];
    let run = among(&files, "check in missing.txt z.txt --json");
    let verdicts: Vec<Value> =
        reports(&run).iter().map(|report| report["verdict"].clone()).collect();
    assert_eq!(verdicts, ["optimal", "illegal", "unreadable", "unreadable", "solved"]);
    assert_eq!((run.code, &reports(&run)[4]["file"]), (2, &"z.txt".into()));
    let table = among(&files[..2], "check in");
    assert!(table.code == 1 && table.out.contains("1 optimal, 1 illegal"), "{table:?}");
}

#[test]
fn gradebook_has_a_row_for_each_file_and_no_formulas() {
    let run = among(&[("=1+1.txt", LONGER), ("b,c.txt", WRONG)], "check =1+1.txt b,c.txt --csv");
    let mut reader = csv::Reader::from_reader(run.out.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> =
        reader.deserialize().map(Result::unwrap).collect();
    assert_eq!([&rows[0]["file"], &rows[0]["score"]], ["'=1+1.txt", "0.75"]);
    assert_eq!(
        [&rows[1]["file"], &rows[1]["illegal_move"], &rows[1]["reason"]],
        ["b,c.txt", "2", "larger_on_smaller"]
    );
}

#[test]
fn missing_file_and_empty_folder_are_named() {
    for (args, cause) in [
        ("check nothing.txt", "there is no file nothing.txt"),
        ("check 3", "--disks"),
        ("check .", "has no files"),
    ] {
        let run = among(&[], args);
        assert!(run.code == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    for (args, cause) in
        [("--template {from}", "{to}"), ("--disks -1", "-1"), ("--names a,a,b", "a")]
    {
        let run = hanoi_with(&format!("check {args}"), RIGHT);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn quoted_line_sends_no_control_codes() {
    let run = hanoi_with("check", "A -> B\nA -> B \u{1b}[2J\u{7}\n");
    assert!(
        run.out.contains("Line 2: A -> B") && !run.out.contains(['\u{1b}', '\u{7}']),
        "{run:?}"
    );
}

#[test]
fn explanation_quotes_lines_as_text_and_is_a_field_in_json() {
    let text = format!("\u{1b}]0;title\u{7}Hello\n{RIGHT}");
    let run = hanoi_with("check --explain", text.clone());
    assert!(run.code == 0 && !run.out.contains(['\u{1b}', '\u{7}']), "{run:?}");
    assert!(
        run.out
            .lines()
            .nth(1)
            .is_some_and(|line| line.contains("move") && line.ends_with("A -> B"))
    );
    let report = reports(&hanoi_with("check --explain --json", text)).remove(0);
    let kinds: Vec<_> =
        report["lines"].as_array().unwrap().iter().map(|line| &line["kind"]).collect();
    assert_eq!(kinds, ["prose", "move", "move", "move"]);
}

#[test]
fn bom_leads_the_same_csv_only_on_request() {
    let csv = |flags: &str| hanoi_with(&format!("check --csv {flags}"), "A -> C").out;
    assert!(csv("").starts_with("file,verdict,moves,"));
    assert_eq!(csv("--bom"), format!("\u{feff}{}", csv("")));
    assert_eq!(hanoi_with("check --bom", "A -> C").code, 2);
}

#[test]
fn to_last_and_to_any_set_the_goal() {
    let code = |args| hanoi_with(args, "A -> B").code;
    assert_eq!([code("check --to last"), code("check --to any --names A,B,C")], [1, 0]);
    assert_eq!(hanoi_with("solve 1 --to last --format arrow", "").out, "1 -> 3\n");
    let refused = hanoi_with("solve 1 --to any", "");
    assert!(refused.code == 2 && refused.err.contains("only to judge a list"), "{refused:?}");
}

#[test]
fn strict_alone_takes_the_judge_format_and_nothing_else() {
    for puzzle in ["1", "12", "5 --pegs 4", "3 --names left,mid,right", "3 --names 0,1,2"] {
        let list = hanoi_with(&format!("solve {puzzle} --format judge"), "").out;
        let run = hanoi_with("check --strict", list.as_str());
        assert!(run.code == 0 && run.out.starts_with("optimal"), "{puzzle}: {run:?}");
        assert_eq!(hanoi_with("check --strict", format!("{list}Done.\n")).code, 2, "{puzzle}");
    }
    assert_eq!(hanoi_with("check --strict --disks 0", "0\n").code, 0);
    let other = hanoi_with("check --strict", "A->C\n");
    assert!(other.code == 2 && other.out.contains("--template"), "{other:?}");
}
