//! Encodings, templates, and input that is not a list.

use hanoikit::check::Checker;

use super::{brief, expect};

fn of_bytes(bytes: &[u8]) -> String {
    brief(&Checker::default().check_bytes(bytes))
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for text in ["\u{feff}A → B\r\nA → C\r\nB → C\r\n", "A → B\r\nA → C\r\nB → C\r\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                of_bytes(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                "optimal 3"
            );
        }
    }
}

#[test]
fn legacy_code_pages_are_read_and_quoted_legibly() {
    for (encoding, shape) in [
        (encoding_rs::WINDOWS_1252, "Déplacer le disque de {from} à {to}"),
        (encoding_rs::WINDOWS_1251, "Переложить диск с {from} на {to}"),
        (encoding_rs::IBM866, "Переложить диск с {from} на {to}"),
        (encoding_rs::SHIFT_JIS, "ディスクを{from}から{to}へ移動"),
        (encoding_rs::GBK, "把盘子从{from}移到{to}"),
        (encoding_rs::EUC_KR, "원반을 {from}에서 {to}로 이동"),
    ] {
        let line = |(from, to)| shape.replace("{from}", from).replace("{to}", to) + "\n";
        let text = [("A", "B"), ("A", "C"), ("B", "C")].map(line).concat();
        let report = Checker::default().check_bytes(&encoding.encode(&text).0);
        assert_eq!(
            (brief(&report).as_str(), report.read_as.as_deref()),
            ("optimal 3", Some(shape))
        );
    }
}

#[test]
fn a_code_page_is_told_by_a_title_with_few_known_words() {
    for (encoding, title) in [
        (encoding_rs::SHIFT_JIS, "円盤の枚数を入力してください"),
        (encoding_rs::SHIFT_JIS, "結果"),
        (encoding_rs::GBK, "请输入盘子的个数"),
        (encoding_rs::BIG5, "請輸入盤子數"),
        (encoding_rs::WINDOWS_1251, "Ханойская башня"),
        (encoding_rs::IBM866, "Ханойская башня"),
        (encoding_rs::WINDOWS_1252, "Lösung"),
        (encoding_rs::WINDOWS_1252, "Solução não única"),
    ] {
        let text = format!("{title}\nA -> C\n");
        let bytes = encoding.encode(&text).0;
        assert_eq!(hanoikit::check::decode(&bytes).as_deref(), Some(text.as_str()));
    }
}

#[test]
fn binary_input_is_refused_as_such() {
    let noise: Vec<u8> =
        (0..9000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for bytes in [&noise[..], &[0; 100], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0"] {
        assert!(Checker::default().check_bytes(bytes).error.unwrap().contains("binary"));
    }
}

#[test]
fn other_figures_are_not_moves() {
    expect([
        ("", "disks moves\n1 1\n2 3\n3 7\n4 15\n5 31\n6 63\n7 127\n", "unreadable"),
        ("", "A: 3 2 1\nB:\nC:\n\nA:\nB:\nC: 3 2 1\n", "unreadable"),
        ("", "1 2 1 3 1 2 1", "unreadable"),
        (
            "",
            "Traceback (most recent call last):\n  File \"h.py\", line 9, in <module>\n    hanoi(n, a, b, c)\nNameError: name 'n' is not defined\n",
            "unreadable",
        ),
        (
            "",
            "def hanoi(n, a, b, c):\n    if n:\n        hanoi(n - 1, a, c, b)\n        print(a, '->', c)\n        hanoi(n - 1, b, a, c)\n",
            "unreadable",
        ),
    ]);
}

#[test]
fn template_settles_the_order_and_strict_allows_nothing_else() {
    let with = |template: &str, strict, text: &str| {
        brief(&Checker::default().template(template, strict).unwrap().check(text))
    };
    let backwards = "2 1 1\n3 1 2\n3 2 1\n";
    assert_eq!(with("{to} {from} {disk}", true, backwards), "optimal 3");
    assert_eq!(with("{to} {from} {_}", false, &format!("Result:\n{backwards}bye")), "optimal 3");
    assert_eq!(with("{to} {from} {disk}", true, &format!("{backwards}bye")), "unreadable");
    assert_eq!(with("{to} {from} {disk}", true, &format!("Result:\n{backwards}")), "unreadable");
    assert_eq!(
        with("Move {disk}: {from}>{to}", true, "Move 1: 1>2\r\n\r\nMove 2: 1>3\r\nMove 1: 2>3"),
        "optimal 3"
    );
    assert_eq!(
        with(
            "Move {disk}: {from}>{to}",
            false,
            "Move 1: 1>2\nMove 2: 1>\nMove 2: 1>3\nMove 1: 2>3"
        ),
        "unreadable"
    );
    assert_eq!(
        with("Move {disk}: {from}>{to}", false, "Move 1: 1>2\n...\nMove 2: 1>3\nMove 1: 2>3"),
        "cut 1"
    );
    assert_eq!(with("{disk}{from}{to}", true, "112 213 123"), "optimal 3");
    assert_eq!(with("{{{from}|{to}}}", true, "{oak|elm}{oak|ash}{elm|ash}"), "optimal 3");
    assert_eq!(with("{from} to {to}", false, "A -> B"), "unreadable");
}

#[test]
fn template_without_both_pegs_or_with_an_unknown_field_is_refused() {
    for (template, cause) in
        [("{disk} {to}", "{from}"), ("{from} {to} {ring}", "{ring}"), ("{from}{from}{to}", "twice")]
    {
        assert!(
            Checker::default().template(template, false).unwrap_err().to_string().contains(cause)
        );
    }
}

#[test]
fn shape_that_a_list_is_read_as_is_a_template_for_it() {
    let steps = super::referee::solution(4, 0, 2);
    let wrong = super::dialects::all().into_iter().filter(|dialect| {
        !dialect.shape.contains(['\n', '\u{1b}']) && !dialect.names[0].contains(' ')
    });
    // `{from}{to}` fits any two letters, and the first move of "A to B, then …" has no "then".
    let wrong = wrong.filter(|dialect| {
        dialect.shape != "<f><t>"
            && !dialect.separator.contains("then")
            && !dialect.opening.contains("1-10")
    });
    let wrong = wrong.filter_map(|dialect| {
        let text = dialect.write(&steps);
        let shape = Checker::default().check(&text).read_as.unwrap();
        let report = Checker::default().template(&shape, false).unwrap().check(&text);
        (brief(&report) != "optimal 15").then(|| format!("--- {dialect:?}\n=> {shape} {report}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn wording_holds_no_control_codes() {
    for text in [
        "A -> C\n\u{1b}]0;x\u{7}A -> C \u{9b}2J\u{202e}",
        "A -> C\nA -> \u{1b}[2J\u{7}\nA -> B\nC -> B",
    ] {
        let shown = Checker::default().check(text).to_string();
        assert!(
            shown.contains("Line 2") && !shown.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{shown:?}"
        );
    }
}

#[test]
fn no_wide_or_typographic_sign_around_a_list_disturbs_it() {
    let signs = ('\u{ff01}'..='\u{ff0f}')
        .chain('\u{ff1a}'..='\u{ff20}')
        .chain('\u{ff3b}'..='\u{ff40}')
        .chain('\u{ff5b}'..='\u{ff5e}')
        .chain('‐'..='‥');
    expect(signs.map(|sign| {
        (
            "",
            format!("{sign}1 {sign}n{sign}{sign}- hello\n\nA -> B\nA -> C\nB -> C\n\nbye {sign}"),
            "optimal 3",
        )
    }));
}
