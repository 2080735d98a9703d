//! A PDDL problem, and after a line of `---` a plan for it.

#![no_main]

use hanoikit::check::Checker;
use hanoikit::notation::pddl::Problem;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (problem, plan) = text.split_once("\n---\n").unwrap_or((text, ""));
    match problem.parse::<Problem>() {
        Ok(problem) => {
            assert_eq!(problem.setup().build().as_ref(), Ok(problem.puzzle()));
            assert_eq!(problem.disk_names().len(), problem.puzzle().disks() as usize);
            if problem.puzzle().disks() <= 6 && problem.puzzle().pegs() <= 5 {
                Checker::default().with_problem(&problem).check(plan);
            }
        }
        Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
    }
});
