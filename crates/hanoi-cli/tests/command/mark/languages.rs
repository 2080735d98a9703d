//! Each language that is known. A test is passed over where its tools are not installed.

use super::{Workspace, has};

/// Marks a right program, and copies with a syntax error and without `base_case`.
#[track_caller]
fn marks(tool: &str, extension: &str, program: &str, base_case: &str) {
    if !has(tool) {
        return;
    }
    assert!(program.contains(base_case));
    let class = Workspace::with(&[
        (&format!("a right one.{extension}"), program),
        (&format!("broken.{extension}"), &format!("{program}\n)")),
        (&format!("endless.{extension}"), &program.replace(base_case, "")),
    ]);
    let marks = class.json(&["class", "--disks", "2..3"]);
    let outcomes: Vec<_> = marks.iter().map(|mark| mark["outcome"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["passed", "did_not_compile", "crashed"], "{marks:#?}");
    let errors = marks[1]["sizes"][0]["errors"].to_string();
    assert!(errors.len() > 20 && !errors.contains("hanoi-mark-"), "{errors}");
    // Go lets its stack grow past the limit on memory.
    let cause = if tool == "go" { "too much memory" } else { "ever deeper" };
    assert!(cfg!(windows) || marks[2]["summary"].as_str().unwrap().contains(cause), "{}", marks[2]);
}

const PYTHON: &str = "def hanoi(n, a, c, b):
    if n == 0: return
    hanoi(n - 1, a, b, c)
    print(a, '→', c)
    hanoi(n - 1, b, c, a)
";

const C: &str = r#"#include <stdio.h>
void hanoi(int n, int a, int c, int b) {
    if (n == 0) return;
    hanoi(n - 1, a, b, c);
    printf("%d -> %d\n", a, c);
    hanoi(n - 1, b, c, a);
}
"#;

const C_MAIN: &str = r#"int main() { int n; scanf("%d", &n); hanoi(n, 0, 2, 1); }"#;

const JAVA: &str = r#"package lab.three;
public class Towers {
    static void hanoi(int n, String a, String c, String b) { // Türme
        if (n == 0) return;
        hanoi(n - 1, a, b, c);
        System.out.println("Move disk " + n + " from " + a + " to " + c);
        hanoi(n - 1, b, c, a);
    }
    public static void main(String[] args) {
        hanoi(new java.util.Scanner(System.in).nextInt(), "source", "destination", "spare");
    }
}"#;

#[test]
fn python() {
    let program = format!("{PYTHON}hanoi(int(input('Disks: ')), 'A', 'C', 'B')");
    marks("python3", "py", &program, "if n == 0: return");
}

#[test]
fn javascript() {
    let program = "import fs from 'node:fs';
        function hanoi(n, a, c, b) {
            if (n === 0) return;
            hanoi(n - 1, a, b, c); console.log(a, c); hanoi(n - 1, b, c, a);
        }
        hanoi(Number(fs.readFileSync(0, 'utf8')), 1, 3, 2);";
    marks("node", "js", program, "if (n === 0) return;");
}

#[test]
fn c_and_cpp() {
    marks("gcc", "c", &format!("{C}{C_MAIN}"), "if (n == 0) return;");
    marks("g++", "cpp", &format!("{C}{C_MAIN}"), "if (n == 0) return;");
}

#[test]
fn java_whatever_its_file_is_called() {
    marks("javac", "java", JAVA, "if (n == 0) return;");
}

#[test]
fn rust() {
    let program = r#"fn hanoi(n: i64, a: char, c: char, b: char) {
            if n == 0 { return; }
            hanoi(n - 1, a, b, c); println!("{a} to {c}"); hanoi(n - 1, b, c, a);
        }
        fn main() {
            hanoi(std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(), 'X', 'Z', 'Y');
        }"#;
    marks("rustc", "rs", program, "if n == 0 { return; }");
}

#[test]
fn go() {
    let program = r#"package main
        import "fmt"
        func hanoi(n int, a, c, b string) {
            if n == 0 { return }
            hanoi(n-1, a, b, c); fmt.Println(a, "->", c); hanoi(n-1, b, c, a)
        }
        func main() { var n int; fmt.Scan(&n); hanoi(n, "left", "right", "middle") }"#;
    marks("go", "go", program, "if n == 0 { return }");
}

