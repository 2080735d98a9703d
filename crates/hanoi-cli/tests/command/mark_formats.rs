//! `mark --junit` and `mark --gradescope`, read back by other parsers.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use roxmltree::{Document, Node};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, finish};

const RIGHT: &str =
    r"read n; case $n in 1) echo 'A -> C';; 2) printf 'A -> B\nA -> C\nB -> C\n';; esac";
const ONE_MOVE: &str = "echo 'A -> C'";
const UNCLEAR: &str = r"printf 'A -> B\nA -> C or B\nB -> C\n'";
/// Markup, the end of a CDATA section, control codes, a byte that is not UTF-8, and U+FFFF.
const ODD_TEXT: &str = r"printf '<b>&amp; ]]> \033[2J \001 \377 \357\277\277\n' >&2; exit 3";

/// A folder with a class of shell scripts in it.
fn class(programs: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (name, body) in programs {
        let path = folder.path().join("class").join(name);
        fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn mark(folder: &TempDir, args: &str) -> Run {
    let fixed = ["mark", "--disks", "1..2", "--timeout", "60"];
    finish(command().current_dir(folder).args(fixed).args(args.split_whitespace()))
}

fn read(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn children<'a>(node: Node<'a, 'a>, name: &str) -> Vec<Node<'a, 'a>> {
    node.children().filter(|child| child.has_tag_name(name)).collect()
}

fn totals<'a>(node: Node<'a, 'a>) -> [&'a str; 3] {
    ["tests", "failures", "errors"].map(|name| node.attribute(name).unwrap())
}

fn gradescope(body: &str) -> (i32, Value) {
    let folder = class(&[("ada", body)]);
    let run = mark(&folder, "class/ada --gradescope results.json");
    (run.code, serde_json::from_str(&read(&folder, "results.json")).unwrap())
}

#[test]
fn junit_has_failures_for_wrong_sizes_and_errors_for_unreadable_ones() {
    let folder = class(&[("ada", RIGHT), ("ben", ONE_MOVE), ("cy", UNCLEAR)]);
    // The second run must not take the first one's file for a student's.
    for _ in 0..2 {
        assert_eq!(mark(&folder, "class --junit class/marks.xml").code, 1);
    }
    let text = read(&folder, "class/marks.xml");
    let document = Document::parse(&text).unwrap();
    assert_eq!(totals(document.root_element()), ["6", "1", "2"]);
    let suites = children(document.root_element(), "testsuite");
    let seen = suites.iter().map(|suite| (suite.attribute("name").unwrap(), totals(*suite)));
    assert_eq!(
        Vec::from_iter(seen),
        [("ada", ["2", "0", "0"]), ("ben", ["2", "1", "0"]), ("cy", ["2", "0", "2"])]
    );
    let (ben, cy) = (children(suites[1], "testcase"), children(suites[2], "testcase"));
    assert!(!ben[0].has_children());
    assert_eq!(ben[1].attribute("name"), Some("2 disks"));
    assert_eq!(children(ben[1], "failure")[0].attribute("type"), Some("wrong"));
    let message = children(cy[1], "error")[0].attribute("message").unwrap();
    assert!(message.starts_with("A person should look."), "{message}");
}

#[test]
fn a_students_text_stays_text_in_junit() {
    let folder = class(&[("Zoë \"<&'\u{1}\n", ODD_TEXT)]);
    assert_eq!(mark(&folder, "class --junit marks.xml").code, 1);
    let text = read(&folder, "marks.xml");
    let document = Document::parse(&text).unwrap();
    let find = |name| document.descendants().find(|node| node.has_tag_name(name)).unwrap();
    assert_eq!(find("testsuite").attribute("name"), Some(r#"Zoë "<&'\u{1}\n"#));
    let shown = find("failure").text().unwrap();
    assert!(shown.contains("<b>&amp; ]]> \\u{1b}[2J \\u{1} \u{fffd} \\u{ffff}"), "{shown}");
}

#[test]
fn gradescope_gives_a_point_for_each_size_that_passes() {
    for (body, code, scores) in [(RIGHT, 0, [1, 1]), (ONE_MOVE, 1, [1, 0]), (ODD_TEXT, 1, [0, 0])] {
        let (exit, results) = gradescope(body);
        assert_eq!((exit, &results["score"]), (code, &json!(scores[0] + scores[1])));
        assert_eq!(results["output_format"], "text");
        for (index, score) in scores.into_iter().enumerate() {
            let test = &results["tests"][index];
            assert_eq!((&test["score"], &test["max_score"]), (&json!(score), &json!(1)));
            assert_eq!(test["status"], ["failed", "passed"][score]);
            assert!(!test["output"].as_str().unwrap().contains('\u{1b}'));
        }
    }
}

#[test]
fn gradescope_leaves_an_unreadable_size_without_a_score() {
    let (_, results) = gradescope(UNCLEAR);
    assert!(results["output"].as_str().unwrap().starts_with("This score is provisional."));
    assert_eq!(results["extra_data"]["needs_review"], true);
    assert_eq!(results["tests"][1]["name"], "2 disks: not judged, a person should look");
    assert_eq!(results["tests"][1].get("score"), None);
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_anything_runs() {
    let folder = class(&[("ben", RIGHT)]);
    let witness = folder.path().join("ran");
    let ada = format!("#!/bin/sh\n: > '{}'\n", witness.display());
    fs::write(folder.path().join("class/ada"), ada).unwrap();
    fs::set_permissions(folder.path().join("class/ada"), fs::Permissions::from_mode(0o755))
        .unwrap();
    for (args, cause) in [
        ("class --gradescope results.json", "for one submission, but there are 2"),
        ("class/ada --gradescope missing/results.json", "cannot write missing/results.json"),
        ("class --junit class/ben/marks.xml", "cannot write"),
        ("class --junit class", "it is a folder"),
        ("class --junit new/", "it is a folder"),
        ("class --junit -", "standard output"),
        ("class/ada --junit both --gradescope ./both", "the same file"),
        ("--junit class/ben class/ada", "not a file of results"),
    ] {
        let run = mark(&folder, args);
        assert!(run.code == 2 && run.err.contains(cause), "{args}: {run:?}");
        assert!(!witness.exists(), "{args}");
    }
    assert!(read(&folder, "class/ben").contains(RIGHT));
    mark(&folder, "class/ada --junit marks.xml");
    assert!(witness.exists());
}

#[test]
fn a_missing_compiler_leaves_no_file_of_results() {
    let folder = class(&[]);
    fs::write(folder.path().join("ada.c"), "int main(void) { return 0; }").unwrap();
    let args = ["mark", "ada.c", "--junit", "marks.xml", "--gradescope", "results.json"];
    let mut without_tools = command();
    without_tools.current_dir(&folder).env("PATH", folder.path()).env_remove("CC");
    assert_eq!(finish(without_tools.args(args)).code, 2);
    assert!(["marks.xml", "results.json"].iter().all(|name| !folder.path().join(name).exists()));
}
