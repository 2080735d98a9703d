//! `hanoi explain`

mod counting;
mod graph;
mod tree;

use std::io::Write;

use hanoikit::recursion::{Node, Recursion};
use hanoikit::{Count, Solution};

use crate::exit::{Exit, Failure, Outcome};
use crate::human;
use crate::options::{PuzzleOptions, SolveOptions, parse};
use crate::terminal::{self, Output};

const EXAMPLES: &str = "\
Examples:
  hanoi explain 3
  hanoi explain 10 --pegs 4 --depth 2
  hanoi explain 9 --at 100
  hanoi explain 3 --format dot | dot -Tpng > tree.png
  hanoi explain 4 --method binary";

/// A tree that is not told its depth is folded to about a page.
pub(crate) const PAGE_OF_NODES: usize = 50;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// An indented tree
    Text,
    /// For Graphviz
    Dot,
    /// For Mermaid, as in Markdown slides
    Mermaid,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    /// As calls within calls
    Recursive,
    /// As the smallest disk's round trip
    Iterative,
    /// As the bits of a counter
    Binary,
}

/// Show why the solution is what it is
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many disks; implied by --start
    #[arg(value_name = "N", value_parser = parse::disks, allow_negative_numbers = true)]
    disks: Option<u32>,

    /// Show only D levels below the first call [default: what fits a page]
    #[arg(long, value_name = "D", value_parser = parse::whole::<usize>, allow_negative_numbers = true)]
    depth: Option<usize>,

    /// Show the call stack at move K, or with another --method, that move alone
    #[arg(long, value_name = "K", conflicts_with = "depth", value_parser = parse::count, allow_negative_numbers = true)]
    at: Option<Count>,

    /// How to write the tree
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// How to see the moves
    #[arg(long, default_value = "recursive", ignore_case = true)]
    method: Method,

    /// Draw with plain characters only
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    solver: SolveOptions,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Outcome {
    let puzzle = args.puzzle.setup(args.disks).build()?;
    if args.method != Method::Recursive {
        if args.format != Format::Text || args.depth.is_some() {
            return Err(Failure::new(
                "--format and --depth shape the tree, and only the recursive method has one",
                "Leave them out, or leave out --method.",
            ));
        }
        counting::check_applies(&puzzle)?;
    }
    let solution = args.solver.solve(&puzzle)?;
    if args.at.as_ref().is_some_and(|turn| turn.is_zero() || turn > solution.length()) {
        return Err(Failure::new(
            format_args!(
                "there is no such move among the {}",
                human::counted(solution.length(), "move")
            ),
            format_args!("Give --at a move from 1 to {}.", solution.length()),
        ));
    }
    match (Recursion::of(&solution), args.method) {
        (None, _) => return without_recursion(&solution, args.format, out),
        (Some(recursion), Method::Recursive) => recursive(&args, &recursion, out)?,
        (_, Method::Iterative) => counting::iterative(out, &solution, args.at)?,
        (_, Method::Binary) => counting::binary(out, &solution, args.at)?,
    }
    Ok(Exit::Yes)
}

fn recursive(args: &Args, recursion: &Recursion, out: &mut Output) -> std::io::Result<()> {
    let depth = args.depth.unwrap_or_else(|| recursion.depth_within(PAGE_OF_NODES));
    let nodes: Box<dyn Iterator<Item = Node>> = match &args.at {
        Some(turn) => Box::new(recursion.stack_at(turn).into_iter()),
        None => Box::new(recursion.outline(depth)),
    };
    match (args.format, &args.at) {
        (Format::Dot, _) => graph::dot(out, nodes),
        (Format::Mermaid, _) => graph::mermaid(out, nodes),
        (Format::Text, Some(turn)) => tree::stack(out, turn, recursion.frames_at(turn).into_iter()),
        (Format::Text, None) => tree::outline(out, recursion, depth, args.ascii),
    }?;
    let folded = |node: Node| node.depth() == depth && node.as_move().is_none();
    if args.depth.is_none() && args.at.is_none() && recursion.outline(depth).any(folded) {
        out.flush()?;
        terminal::note(format_args!(
            "folded below depth {depth}; --depth shows more, and --at one move"
        ));
    }
    Ok(())
}

fn without_recursion(solution: &Solution, format: Format, out: &mut Output) -> Outcome {
    let reason = if solution.length().is_zero() {
        "The start is the goal: there are no moves, and no recursion.".into()
    } else {
        let moves = human::counted(solution.length(), "move");
        format!("This solution of {moves} came from search, so it has no recursion to show.")
    };
    if format != Format::Text {
        return Err(Failure::new(
            format!("there is no tree to draw. {reason}"),
            "For the moves, use hanoi solve.",
        ));
    }
    writeln!(out, "{reason}")?;
    if !solution.length().is_zero() {
        writeln!(
            out,
            "The search proved that none is shorter. For the moves, use hanoi solve or hanoi step."
        )?;
    }
    Ok(Exit::Yes)
}
