//! `hanoi page`. The page's own tests open what it writes in a browser.

use crate::support::{command, finish, hanoi, stdout};

const KEPT: &str = include_str!("../../page/index.html");

fn link(args: &str) -> String {
    let page = stdout(&format!("page {args} -o -"));
    let start = page.find("location.replace(\"#").unwrap() + "location.replace(\"".len();
    page[start..].split('"').next().unwrap().into()
}

#[test]
fn the_page_is_written_whole_and_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hanoi.html");
    for _ in 0..2 {
        assert_eq!(finish(command().args(["page", "-o"]).arg(&file)).code, 0);
        assert!(std::fs::read_to_string(&file).unwrap() == KEPT);
    }
    assert!(KEPT.starts_with("<!doctype html>") && KEPT.contains("Generated"));
}

#[test]
fn puzzle_options_give_the_links_of_the_docs() {
    let docs = include_str!("../../../../docs/page.md");
    for args in
        ["--start 3,2//1 --rules cyclic", "2 --view Watch --names L,M,R --allow L:M,M:R,R:L,L:R"]
    {
        assert!(docs.contains(&format!("index.html{}\n", link(args))), "{}", link(args));
    }
}

#[test]
fn a_name_stays_text_in_the_script() {
    assert_eq!(
        link(r#"1 --names </script>,"\,a&é"#),
        "#v=1&view=play&name=%3C/script%3E&name=%22%5C&name=a%26%C3%A9&start=1//&goal=//1&rules=classic"
    );
}

#[test]
fn what_the_page_cannot_draw_or_be_written_to_is_refused() {
    for (args, remedy) in [
        ("65 -o -", "in that range"),
        ("0 -o -", "in that range"),
        ("-o no/such/folder.html", "may write to"),
    ] {
        let run = hanoi(&format!("page {args}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(remedy), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_gets_the_page_from_one_place_and_without_one_the_address_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("my data");
    let page = |browser: &str| {
        let mut command = command();
        command
            .args(["page", "2"])
            .env_clear()
            .env("HANOI_DATA_DIR", &data)
            .env("BROWSER", browser);
        finish(&mut command)
    };
    let alone = page("");
    assert!(
        alone
            .out
            .ends_with("/my%20data/page.html#v=1&view=play&start=2,1//&goal=//2,1&rules=classic\n")
    );
    assert!(alone.code == 0 && alone.err.contains("no browser could be started"), "{alone:?}");

    // `rm` stands for a browser, since what it does to the file can be seen.
    assert!(
        data.join("page.html").exists() && page("/bin/rm").err.contains("if the browser does not")
    );
    let mut waits = (0..3000).map(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
    assert!(waits.any(|()| !data.join("page.html").exists()));
}
