//! How much a text looks like writing, and not like bytes read in the wrong code page.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Ascii,
    Accented,
    Cyrillic,
    /// Chinese, Japanese or Korean.
    Wide,
    /// Digits, spaces, and the signs that any text may have.
    Neutral,
    Odd,
}

fn script(c: char) -> Script {
    match c {
        'A'..='Z' | 'a'..='z' => Script::Ascii,
        '\0'..='\x7f' | '×' | '«' | '»' | '°' | 'º' | 'ª' | '№' | '\u{a0}' => {
            Script::Neutral
        }
        '–' | '—' | '’' | '“' | '”' | '…' | '←'..='⇒' => Script::Neutral,
        '\u{3000}'..='\u{3011}' | '！'..='～' => Script::Neutral,
        'À'..='ÿ' => Script::Accented,
        'А'..='я' | 'Ё' | 'ё' | 'Є' | 'є' | 'І' | 'і' | 'Ї' | 'ї' => Script::Cyrillic,
        'ぁ'..='ー' | '一'..='\u{9fff}' | '가'..='힣' => Script::Wide,
        _ => Script::Odd,
    }
}

/// About a point for each byte outside ASCII that fits its neighbours, less for each other.
/// `text` is what `bytes` are in `encoding`.
pub(super) fn likelihood(bytes: &[u8], text: &str, encoding: &'static Encoding) -> i64 {
    // Each two-byte code page keeps its signs together, and the letters in everyday use.
    let is_everyday: fn(u8, u8) -> bool = match encoding {
        page if page == SHIFT_JIS => |lead, _| matches!(lead, 0x81..=0x83 | 0x88..=0x98),
        page if page == BIG5 => |lead, _| matches!(lead, 0xa1 | 0xa4..=0xc6),
        page if page == GBK => {
            |lead, last| matches!(lead, 0xa1..=0xa3 | 0xb0..=0xd7) && last > 0xa0
        }
        page if page == EUC_KR => |lead, last| matches!(lead, 0xa1 | 0xb0..=0xc8) && last > 0xa0,
        _ => return of_letters(text),
    };
    let (mut points, mut before, mut rest) = (0, b' ', bytes.iter().copied());
    while let Some(byte) = rest.next() {
        if !byte.is_ascii() {
            points += match rest.next() {
                Some(last) if !is_everyday(byte, last) => -2,
                // Inside a Latin word, this is rather a letter with an accent.
                Some(_) if !before.is_ascii_lowercase() => 2,
                _ => 0,
            };
        }
        before = byte;
    }
    points
}

fn of_letters(text: &str) -> i64 {
    use Script::{Accented, Ascii, Cyrillic, Neutral, Odd, Wide};

    let befores = std::iter::once(' ').chain(text.chars());
    let points = |(before, c): (char, char)| match (script(before), script(c)) {
        (_, Odd) if c != '\u{fffd}' => -2,
        (_, Wide) => 3,
        (Cyrillic, Cyrillic) if c.is_uppercase() => -2 * i64::from(before.is_lowercase()),
        (Cyrillic | Neutral, Cyrillic) | (Ascii | Neutral, Accented) => 1,
        (Accented, Accented) => -1,
        (Ascii | Accented, Cyrillic) | (Cyrillic, Ascii) => -2,
        _ => 0,
    };
    befores.zip(text.chars()).map(points).sum()
}
