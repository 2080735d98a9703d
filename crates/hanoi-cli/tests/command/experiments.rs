//! `hanoi grade` with `--csv`, `--keep` and `--compare`.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::hanoi_with;

fn answers() -> String {
    let right = "Move disk 1 from peg 1 to peg 3";
    let wrong = "Move disk 1 from peg 2 to peg 3";
    let first =
        json!({"id": "=t", "disks": 1, "model": "Zoë, \"2\"", "answer": right, "score": -0.5});
    let second = json!({"id": "=t", "disks": 1, "model": "b", "answer": wrong, "run": {"seed": 7}});
    format!("{first}\n{second}\n")
}

#[test]
fn csv_has_a_row_for_each_answer_with_the_kept_fields() {
    let run = hanoi_with(
        "grade --csv --bom --compare model --keep score,run.seed --keep typo",
        answers(),
    );
    let text = run.out.strip_prefix('\u{feff}').unwrap();
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let column = |name: &str| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>();
    assert_eq!(column("id"), ["'=t", "'=t"]);
    assert_eq!(column("model"), ["Zoë, \"2\"", "b"]);
    assert_eq!(column("outcome"), ["optimal", "illegal"]);
    assert_eq!(column("solved"), ["1", "0"]);
    assert_eq!(column("first_illegal"), ["", "1"]);
    assert_eq!(column("score"), ["1.0", "0.0"]);
    assert_eq!(column("kept_score"), ["-0.5", ""]);
    assert_eq!(column("run.seed"), ["", "7"]);
    assert!(run.err.contains("paired by task") && run.err.contains("'typo'"), "{}", run.err);
    assert!(run.code == 0 && !run.err.contains("run.seed"), "{run:?}");
}

#[test]
fn a_comparison_leaves_json_with_one_object_for_each_answer() {
    let run = hanoi_with("grade --json --compare model", answers());
    let lines: Vec<Value> = run.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!((lines.len(), &lines[1]["model"]), (2, &json!("b")));
}

#[test]
fn results_that_cannot_be_given_are_refused_with_the_remedy() {
    for (flags, said) in [
        ("--keep model", "Add --csv or --json"),
        ("--csv --json", "cannot be used with"),
        ("--compare modle", "two values of 'modle'"),
        ("--plot-tokens tokens.txt", ".svg"),
        ("--plot-tokens tokens.svg", "no answer's record gives its output tokens"),
    ] {
        let run = hanoi_with(&format!("grade {flags}"), answers());
        assert!(run.code == 2 && run.err.contains(said), "{flags}: {run:?}");
    }
}
