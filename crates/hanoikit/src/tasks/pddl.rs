//! Tasks for classical planners, in plain STRIPS.

use super::task::id;
use super::{Plan, TaskError};
use crate::notation::pddl::exported_peg;
use crate::puzzle::{Peg, Position, Puzzle};

/// The files grow with the square of the number of disks.
pub(super) const MAX_PDDL_DISKS: u32 = 200;

/// `move` names the disk, what it lies on and what it lands on, as `solve --format pddl` does.
const CLASSIC_DOMAIN: &str = "\
(define (domain hanoi)
  (:requirements :strips)
  (:predicates (on ?disk ?below) (clear ?place) (fits ?disk ?place))
  (:action move
    :parameters (?disk ?from ?to)
    :precondition (and (on ?disk ?from) (clear ?disk) (clear ?to) (fits ?disk ?to))
    :effect (and (on ?disk ?to) (clear ?from) (not (on ?disk ?from)) (not (clear ?to)))))
";

impl Plan {
    /// The names and the texts of PDDL files: `domain.pddl`, and then `ID.pddl` for each task.
    ///
    /// The pegs are `peg1`, `peg2`, … by their places, unless all have such names already. The
    /// disks are `d1`, `d2`, …
    pub fn pddl(&self) -> Result<impl Iterator<Item = (String, String)> + '_, TaskError> {
        let disks = self.puzzles().iter().map(Puzzle::disks).max().unwrap_or(0);
        if disks > MAX_PDDL_DISKS {
            return Err(TaskError::PddlLimit(disks));
        }
        let classic = self.puzzles().iter().all(|puzzle| puzzle.rules().is_classic());
        let domain = if classic { CLASSIC_DOMAIN.into() } else { restricted_domain(disks) };
        let problem = if classic { classic_problem } else { restricted_problem };
        let problems =
            self.puzzles().iter().map(move |puzzle| (id(puzzle) + ".pddl", problem(puzzle)));
        Ok([("domain.pddl".into(), domain)].into_iter().chain(problems))
    }
}

fn disk(disk: u32) -> String {
    format!("d{disk}")
}

fn joined(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().collect::<Vec<_>>().join(" ")
}

fn problem(puzzle: &Puzzle, domain: &str, objects: &str, init: &[String], goal: &str) -> String {
    format!(
        "; From {} to {}\n\
         (define (problem {})\n  (:domain {domain})\n  (:objects {objects})\n  \
         (:init\n    {})\n  (:goal (and {goal})))\n",
        puzzle.start(),
        puzzle.goal(),
        id(puzzle),
        init.join("\n    "),
    )
}

fn classic_problem(puzzle: &Puzzle) -> String {
    let peg = |peg| exported_peg(puzzle.names(), peg);
    let pegs = || Peg::all(puzzle.pegs()).map(peg);
    let lying = |position: &Position| {
        let mut facts = Vec::new();
        for (mut below, stack) in pegs().zip(position.stacks()) {
            for above in stack.into_iter().map(disk) {
                facts.push(format!("(on {above} {below})"));
                below = above;
            }
        }
        joined(facts)
    };
    let top = |place| puzzle.start().top(place).map_or_else(|| peg(place), disk);
    let clear = Peg::all(puzzle.pegs()).map(|place| format!("(clear {})", top(place)));
    let mut init = vec![lying(puzzle.start()), joined(clear)];
    for small in 1..=puzzle.disks() {
        let places = (small + 1..=puzzle.disks()).map(disk).chain(pegs());
        init.push(joined(places.map(|place| format!("(fits d{small} {place})"))));
    }
    let objects = joined((1..=puzzle.disks()).map(disk).chain(pegs()));
    problem(puzzle, "hanoi", &objects, &init, &lying(puzzle.goal()))
}

/// Other rules speak of pegs, so here a move names two pegs. A disk may go if every smaller one
/// is on neither, and STRIPS can say that only with an action for each disk.
fn restricted_domain(disks: u32) -> String {
    let mut text = format!(
        "(define (domain hanoi-rules)\n  (:requirements :strips)\n  (:constants {})\n  \
         (:predicates (at ?disk ?peg) (off ?disk ?peg) (allowed ?from ?to))",
        joined((1..=disks).map(disk))
    );
    for moved in 1..=disks {
        let elsewhere = |smaller| format!("\n      (off d{smaller} ?from) (off d{smaller} ?to)");
        let elsewhere: String = (1..moved).map(elsewhere).collect();
        text += &format!(
            "\n  (:action move-d{moved}\n    :parameters (?from ?to)\n    \
             :precondition (and (allowed ?from ?to) (at d{moved} ?from){elsewhere})\n    \
             :effect (and (at d{moved} ?to) (off d{moved} ?from)\n      \
             (not (at d{moved} ?from)) (not (off d{moved} ?to))))"
        );
    }
    text + ")\n"
}

fn restricted_problem(puzzle: &Puzzle) -> String {
    let peg = |peg| exported_peg(puzzle.names(), peg);
    let allowed = |(from, to)| format!("(allowed {} {})", peg(from), peg(to));
    let mut init = vec![joined(puzzle.rules().transfers().map(allowed))];
    for (number, &place) in (1..).zip(puzzle.start().places()) {
        init.push(joined(Peg::all(puzzle.pegs()).map(|other| {
            format!("({} d{number} {})", if other == place { "at" } else { "off" }, peg(other))
        })));
    }
    let goal = (1..).zip(puzzle.goal().places());
    let goal = joined(goal.map(|(number, &place)| format!("(at d{number} {})", peg(place))));
    problem(puzzle, "hanoi-rules", &joined(Peg::all(puzzle.pegs()).map(peg)), &init, &goal)
}
