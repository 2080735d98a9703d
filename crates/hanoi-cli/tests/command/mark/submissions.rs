//! Which files are whose program, and the command of `--run`.

use super::{SCRIPT, Workspace};

#[test]
fn the_exports_of_course_systems_give_a_row_for_each_student() {
    let class = Workspace::with(&[
        ("402-77 - Dee Li - Mar 1, 2026 505 PM/my hanoi (1).sh", SCRIPT),
        ("Ada Ñ_123_assignsubmission_file_/lab/hanoi.sh", SCRIPT),
        ("Ada Ñ_123_assignsubmission_onlinetext_/onlinetext.html", "See the file."),
        ("Lab 3_cjones_attempt_2026-03-01-17-05-12.txt", "A receipt"),
        ("Lab 3_cjones_attempt_2026-03-01-17-05-12_hanoi.sh", SCRIPT),
        ("__MACOSX/._hanoi.sh", ""),
        ("index.html", ""),
        ("smithben_LATE_40213_7781502_hanoi-1.sh", SCRIPT),
        ("smithben_LATE_40213_7781503_report.pdf", ""),
    ]);
    let expected = ["Dee Li passed", "Ada Ñ passed", "cjones passed", "smithben passed"];
    assert_eq!(class.outcomes(&["class"]), expected);
    assert!(class.mark(&["class"]).err.contains("passed over: index.html"));
}

#[test]
fn work_that_cannot_be_run_is_flagged_and_not_dropped() {
    let class = Workspace::with(&[
        ("ada.pdf", ""),
        ("ben/work.zip", ""),
        ("cy/first.sh", SCRIPT),
        ("cy/second.sh", "#!/bin/sh\nexit 1"),
        ("dee.sh", SCRIPT),
    ]);
    let run = class.mark(&["class"]);
    assert_eq!(run.code, 2);
    for part in [
        "an archive",
        "several programs: first.sh, second.sh",
        "could not be judged: ada, ben, cy.",
    ] {
        assert!(run.out.contains(part), "{}", run.out);
    }
    assert_eq!(class.outcomes(&["class", "--entry", "First.sh"])[2..], ["cy passed", "dee passed"]);
}

#[test]
fn students_whose_files_have_one_name_are_told_apart() {
    let class = Workspace::with(&[
        ("ada/hanoi.sh", SCRIPT),
        ("ben/hanoi.sh", SCRIPT),
        ("cy.sh", SCRIPT),
        ("Cy.bash", SCRIPT),
    ]);
    assert_eq!(
        class.outcomes(&["class/ada/hanoi.sh", "class/ben/hanoi.sh"]),
        ["ada passed", "ben passed"]
    );
    assert_eq!(class.outcomes(&["class/ada", "class/ben"]), ["ada passed", "ben passed"]);
    assert_eq!(
        class.outcomes(&["class"]),
        ["Cy.bash passed", "ada passed", "ben passed", "cy.sh passed"]
    );
}

#[test]
fn a_file_name_stays_text_in_any_command() {
    let program = SCRIPT.replace("#!/bin/sh", "").replace("read -r n", "n=$1");
    let class = Workspace::with(&[("-e a;$(exit 3)`exit 4`'\"{disks}.xyz", &program)]);
    class.write("harness.sh", "exec sh \"$@\"");
    for command in [
        "sh {file} {disks}",
        "sh -c 'sh {file} {disks}'",
        "cd . && sh \"{file}\" {disks} | cat",
        "LANG=C sh {file} {disks}",
        "sh harness.sh {file} {disks}",
    ] {
        assert_eq!(class.json(&["class", "--run", command])[0]["score"], 1.0, "{command}");
    }
}

#[test]
fn a_faulty_command_is_the_markers_problem() {
    let class = Workspace::with(&[("ada.xyz", SCRIPT), ("ben.xyz", SCRIPT)]);
    for (command, cause) in [
        ("no-such-runtime {file}", "no-such-runtime, which is not installed"),
        ("sh", "does not have {file}"),
        ("sh '{file}", "a quote that is not closed"),
        ("sh no-such-harness.sh {file}", "fails alike for every submission"),
    ] {
        let run = class.mark(&["class", "--run", command]);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(cause),
            "{command}: {run:?}"
        );
    }
    let piped = class.outcomes(&["class", "--run", "cat {file} | no-such-runtime"]);
    assert_eq!(piped, ["ada unreadable", "ben unreadable"]);
}

#[test]
fn bad_arguments_name_their_remedy() {
    let class = Workspace::with(&[("notes.md", "")]);
    class.write("ada", SCRIPT);
    for (args, remedy) in [
        (&["class"][..], "has no submissions"),
        (&["ada", "5"], "use --disks"),
        (&["/dev/null"], "not a file or a folder"),
        (&["ada", "--disks", "1..30"], "Use fewer disks"),
        (&["ada", "--timeout", "0"], "Write seconds"),
        (&["ada", "--feedback", "ada"], "a folder that you may write to"),
    ] {
        let run = class.mark(args);
        assert!(run.code == 2 && run.err.contains(remedy), "{args:?}: {run:?}");
    }
}
