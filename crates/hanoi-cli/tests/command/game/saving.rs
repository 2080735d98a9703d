use std::fs;

use hanoikit::Puzzle;
use hanoikit::game::Records;
use tempfile::tempdir;

use super::{TWO_DISKS, WIN, play, saves};

#[test]
fn resume_takes_the_latest_game_and_each_puzzle_keeps_its_own() {
    let data = tempdir().unwrap();
    play(data.path(), "3", "1 3 2 2");
    play(data.path(), "4", "1 2");
    // A new game in which nothing is moved replaces nothing.
    play(data.path(), "3", "hint");
    assert!(play(data.path(), "--resume", "").out.contains("Peg 1: 4 3 2\nPeg 2: 1\n"));
    let resumed = play(data.path(), "3 --resume", "undo undo").out;
    assert!(resumed.contains("Moves 2") && resumed.contains("Peg 1: 3 2 1\n"), "{resumed}");
    assert!(play(data.path(), "--resume", "redo").out.contains("Peg 3: 1\nMoves 1"));
}

#[test]
fn a_win_leaves_no_game_under_way_and_sets_a_record() {
    let data = tempdir().unwrap();
    play(data.path(), "2", "1 3");
    assert!(
        play(data.path(), "--resume", TWO_DISKS)
            .out
            .contains("Your first record for this puzzle: 4 moves")
    );
    assert!(saves(data.path()).is_empty());
    assert!(play(data.path(), "2", TWO_DISKS).out.contains("A new record for moves"));
}

#[test]
fn a_version_1_save_opens_from_any_file() {
    let run = play(
        tempdir().unwrap().path(),
        "--open ../hanoikit/tests/data/save-v1.json",
        "redo 2 3 1 3",
    );
    assert!(run.code == 0 && run.out.contains("7 moves in "), "{run:?}");
}

#[test]
fn damaged_and_newer_files_are_reported_and_never_touched() {
    let newer = |format| format!(r#"{{"format":"hanoi-{format}","version":9}}"#).into_bytes();
    let cases =
        [(b"{\"form\xff".to_vec(), vec![], "damaged"), (newer("save"), newer("records"), "newer")];
    for (save, records, word) in cases {
        let data = tempdir().unwrap();
        play(data.path(), "2", "1 2");
        let files =
            [(saves(data.path()).remove(0), save), (data.path().join("records.json"), records)];
        files.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());

        let refused = play(data.path(), "--resume", "");
        assert!(refused.code == 2 && refused.err.contains(word), "{refused:?}");
        assert!(play(data.path(), "2", "1 2").err.contains(word));
        let won = play(data.path(), "--resume", "2 3 1 3");
        assert!(won.code == 0 && won.err.contains("records.json"), "{won:?}");
        assert!(play(data.path(), "2", TWO_DISKS).out.contains("Your best: 3 moves"));
        files.iter().for_each(|(path, bytes)| assert_eq!(fs::read(path).unwrap(), *bytes));
    }
}

#[test]
fn without_a_folder_to_write_in_the_game_plays_and_says_so_once() {
    // A file in the folder's place stops root too, as permissions would not.
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = play(&file.path().join("data"), "2", TWO_DISKS);
    assert!(run.code == 0 && run.out.contains(WIN) && !run.out.contains("record"), "{run:?}");
    assert_eq!(run.err.matches("cannot save").count(), 1, "{run:?}");
}

#[test]
fn games_that_end_at_once_lose_no_record() {
    let data = tempdir().unwrap();
    let data = data.path();
    std::thread::scope(|scope| {
        for pegs in 3..15 {
            scope.spawn(move || {
                assert_eq!(play(data, &format!("1 --pegs {pegs}"), &format!("1 {pegs}")).code, 0)
            });
        }
    });
    let text = fs::read_to_string(data.join("records.json")).unwrap();
    assert_eq!(text.matches("1-disks").count(), 12);
    assert_eq!(
        Records::from_json(&text).unwrap().get(&Puzzle::classic(1).unwrap()).unwrap().moves,
        1
    );
}
