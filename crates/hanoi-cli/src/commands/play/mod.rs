//! `hanoi play`

mod list;
mod plain;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use hanoikit::game::{Action, Game};

use crate::exit::{Failure, Outcome};
use crate::human::counted;
use crate::options::{PuzzleOptions, SearchOptions, parse};
use crate::store::{self, Keeper, Saved, Stage, Store};
use crate::terminal::{self, Output};
use crate::tui::{self, LookOptions, Play, Thinker, USUAL_DISKS, fresh_seed};

const EXAMPLES: &str = "\
Lift and place a disk with its peg's number or letter, the arrows and Space, or the mouse.
Press ? in the game for every key. Games are saved in HANOI_DATA_DIR, if that is set.

Examples:
  hanoi play 5
  hanoi play 6 --pegs 4 --scramble
  hanoi play --resume
  hanoi play --list
  hanoi play --game 2
  hanoi play 3 --plain";

/// Play the puzzle, with hints, undo and records
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many disks; implied by --start [default: 3]
    #[arg(value_name = "N", value_parser = parse::disks, allow_negative_numbers = true)]
    disks: Option<u32>,

    /// Start from a random position
    #[arg(long, conflicts_with_all = ["start", "from"])]
    scramble: bool,

    /// Scramble in the way that this number always gives
    #[arg(long, value_name = "S", value_parser = parse::whole::<u64>, allow_negative_numbers = true, conflicts_with_all = ["start", "from"])]
    seed: Option<u64>,

    /// Go on with the latest unfinished game, or with that of the puzzle given
    #[arg(long)]
    resume: bool,

    /// Go on with the game in this save, such as one from the browser page
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "disks", "scramble", "seed", "PuzzleOptions"])]
    open: Option<PathBuf>,

    /// List the games under way, the finished games and the records
    #[arg(long, conflicts_with_all = ["game", "open", "resume", "disks", "scramble", "seed", "export", "PuzzleOptions"])]
    list: bool,

    /// Print the list as JSON
    #[arg(long, requires = "list")]
    json: bool,

    /// Go on with the game that has this number in --list
    #[arg(long, value_name = "NUMBER", value_parser = parse::whole::<usize>, allow_negative_numbers = true, conflicts_with_all = ["open", "resume", "disks", "scramble", "seed", "PuzzleOptions"])]
    game: Option<usize>,

    /// On leaving, write the moves played to this file, as a move list
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    /// Start with the coach's line turned off
    #[arg(long)]
    no_coach: bool,

    /// Play by questions and answers, as happens anyway off a terminal
    #[arg(long)]
    plain: bool,

    /// How --plain shows the board
    #[arg(long, value_name = "STYLE", value_enum, default_value_t, ignore_case = true)]
    style: plain::Style,

    /// Draw with plain characters only
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    look: LookOptions,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    search: SearchOptions,
}

pub(crate) fn run(args: Args, out: &mut Output) -> Outcome {
    let mut keeper = Keeper::new(Store::open());
    // clap waives `requires` where the required flag conflicts with another that is given.
    if args.json && !args.list {
        return Err(Failure::new(
            "only the list is given as JSON",
            "Use hanoi play --list --json.",
        ));
    }
    if args.list {
        let listing = keeper.store.listing();
        keeper.take_troubles().iter().for_each(terminal::note);
        return if args.json { list::json(&listing, out) } else { list::text(&listing, out) };
    }
    let mut game = chosen_game(&args, &mut keeper).inspect_err(|_| {
        keeper.take_troubles().iter().for_each(terminal::note);
    })?;
    game.act(Action::Coach(!args.no_coach));
    if let Some(path) = args.export {
        keeper = keeper.exporting_to(path)?;
    }
    let budget = args.search.budget();
    if args.plain || !io::stdin().is_terminal() || !tui::is_possible(out) {
        return plain::run(
            game,
            plain::Options { style: args.style, ascii: args.ascii, thinker: Thinker::new(budget) },
            keeper,
            out,
        );
    }
    tui::check_fits(game.puzzle(), "add --plain")?;
    tui::run(Play::new(game), &args.look.look(args.ascii, out), keeper, budget)
}

fn chosen_game(args: &Args, keeper: &mut Keeper) -> Result<Game, Failure> {
    let saved = match (&args.open, args.game) {
        (Some(path), _) => {
            return store::read(path, Game::from_json).map_err(|why| {
                let cause = format!("cannot open {}: {why}", path.display());
                Failure::new(cause, "Name a save that hanoi or its browser page wrote.")
            });
        }
        (_, Some(number)) => listed_game(number, &mut keeper.store)?,
        _ if args.resume => latest_game(args, &mut keeper.store)?,
        _ => return new_game(args),
    };
    keeper.resume(saved.file);
    Ok(saved.game)
}

fn listed_game(number: usize, store: &mut Store) -> Result<Saved, Failure> {
    let games = store.listing().games;
    let cause = format!(
        "there is no game {number}: the list has {}",
        counted(&(games.len() as u64).into(), "game")
    );
    let saved = number.checked_sub(1).and_then(|index| games.into_iter().nth(index));
    saved.ok_or_else(|| Failure::new(cause, "See the numbers with hanoi play --list."))
}

fn new_game(args: &Args) -> Result<Game, Failure> {
    let usual = (!args.puzzle.implies_disks()).then_some(USUAL_DISKS);
    let puzzle = args.puzzle.setup(args.disks.or(usual)).build()?;
    Ok(match args.seed.or_else(|| args.scramble.then(fresh_seed)) {
        Some(seed) => Game::scrambled(&puzzle, seed),
        None => Game::new(puzzle),
    })
}

fn latest_game(args: &Args, store: &mut Store) -> Result<Saved, Failure> {
    if args.scramble && args.seed.is_none() {
        let cause = "--scramble makes a new puzzle, which has no saved game";
        return Err(Failure::new(cause, "Use --resume alone, or add the game's --seed."));
    }
    let is_stated =
        args.disks.is_some() || args.seed.is_some() || args.puzzle != PuzzleOptions::default();
    let wanted = is_stated.then(|| new_game(args)).transpose()?;
    let latest = store.games(Stage::UnderWay, wanted.as_ref().map(Game::puzzle)).next();
    latest.ok_or_else(|| {
        let which = wanted.map(|game| format!(" of {}", game.title())).unwrap_or_default();
        let cause = format!("there is no saved game{which} to go on with");
        Failure::new(cause, "Leave out --resume to start a new one.")
    })
}
