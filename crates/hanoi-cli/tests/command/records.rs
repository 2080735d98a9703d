//! The files and the shapes of reply that `grade` reads.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

const RIGHT: &str = "1 -> 2\n1 -> 3\n2 -> 3";
const HALF: &str = "1 -> 2\n1 -> 3";

/// The rows of `grade --json`, and standard error.
fn grade_file(path: &Path, flags: &[&str]) -> (Vec<Value>, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hanoi"));
    let output = command.args(["grade", "--json"]).arg(path).args(flags).output().unwrap();
    let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (rows.map(Result::unwrap).collect(), String::from_utf8(output.stderr).unwrap())
}

fn grade_bytes(name: &str, bytes: impl AsRef<[u8]>, flags: &[&str]) -> (Vec<Value>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    grade_file(&folder.path().join(name), &[&["--disks", "2"], flags].concat())
}

fn grade(records: &[Value], flags: &[&str]) -> (Vec<Value>, String) {
    grade_bytes("a.jsonl", records.iter().map(|it| format!("{it}\n")).collect::<String>(), flags)
}

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// Bodies that ran out of tokens after 9, with a right draft in their reasoning.
fn bodies(text: &str) -> Vec<Value> {
    vec![
        json!({"choices": [{"finish_reason": "length", "message": {"role": "assistant",
            "content": text, "reasoning_content": RIGHT}}], "usage": {"completion_tokens": 9}}),
        json!({"output": [{"type": "reasoning", "content": [{"type": "reasoning_text", "text": RIGHT}]},
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}],
            "incomplete_details": {"reason": "max_output_tokens"}, "usage": {"output_tokens": 9}}),
        json!({"role": "assistant", "content": [{"type": "thinking", "thinking": RIGHT},
            {"type": "text", "text": text}], "stop_reason": "max_tokens", "usage": {"output_tokens": 9}}),
        json!({"candidates": [{"finishReason": "MAX_TOKENS", "content": {"role": "model",
            "parts": [{"text": text}, {"text": RIGHT, "thought": true}]}}],
            "usageMetadata": {"candidatesTokenCount": 4, "thoughtsTokenCount": 5}}),
        json!({"response": text, "thinking": RIGHT, "done_reason": "length", "eval_count": 9}),
    ]
}

#[test]
fn a_body_gives_its_text_and_tokens_and_never_its_reasoning() {
    for (text, outcome, moves) in
        [(RIGHT, "optimal", 3), (HALF, "cut_short", 2), ("", "cut_short", 0)]
    {
        let places = |body| [json!({"answer": body}), json!({"response": {"body": body}}), body];
        let records: Vec<_> = bodies(text).into_iter().flat_map(places).collect();
        let (rows, _) = grade(&records, &[]);
        assert_eq!(rows.len(), 15);
        for (row, record) in rows.iter().zip(&records) {
            let found = json!([row["outcome"], row["moves"], row["tokens"]]);
            assert_eq!(found, json!([outcome, moves, 9]), "{record}");
        }
    }
}

#[test]
fn lists_of_parts_lines_moves_and_messages_are_answers() {
    let answers = [
        json!([{"type": "text", "text": HALF}, {"type": "text", "text": "2 -> 3"}]),
        json!(["1 -> 2", "1 -> 3", "2 -> 3"]),
        json!({"moves": [[1, 1, 2], [2, 1, 3], [1, 2, 3]]}),
        json!([{"from": 1, "to": 2}, {"from": 1, "to": 3}, {"from": 2, "to": 3}]),
        json!([{"role": "user", "content": HALF}, {"role": "assistant", "content": RIGHT}]),
    ];
    let (rows, _) = grade(&answers.map(|answer| json!({"answer": answer})), &[]);
    assert_eq!(column(&rows, "outcome"), json!(vec!["optimal"; 5]));
}

