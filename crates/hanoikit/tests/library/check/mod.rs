//! Tests of `check`.

mod answers;
mod boards;
mod diagnosis;
mod dialects;
mod explain;
mod inputs;
mod invariants;
mod last_peg;
mod long;
mod numberings;
mod programs;
mod prompts;
mod properties;
mod referee;
mod replies;
mod reports;

use hanoikit::check::{Checker, Report};

use crate::support::setup;

/// The report on `text` under these flags of the command; a bare number is `--disks`.
fn check(flags: &str, text: &str) -> Report {
    Checker::new(&setup(flags)).unwrap().check(text)
}

/// A report in brief: `optimal 7`, `illegal 3`, `cut 5` or `unreadable`.
fn brief(report: &Report) -> String {
    match (&report.illegal, &report.error) {
        (Some(illegal), _) => format!("illegal {}", illegal.number),
        (_, Some(_)) => "unreadable".into(),
        _ if report.truncated => format!("cut {}", report.moves),
        _ => format!("{} {}", report.verdict, report.moves),
    }
}

/// Checks each text under its flags, and fails with all whose brief report is not the one given.
#[track_caller]
fn expect<T: AsRef<str>>(cases: impl IntoIterator<Item = (&'static str, T, &'static str)>) {
    let wrong = cases.into_iter().filter_map(|(flags, text, expected)| {
        let (report, text) = (check(flags, text.as_ref()), text.as_ref());
        (brief(&report) != expected)
            .then(|| format!("--- {flags}: not {expected}\n{text}\n=> {report}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

/// The solution for `disks` from the first of `names` to the last, a line to each move. In `shape`,
/// `<n>` is the move's number, `<d>` its disk as `disk` writes it, and `<f>` and `<t>` its pegs.
fn written(shape: &str, disks: u32, names: [&str; 3], disk: fn(u32) -> String) -> String {
    let line = |(number, (moved, from, to)): (usize, referee::Step)| {
        let shape = shape.replace("<n>", &number.to_string()).replace("<d>", &disk(moved));
        shape.replace("<f>", names[from]).replace("<t>", names[to]) + "\n"
    };
    (1..).zip(referee::solution(disks, 0, 2)).map(line).collect()
}

fn number(disk: u32) -> String {
    disk.to_string()
}

fn letter(disk: u32) -> String {
    char::from(b'@' + disk as u8).into()
}

const ABC: [&str; 3] = ["A", "B", "C"];
const SIDES: [&str; 3] = ["left", "middle", "right"];
