//! `hanoi watch`

use std::io::Write;
use std::path::PathBuf;

use hanoikit::game::{Control, Playback, Speed};
use hanoikit::{Puzzle, Walk};

use crate::board::BoardOptions;
use crate::exit::{Exit, Outcome};
use crate::move_list::{self, MoveList};
use crate::options::{PuzzleOptions, SolveOptions, parse};
use crate::store::{Keeper, Store};
use crate::terminal::{self, Output};
use crate::tui::{self, LookOptions, USUAL_DISKS, Watch};

const EXAMPLES: &str = "\
Space pauses, the arrows step, + and - change the speed, g jumps to any turn, and q quits.
Off a terminal it prints every turn, as step --all does.

Examples:
  hanoi watch 5
  hanoi watch 64 --speed 1e6
  hanoi watch --moves answer.txt";

/// Watch the solution as an animation, beside its call stack
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many disks; implied by --start or --moves [default: 3]
    #[arg(value_name = "N", value_parser = parse::disks, allow_negative_numbers = true)]
    disks: Option<u32>,

    /// Moves a second, from 0.01 to 1e9 [default: 2]
    #[arg(long, value_name = "RATE", value_parser = speed, allow_negative_numbers = true)]
    speed: Option<Speed>,

    /// Replay this list of moves, up to its fault, instead of the solution; - is standard input
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,

    #[command(flatten)]
    look: LookOptions,

    #[command(flatten)]
    board: BoardOptions,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    solver: SolveOptions,
}

fn speed(text: &str) -> Result<Speed, String> {
    Speed::try_from(parse::rate(text)?).map_err(|limit| format!("{limit}. Give one in that range"))
}

pub(crate) fn run(args: Args, out: &mut Output) -> Outcome {
    let on_screen = tui::is_possible(out);
    let check =
        |puzzle: &Puzzle| if on_screen { tui::check_fits(puzzle, "hanoi step") } else { Ok(()) };
    let (MoveList { walk, fault }, proved) = match &args.moves {
        Some(path) => (move_list::load(path, &args.puzzle, args.disks)?, None),
        None => {
            let usual = (!args.puzzle.implies_disks()).then_some(USUAL_DISKS);
            let puzzle = args.puzzle.setup(args.disks.or(usual)).build()?;
            check(&puzzle)?;
            let solution = args.solver.solve(&puzzle)?;
            let proved = solution.proved();
            (MoveList { walk: Walk::from(solution), fault: None }, Some(proved))
        }
    };
    check(walk.puzzle())?;
    if !on_screen {
        args.board.print_all_turns(out, &walk)?;
        out.flush()?;
        fault.iter().for_each(terminal::tell);
        return Ok(Exit::Yes);
    }
    let mut playback = Playback::new(walk);
    playback.act(Control::Speed(args.speed.unwrap_or_default()));
    let screen = match proved {
        Some(proved) => Watch::solution(playback, proved),
        None => Watch::list(playback, fault),
    };
    let look = args.look.look(args.board.ascii, out);
    tui::run(screen, &look, Keeper::new(Store::open()), args.solver.search.budget())
}
