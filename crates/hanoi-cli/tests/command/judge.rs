//! `hanoi judge`, by each protocol.

use std::fs;

use tempfile::TempDir;

use crate::support::{Run, command, finish};

const RIGHT: &str = "3\n1 2\n1 3\n2 3\n";
const WRONG: &str = "3\n1 3\n1 2\n3 2\n";
const MALFORMED: &str = "3\n1 2\n1 3\n2 3\n<é&>\n";

/// A folder with the files `in`, `out` and `ans` of a test with two disks, and `feedback/`.
struct Test(TempDir);

impl Test {
    fn new(output: &str, answer: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("in", "2\n"), ("out", output), ("ans", answer)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        fs::create_dir(folder.path().join("feedback")).unwrap();
        Self(folder)
    }

    /// Runs `hanoi judge`, with the output on standard input too.
    fn run(&self, args: &str) -> Run {
        let mut command = command();
        command.current_dir(&self.0).arg("judge").args(args.split_whitespace());
        finish(command.write_stdin(self.read("out")))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn testlib_has_a_code_a_lead_and_an_outcome_for_each_verdict() {
    for (output, answer, code, lead, outcome) in [
        (RIGHT, RIGHT, 0, "ok ", "accepted"),
        (WRONG, RIGHT, 1, "wrong answer ", "wrong-answer"),
        (MALFORMED, RIGHT, 2, "wrong output format ", "presentation-error"),
        (RIGHT, WRONG, 3, "FAIL ", "fail"),
    ] {
        let test = Test::new(output, answer);
        let run = test.run("testlib in out ans");
        assert!(run.code == code && run.out.is_empty() && run.err.starts_with(lead), "{run:?}");
        assert_eq!(test.run("testlib in out ans report").code, code);
        assert_eq!(format!("{lead}{}\n", test.read("report")), run.err);
        assert_eq!(test.run("testlib in out ans report -APPES").code, code);
        assert!(test.read("report").contains(&format!("<result outcome = \"{outcome}\">")));
    }
}

#[test]
fn the_xml_report_keeps_the_output_as_text() {
    let test = Test::new(MALFORMED, "");
    test.run("testlib in out ans report -appes");
    assert_eq!(
        test.read("report"),
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"presentation-error\">\
         There is more after the last move: &quot;&lt;&#233;&amp;&gt;&quot;.</result>\n"
    );
}

#[test]
fn options_may_stand_anywhere_among_the_files() {
    let test = Test::new("A>C A>B C>B", "");
    let options = "--names A,B,C --to B --template {from}>{to} --no-count";
    for args in [
        "@ in out ans",
        "in out ans report @",
        "in out ans report -appes @ --testset tests --group 1",
    ] {
        assert_eq!(test.run(&format!("testlib {}", args.replace('@', options))).code, 0, "{args}");
    }
    assert_eq!(test.run(&format!("kattis in ans feedback/ {options}")).code, 42);
    let longer = Test::new("4 1 3 3 2 1 3 2 3", RIGHT);
    assert_eq!(longer.run("testlib in out ans").code, 1);
    assert_eq!(longer.run("testlib in out ans --allow-longer").code, 0);
}

#[test]
fn only_a_missing_output_is_the_contestants_fault() {
    let test = Test::new(RIGHT, RIGHT);
    assert_eq!(test.run("testlib in none ans").code, 2);
    for args in [
        "",
        "testlib",
        "testlib in out",
        "testlib in out ans report extra",
        "testlib in out ans --pegs many",
        "testlib in out ans --pegs 2",
        "testlib in out ans --unknown",
        "testlib none out ans",
        "testlib none none ans",
        "testlib in out none",
        "testlib in feedback ans",
        "testlib in out ans none/report",
        "other in out ans",
        "kattis in ans",
        "kattis none ans feedback/",
        "kattis in ans none/",
        "kattis in ans feedback/ pegs 4",
    ] {
        let run = test.run(args);
        assert!(run.code == 3 && run.out.is_empty() && !run.err.is_empty(), "{args}: {run:?}");
    }
}

#[test]
fn kattis_exits_with_42_or_43_and_leaves_a_message() {
    for (output, answer, code, words) in [
        (RIGHT, "", 42, "fewest possible"),
        (WRONG, RIGHT, 43, "not on peg 3"),
        (MALFORMED, RIGHT, 43, "more after"),
        ("", RIGHT, 43, "empty"),
        (RIGHT, WRONG, 3, "jury's answer"),
    ] {
        for rest in ["feedback/", "feedback", "feedback/ case_sensitive float_tolerance 1e-6"] {
            let test = Test::new(output, answer);
            let run = test.run(&format!("kattis in ans {rest}"));
            assert!(run.code == code && run.out.is_empty(), "{run:?}");
            assert!(test.read("feedback/judgemessage.txt").contains(words));
        }
    }
}

#[test]
fn closed_pipes_change_no_verdict() {
    let test = Test::new(WRONG, RIGHT);
    for (args, code) in
        [("testlib in out ans", 1), ("testlib in", 3), ("kattis in ans feedback/", 43)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(crate::support::BINARY);
        command.current_dir(&test.0).arg("judge").args(args.split(' '));
        command.stdin(fs::File::open(test.0.path().join("out")).unwrap());
        let status = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(code), "{args}");
    }
}

/// The scripts in docs/judging.md are run as a judge would run them.
#[cfg(unix)]
#[test]
fn the_documented_scripts_work() {
    let docs = include_str!("../../../../docs/judging.md");
    let scripts = docs.split("```sh\n").filter(|block| block.starts_with("#!/bin/sh"));
    let scripts: Vec<_> = scripts.map(|block| block.split("```").next().unwrap()).collect();
    let calls = [("in out ans report -appes", [0, 1]), ("in ans feedback/", [42, 43])];
    assert_eq!(scripts.len(), calls.len());
    for (script, (args, codes)) in scripts.into_iter().zip(calls) {
        for (output, code) in [RIGHT, WRONG].into_iter().zip(codes) {
            let test = Test::new(output, RIGHT);
            let folder = test.0.path().join("checker");
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join("run"), script).unwrap();
            std::os::unix::fs::symlink(crate::support::BINARY, folder.join("hanoi")).unwrap();
            let mut shell = assert_cmd::Command::new("sh");
            shell.current_dir(&test.0).arg("checker/run").args(args.split(' '));
            assert_eq!(finish(shell.write_stdin(output)).code, code, "{script}");
        }
    }
}
