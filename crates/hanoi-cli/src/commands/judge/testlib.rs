//! The protocol of a checker that is written with testlib.h.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use hanoikit::judge::Verdict;

use super::{Judged, ProblemOptions, failed, write_report};
use crate::exit::Exit;
use crate::terminal;

/// Act as a testlib checker: 0 accepted, 1 wrong answer, 2 presentation error, 3 checker failure
///
/// The verdict and its reason go to standard error, and the reason to REPORT.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The test, which holds the number of disks
    input: PathBuf,

    /// What the contestant's program printed
    output: PathBuf,

    /// The jury's answer: a whole solution, its count alone, or an empty file
    answer: PathBuf,

    /// A file to write the reason to
    report: Option<PathBuf>,

    /// Write REPORT as XML
    #[arg(value_name = "-appes", allow_hyphen_values = true, value_parser = appes)]
    appes: Option<()>,

    /// Ignored; a judge may pass it to any checker
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,

    /// Ignored likewise
    #[arg(long, value_name = "NAME")]
    group: Option<String>,

    #[command(flatten)]
    problem: ProblemOptions,
}

fn appes(text: &str) -> Result<(), &'static str> {
    text.eq_ignore_ascii_case("-appes").then_some(()).ok_or("only -appes may follow the report")
}

/// The exit code, the words that lead the message, and the outcome in XML.
fn terms(verdict: Verdict) -> (Exit, &'static str, &'static str) {
    match verdict {
        Verdict::Accepted => (Exit::Yes, "ok", "accepted"),
        Verdict::WrongAnswer => (Exit::No, "wrong answer", "wrong-answer"),
        Verdict::PresentationError => {
            (Exit::Unanswered, "wrong output format", "presentation-error")
        }
        Verdict::Failed => (Exit::CheckerFailed, "FAIL", "fail"),
    }
}

pub(super) fn run(args: &Args) -> Exit {
    let judged = judge(args);
    let written = args.report.as_ref().map_or(Ok(()), |path| match args.appes {
        Some(()) => write_report(path, &xml(&judged)),
        None => write_report(path, &judged.1),
    });
    let (verdict, message) = written.err().unwrap_or(judged);
    let (exit, lead, _) = terms(verdict);
    terminal::tell(format_args!("{lead} {message}"));
    exit
}

fn judge(args: &Args) -> Judged {
    let Args { input, output, answer, problem, .. } = args;
    let error = match File::open(output) {
        Ok(output) => return problem.judge(input, output, answer),
        Err(error) => error,
    };
    let (_, message) = failed("open the output", output, &error);
    // A program that was to write a file and wrote none is at fault, unless the test is too.
    match problem.judge(input, io::empty(), answer) {
        failure @ (Verdict::Failed, _) => failure,
        _ if error.kind() == io::ErrorKind::NotFound => (Verdict::PresentationError, message),
        _ => (Verdict::Failed, message),
    }
}

/// The report in ASCII alone, which is right in the encoding that testlib declares.
fn xml((verdict, message): &Judged) -> String {
    let escaped = |letter: char| match letter {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        ' '..='~' => letter.to_string(),
        // XML has no way to write these.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => "?".into(),
        _ => format!("&#{};", u32::from(letter)),
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
        terms(*verdict).2,
        message.chars().map(escaped).collect::<String>()
    )
}
