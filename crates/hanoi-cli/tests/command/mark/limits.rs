//! The limits on a run, and what is left after it.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::{SCRIPT, Workspace, has};
use crate::support::BINARY;

fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..3000).map(|_| std::thread::sleep(Duration::from_millis(20)));
    attempts.find_map(|()| found()).unwrap_or_else(|| panic!("{what} never happened"))
}

/// A line that starts a process in the background and notes its id.
fn background(class: &Workspace) -> String {
    format!("sleep 1000 & echo $! > {:?}\n", class.path("pid"))
}

fn background_id(class: &Workspace) -> String {
    let id = || std::fs::read_to_string(class.path("pid")).ok().filter(|id| id.ends_with('\n'));
    eventually("the start", id).trim().into()
}

fn assert_nothing_is_left(class: &Workspace) {
    let id = background_id(class);
    let state = || match std::fs::read_to_string(format!("/proc/{id}/stat")) {
        Ok(stat) => stat.split(' ').nth(2).unwrap().to_owned(),
        Err(_) if cfg!(target_os = "linux") => String::new(),
        Err(_) => String::from_utf8(
            Command::new("ps").args(["-o", "stat=", "-p", &id]).output().unwrap().stdout,
        )
        .unwrap(),
    };
    eventually("the end", || Some(state()).filter(|state| state.is_empty() || state.contains('Z')));
    assert_eq!(class.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn a_program_that_never_ends_is_stopped_with_all_that_it_started() {
    let class = Workspace::with(&[]);
    class.write("class/ada", format!("#!/bin/sh\n{}trap '' TERM INT\nwait", background(&class)));
    assert_eq!(class.outcomes(&["class", "--timeout", "2", "--disks", "1"]), ["ada timed_out"]);
    assert_nothing_is_left(&class);
}

#[test]
fn a_process_left_behind_neither_delays_the_mark_nor_lives_on() {
    let class = Workspace::with(&[]);
    class.write("class/ada", format!("{SCRIPT}{}", background(&class)));
    assert_eq!(class.outcomes(&["class"]), ["ada passed"]);
    assert_nothing_is_left(&class);
}

#[test]
fn a_signal_ends_the_programs_before_the_command() {
    for signal in [Signal::INT, Signal::TERM] {
        let class = Workspace::with(&[]);
        class.write("class/ada", format!("#!/bin/sh\n{}wait", background(&class)));
        let mut command = Command::new(BINARY);
        command.args(["mark", "class", "--timeout", "600", "--disks", "1", "--csv"]);
        command.current_dir(class.path("")).env("TMPDIR", class.path("tmp")).stdout(Stdio::piped());
        let child = command.spawn().unwrap();
        background_id(&class);
        kill_process(Pid::from_child(&child), signal).unwrap();
        // Tests that run in the background have Ctrl-C ignored, which the command honours.
        std::thread::sleep(Duration::from_millis(200));
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.signal().is_some() && output.stdout.is_empty(), "{output:?}");
        assert_nothing_is_left(&class);
    }
}

#[test]
fn endless_printing_is_stopped_on_either_stream() {
    let class =
        Workspace::with(&[("ada", "#!/bin/sh\nyes 'A -> C'"), ("ben", "#!/bin/sh\nyes >&2")]);
    assert_eq!(
        class.outcomes(&["class", "--disks", "1"]),
        ["ada too_much_output", "ben too_much_output"]
    );
    class.write("long", SCRIPT);
    assert_eq!(
        class.json(&["long", "--max-output", "100"])[0]["sizes"][2]["outcome"],
        "too_much_output"
    );
}

#[test]
fn memory_is_limited() {
    if has("python3") {
        let class = Workspace::with(&[(
            "ada.py",
            "import time\nkept = b'x' * (200 << 20)\ntime.sleep(600)",
        )]);
        let run = class.mark(&["class", "--memory", "100M", "--disks", "1"]);
        assert!(run.out.contains("too much memory"), "{run:?}");
    }
}

#[test]
fn each_run_has_an_empty_folder_of_its_own() {
    let program = SCRIPT.replace("read -r n", "[ -z \"$(ls)\" ] || exit 1; : > litter; read -r n");
    let class = Workspace::with(&[("ada", &program)]);
    assert_eq!(class.outcomes(&["class"]), ["ada passed"]);
    assert!(!class.path("litter").exists() && !class.path("class/litter").exists());
}