#[test]
fn a_python_program_has_its_modules_and_data_and_no_classmate_shadows_a_module() {
    if !has("python3") {
        return;
    }
    let main = "import random\nfrom towers import hanoi\nprint(open('title.txt').read())\nhanoi(int(input()), 1, 3, 2)";
    let class = Workspace::with(&[
        ("ada/run.py", main),
        ("ada/towers.py", PYTHON),
        ("ada/test_towers.py", "import towers"),
        ("ada/title.txt", "Welcome"),
        ("ben.py", &format!("import random\n{PYTHON}hanoi(int(input()), 1, 3, 2)")),
        ("cy.py", "import a_package_that_is_missing"),
        ("random.py", "raise SystemExit(1)"),
    ]);
    assert_eq!(
        class.outcomes(&["class"]),
        ["ada passed", "ben passed", "cy unreadable", "random crashed"]
    );
    assert_eq!(class.outcomes(&["class/ada"]), ["ada passed"]);
    assert_eq!(class.outcomes(&["class/ada/run.py"]), ["run passed"]);
    assert!(!class.path("class/ada/__pycache__").exists());
}

#[cfg(unix)]
#[test]
fn c_in_several_files_with_void_main_or_already_compiled() {
    if !has("gcc") {
        return;
    }
    let class = Workspace::with(&[
        ("ada/main.c", &format!("#include <stdio.h>\nvoid hanoi(int, int, int, int);\n{C_MAIN}")),
        ("ada/moves.c", C),
        ("ben/main.c", &format!("#include \"moves.c\"\n{C_MAIN}")),
        ("ben/moves.c", C),
        (
            "cy.c",
            &format!(
                "{C}{}",
                C_MAIN.replace("int main", "void main").replace("1); }", "1); puts(\"Done\"); }")
            ),
        ),
        ("dee.c", &format!("{C}int main() {{ printf(\"0 -> 2\\n\"); return *(int *)0; }}")),
    ]);
    let gcc = std::process::Command::new("gcc")
        .current_dir(class.path("class"))
        .args(["ben/main.c", "-o", "eve"])
        .status();
    assert!(gcc.unwrap().success());
    assert_eq!(
        class.outcomes(&["class"]),
        ["ada passed", "ben passed", "cy passed", "dee crashed", "eve passed"]
    );
    let note = class.mark(&["class/dee.c"]).out;
    assert!(note.contains("segmentation fault") && note.contains("Its moves until then"), "{note}");
}

#[test]
fn java_in_a_legacy_encoding_compiles() {
    if has("javac") {
        let class = Workspace::with(&[]);
        class.write("class/ada.java", JAVA.chars().map(|c| c as u8).collect::<Vec<u8>>());
        assert_eq!(class.outcomes(&["class", "--disks", "2"]), ["ada passed"]);
    }
}

#[cfg(unix)]
#[test]
fn a_missing_or_broken_compiler_gives_no_marks_at_all() {
    use std::os::unix::fs::PermissionsExt;

    let class = Workspace::with(&[("ada", super::SCRIPT), ("ben.c", &format!("{C}{C_MAIN}"))]);
    let mark = || {
        crate::support::finish(class.command(&["class", "--csv"]).env("PATH", class.path("bin")))
    };
    let missing = mark();
    assert_eq!((missing.code, &*missing.out), (2, ""));
    assert!(missing.err.contains("ben.c needs gcc, which is not installed"), "{}", missing.err);

    class.write("bin/gcc", "#!/bin/sh\necho 'stdio.h: no such file' >&2; exit 1");
    std::fs::set_permissions(class.path("bin/gcc"), PermissionsExt::from_mode(0o755)).unwrap();
    let broken = mark();
    assert_eq!((broken.code, &*broken.out), (2, ""));
    assert!(broken.err.contains("stdio.h: no such file"), "{}", broken.err);
}

#[cfg(target_os = "linux")]
#[test]
fn the_sandbox_in_the_docs_runs_a_program_and_hides_the_markers_files() {
    let probe = std::process::Command::new("bwrap")
        .args(["--unshare-all", "--ro-bind", "/", "/", "/usr/bin/python3", "-V"])
        .output();
    if !probe.is_ok_and(|probe| probe.status.success()) {
        return;
    }
    let docs = include_str!("../../../../../docs/marking.md");
    let sandbox = &docs[docs.find("'bwrap").unwrap() + 1..];
    let sandbox = &sandbox[..sandbox.find('\'').unwrap()];
    let class = Workspace::with(&[("ada.py", &format!("{PYTHON}hanoi(int(input()), 1, 3, 2)"))]);
    class.write("class/ben.py", format!("exec(open({:?}).read())", class.path("class/ada.py")));
    assert_eq!(class.outcomes(&["class"]), ["ada passed", "ben passed"]);
    assert_eq!(class.outcomes(&["class", "--run", sandbox]), ["ada passed", "ben crashed"]);
}
