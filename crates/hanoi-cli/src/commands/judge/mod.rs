//! `hanoi judge`
//!
//! Every exit code here is a verdict to the caller. So nothing is written to standard output, and
//! no error becomes a `Failure`, whose 0 for a closed pipe and 2 for the rest would be taken for one.

mod kattis;
mod testlib;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use hanoikit::judge::{Judge, Verdict};
use hanoikit::text::for_terminal;

use crate::exit::Exit;
use crate::options::PuzzleOptions;

/// Check one test for an online judge, by testlib's protocol or Kattis's
///
/// The input holds the number of disks. The output must hold the number of moves, then the moves,
/// and nothing else; any blank space may stand between its words. The jury's answer may be a whole
/// solution, its count alone, or empty.
///
/// The exit codes are the protocol's. In both, 3 means that the checker failed: its arguments, the
/// input or the jury's answer are wrong.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi judge testlib input.txt output.txt answer.txt
  hanoi judge testlib input.txt output.txt answer.txt report.xml -appes
  hanoi judge kattis 1.in 1.ans feedback/ < output.txt
  hanoi judge kattis 1.in 1.ans feedback/ --names A,B,C --template '{from}->{to}' < output.txt")]
pub(crate) struct Args {
    #[command(subcommand)]
    protocol: Protocol,
}

#[derive(clap::Subcommand)]
enum Protocol {
    Testlib(testlib::Args),
    Kattis(kattis::Args),
}

/// What the problem asks for.
#[derive(clap::Args)]
struct ProblemOptions {
    /// The shape of a move, with {from}, {to}, {disk}, {turn}, and {_} for any other value
    /// [default: "{from} {to}"]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    template: Option<String>,

    /// Expect the moves alone, with no count before them
    #[arg(long)]
    no_count: bool,

    /// Accept a solution of any length
    #[arg(long)]
    allow_longer: bool,

    #[command(flatten)]
    puzzle: PuzzleOptions,
}

/// A verdict and its reason.
type Judged = (Verdict, String);

pub(crate) fn run(args: Args) -> Exit {
    match args.protocol {
        Protocol::Testlib(args) => testlib::run(&args),
        Protocol::Kattis(args) => kattis::run(&args),
    }
}

/// Whether a command line that could not be parsed is meant for this subcommand.
pub(crate) fn is_meant(args: &[OsString]) -> bool {
    let mut words = args.iter().skip(1).filter(|arg| !arg.as_encoded_bytes().starts_with(b"-"));
    words.next().is_some_and(|word| word == "judge")
        || args.windows(2).any(|pair| pair[0] == "judge" && pair[1] == "testlib")
}

impl ProblemOptions {
    fn judge(&self, input: &Path, output: impl Read, answer: &Path) -> Judged {
        let mut judge = Judge::new(&self.puzzle.setup(None));
        if let Some(template) = &self.template {
            judge = judge.template(template);
        }
        if self.no_count {
            judge = judge.without_count();
        }
        if self.allow_longer {
            judge = judge.allow_longer();
        }
        let open = |path, what| File::open(path).map_err(|error| failed(what, path, &error));
        match (open(input, "open the input"), open(answer, "open the jury's answer")) {
            (Ok(input), Ok(answer)) => {
                let judgement = judge.judge(input, output, answer);
                (judgement.verdict, judgement.message)
            }
            (Err(failure), _) | (_, Err(failure)) => failure,
        }
    }
}

fn failed(action: &str, path: &Path, error: &std::io::Error) -> Judged {
    let path = path.display().to_string();
    (Verdict::Failed, format!("Cannot {action}, {}: {error}.", for_terminal(&path)))
}

/// Writes the caller's file in place, since a judge may allow no other file in its folder.
fn write_report(path: &Path, text: &str) -> Result<(), Judged> {
    fs::write(path, text).map_err(|error| failed("write the report", path, &error))
}
