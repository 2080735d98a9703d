//! Real faulty programs, run by `hanoi mark`, and the bugs that it names for them.
#![allow(clippy::print_stderr, reason = "the docs take their figure from this test's output")]

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{command, finish};

const PROGRAMS: &str = include_str!("faulty_programs.txt");
/// The label of a fault that has no name.
const OTHER: &str = "other";

struct Program {
    file: &'static str,
    bugs: Vec<&'static str>,
    source: &'static str,
}

fn programs() -> impl Iterator<Item = Program> {
    PROGRAMS.split("\n=== ").skip(1).map(|entry| {
        let (heading, source) = entry.split_once('\n').unwrap();
        let (file, bugs) = heading.split_once(": ").unwrap();
        Program { file, bugs: bugs.split_whitespace().collect(), source }
    })
}

fn can_run(file: &str) -> bool {
    let tool = match file.rsplit('.').next().unwrap() {
        "py" => "python3",
        "js" => "node",
        "c" => "cc",
        "cpp" => "c++",
        "java" => "javac",
        _ => "rustc",
    };
    let found = Command::new(tool).arg("--version").output().is_ok_and(|run| run.status.success());
    if !found {
        eprintln!("skipped {file}: there is no {tool}");
    }
    found
}

/// Each program that can be run here, with the names in its diagnosis.
fn diagnoses() -> Vec<(Program, Vec<String>)> {
    let folder = tempfile::tempdir().unwrap();
    let programs: Vec<Program> = programs().filter(|program| can_run(program.file)).collect();
    for program in &programs {
        std::fs::write(folder.path().join(program.file), format!("{}\n", program.source)).unwrap();
    }
    let flags = ["--json", "--disks", "1..6", "--timeout", "30"];
    let run = finish(command().arg("mark").arg(folder.path()).args(flags));
    assert_eq!(run.code, 1, "{}", run.err);
    let marks: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let with_names = |program: Program| {
        let is_its =
            |mark: &&Value| Path::new(mark["file"].as_str().unwrap()).ends_with(program.file);
        let mark = marks.iter().find(is_its).unwrap();
        let bugs = mark["diagnosis"].as_array().unwrap();
        let names = bugs.iter().map(|bug| bug["bug"].as_str().unwrap().to_owned()).collect();
        (program, names)
    };
    programs.into_iter().map(with_names).collect()
}

#[test]
fn nine_in_ten_programs_get_their_bugs_named_and_none_only_a_wrong_one() {
    let (mut named, mut missed, mut misled) = (0, Vec::new(), Vec::new());
    for (program, names) in diagnoses() {
        let is_named = |bug: &&str| names.iter().any(|name| name == bug);
        let line = format!("{}: {names:?}, not {:?}", program.file, program.bugs);
        if program.bugs.iter().all(is_named) {
            named += 1;
        } else if !names.is_empty() && !program.bugs.iter().any(is_named) {
            misled.push(line);
        } else if program.bugs != [OTHER] {
            missed.push(line);
        }
    }
    eprintln!("{named} named; missed: {missed:#?}");
    assert!(misled.is_empty(), "{misled:#?}");
    assert!(named > 0 && named >= 9 * missed.len(), "{named} named, but not {missed:#?}");
}
