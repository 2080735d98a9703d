use hanoikit::Peg;
use hanoikit::game::{Action, Game, scramble};

use super::{SECOND, message, played, press};
use crate::support::{distances_from, puzzle};

#[test]
fn an_illegal_move_changes_nothing_and_says_why() {
    let game = played("3", "13 12 13");
    assert_eq!(message(&game), "Disk 3 cannot go on disk 1, which is smaller.");
    assert_eq!((game.position().to_string(), game.view().held.unwrap().disk), ("3/2/1".into(), 3));
    assert_eq!(message(&played("3", "2")), "Peg 2 is empty.");
    let linear = played("3 --rules linear", "13");
    assert_eq!(message(&linear), "The rules allow no move from peg 1 to peg 3.");
    assert_eq!(linear.view().targets, [Peg::new(1)]);
}

#[test]
fn putting_a_disk_back_is_no_move() {
    let game = played("3", "11");
    assert!(game.moves_made().is_zero() && game.view().held.is_none() && !game.is_begun());
}

#[test]
fn the_clock_runs_from_the_first_lift_to_the_win() {
    let mut game = played("2", "12 13 23");
    game.tick(SECOND);
    assert_eq!(game.time(), 5 * SECOND);
}

#[test]
fn undoing_a_restart_gives_back_moves_and_time_and_redoing_it_wins_no_time() {
    let mut game = played("3", "13 12");
    game.act(Action::Restart);
    assert!(game.position() == game.puzzle().start() && game.time().is_zero());
    game.act(Action::Undo);
    assert_eq!((game.position().to_string(), game.time()), ("3/2/1".into(), 3 * SECOND));
    game.act(Action::Redo);
    assert_eq!((game.position(), game.time()), (game.puzzle().start(), 3 * SECOND));
}

#[test]
fn restart_in_the_middle_of_solving_stops_it_and_can_be_undone() {
    let mut game = played("4", "");
    game.act(Action::Solve);
    game.tick(SECOND);
    game.act(Action::Restart);
    game.tick(SECOND);
    assert!(game.position() == game.puzzle().start() && !game.view().solving);
    game.act(Action::Undo);
    assert_eq!(game.position().to_string(), "4,3//2,1");
    press(&mut game, "12");
    assert_eq!(game.position().to_string(), "4/3/2,1");
}

#[test]
fn solving_64_disks_is_one_step_to_undo_and_a_small_save() {
    let mut game = played("64", "");
    game.act(Action::Solve);
    game.act(Action::Finish);
    assert!(game.is_won() && *game.moves_made() == u64::MAX && game.walk().is_none());
    assert!(game.to_json().len() < 1000);
    let mut game = Game::from_json(&game.to_json()).unwrap();
    game.act(Action::Undo);
    assert_eq!(game.position(), game.puzzle().start());
}

#[test]
fn one_more_disk_keeps_the_rules_the_names_and_the_ends() {
    let flags = "--names a,b,c,d --rules cyclic --from b --to a";
    let next = played(&format!("2 {flags}"), "").one_more_disk().unwrap();
    assert_eq!(*next.puzzle(), puzzle(&format!("3 {flags}")));
    assert!(played("10000", "").one_more_disk().is_none());
}

#[test]
fn the_disk_added_to_a_scramble_has_to_move() {
    for (flags, seed) in ["3", "3 --to 1 --from 2", "2 --pegs 4"]
        .into_iter()
        .flat_map(|flags| (0..30).map(move |seed| (flags, seed)))
    {
        let seeded = Game::scrambled(&puzzle(flags), seed);
        for game in [Game::new(seeded.puzzle().clone()), seeded] {
            let next = game.one_more_disk().unwrap();
            let (next, disk) = (next.puzzle(), game.puzzle().disks() + 1);
            assert_ne!(next.start().peg_of(disk), next.goal().peg_of(disk), "{flags}, {seed}");
        }
    }
}

#[test]
fn a_seed_gives_the_start_that_splitmix64_gives() {
    assert_eq!(scramble(&puzzle("8"), 7).start().to_string(), "8,6,2/7,5,4,1/3");
}

#[test]
fn a_scramble_is_unsolved_and_solvable_even_where_the_rules_have_dead_ends() {
    for flags in
        ["1", "3 --rules cyclic", "3 --allow 1:2,2:3,1:3", "3 --pegs 4 --allow 1:2,2:1,2:4"]
    {
        for puzzle in (0..40).map(|seed| scramble(&puzzle(flags), seed)) {
            let distances = distances_from(puzzle.rules(), puzzle.start());
            assert!(distances[&puzzle.goal().stacks()] > 0);
        }
    }
}

#[test]
fn actions_and_views_cross_as_json_with_pegs_by_index() {
    let mut game = played("2", "");
    for action in [r#"{"type":"hint"}"#, r#"{"type":"select","value":0}"#] {
        game.act(serde_json::from_str(action).unwrap());
    }
    let view = serde_json::to_value(game.view()).unwrap();
    assert_eq!(view["held"], serde_json::json!({"disk": 1, "from": 0}));
    assert_eq!(view["hint"]["move"], serde_json::json!({"disk": 1, "from": 0, "to": 1}));
    assert_eq!(view["fewest"], serde_json::json!({"kind": "exact", "moves": "3"}));
}