#[test]
fn what_is_not_one_reply_is_a_problem() {
    for (record, cause) in [
        (json!({"answer": {"draft": RIGHT}}), "unknown shape"),
        (json!({"answer": [{"role": "user", "content": RIGHT}]}), "from 'user'"),
        (json!({"choices": [{"text": RIGHT}, {"text": HALF}]}), "2 replies"),
        (json!({"response": RIGHT, "output": HALF}), "both"),
        (json!({"response": null, "error": {"message": "busy"}}), "failed: 'busy'"),
    ] {
        let (rows, said) = grade(&[record], &[]);
        assert_eq!(rows[0]["outcome"], "no_answer");
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_reference_solution_never_stands_in_for_the_reply() {
    let metadata = json!({"num_disks": 2, "num_pegs": 3, "start_peg": 1, "target_peg": 3});
    let records = [json!("I give up"), json!(null), json!({"odd": 1})]
        .map(|response| json!({"metadata": metadata, "answer": RIGHT, "response": response}));
    assert_eq!(column(&grade(&records, &[]).0, "score"), json!([0.0, 0.0, 0.0]));
    assert_eq!(grade(&records, &["--answer-field", "answer"]).0[0]["score"], 1.0);
}

#[test]
fn a_note_beside_an_answer_is_no_reply() {
    let record = json!({"answer": RIGHT, "result": "pass", "message": "ok", "response": 200});
    assert_eq!(grade(&[record], &[]).0[0]["score"], 1.0);
}

#[test]
fn reasoning_that_the_prompt_opened_is_warned_of_or_dropped() {
    let records = [
        json!({"answer": format!("Hm.</think>\n{RIGHT}")}),
        json!({"answer": RIGHT, "finish_reason": "length"}),
    ];
    assert!(grade(&records, &[]).1.contains("--starts-in-reasoning"));
    let (rows, said) = grade(&records, &["--starts-in-reasoning"]);
    assert_eq!(column(&rows, "outcome"), json!(["optimal", "cut_short"]));
    assert!(!said.contains("Warning"), "{said}");
}

#[test]
fn answers_that_all_fail_at_once_get_a_warning() {
    let said = |answer| grade(&vec![json!({"answer": answer}); 5], &[]).1;
    assert!(
        said("Move disk 2 from peg 1 to peg 3").contains("5 of 5 answers are illegal at move 1")
    );
    assert!(!said(HALF).contains("Warning"));
}

#[test]
fn harnesses_give_their_ids_without_options() {
    let records = [
        json!({"id": "batch_1", "custom_id": "a", "response": {"body": bodies(RIGHT)[0]}}),
        json!({"custom_id": "b", "result": {"type": "succeeded", "message": bodies(RIGHT)[2]}}),
        json!({"doc_id": 0, "doc": {"id": "c", "disks": 1}, "filtered_resps": ["Move disk 1 from peg 1 to peg 3"]}),
    ];
    let (rows, _) = grade(&records, &[]);
    assert_eq!(column(&rows, "id"), json!(["a", "b", "c"]));
    assert_eq!(column(&rows, "score"), json!([1.0, 1.0, 1.0]));
    let log = json!({"eval": {}, "samples": [{"id": "d", "output": bodies(RIGHT)[0]}]});
    assert_eq!(grade_bytes("log.json", format!("{log:#}"), &[]).0[0]["id"], "d");
}

#[test]
fn compressed_tables_and_folders_hold_records() {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    write!(packed, "task;disks;Answer\r\n \r\na;2.0;\"{RIGHT}\"\r\n").unwrap();
    let (rows, _) = grade_bytes("a.csv.gz", packed.finish().unwrap(), &["--id-field", "task"]);
    assert_eq!(json!([rows[0]["id"], rows[0]["score"]]), json!(["a", 1.0]));

    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a.1.txt", RIGHT), ("b.pddl.soln", HALF), ("b.pddl", "(define)")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (rows, _) = grade_file(folder.path(), &["--disks", "2"]);
    assert_eq!(column(&rows, "id"), json!(["a.1", "b"]));
    assert_eq!(column(&rows, "outcome"), json!(["optimal", "unfinished"]));
}

#[test]
fn a_template_states_the_order_of_the_pegs() {
    let records = [json!({"answer": "2 ~ 1\n3 ~ 1\n3 ~ 2"})];
    assert_eq!(grade(&records, &["--template", "{to} ~ {from}"]).0[0]["score"], 1.0);
}
