//! Turns the bytes of a file into UTF-8.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::likelihood::likelihood;
use crate::notation::read::lex;

/// How much of the input is enough to tell its encoding.
pub(super) const SAMPLE: usize = 8 << 10;

/// UTF-16, or else UTF-8 until a line shows otherwise; or none, if `head` is not text at all.
pub(super) fn of_head(head: &[u8]) -> Option<&'static Encoding> {
    let sample = &head[..head.len().min(SAMPLE)];
    let zeros =
        |parity: usize| sample.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = if sample.contains(&0) { (zeros(0), zeros(1)) } else { (0, 0) };
    let encoding = match Encoding::for_bom(sample) {
        Some((encoding, _)) => encoding,
        None if odd * 8 > sample.len() && even * 8 < odd => UTF_16LE,
        None if even * 8 > sample.len() && odd * 8 < even => UTF_16BE,
        None => UTF_8,
    };
    let text = encoding.decode(sample).0;
    let is_noise = |byte: &u8| !matches!(byte, 7..=10 | 12 | 13 | 0x1a | 0x1b | b' '..);
    let noise = text.bytes().filter(is_noise).count();
    let filled = || text.chars().filter(|&c| c != ' ').count();
    (noise == 0 || noise * 20 <= filled() || noise < 2 && filled() > 2).then_some(encoding)
}

/// The code page in which the text looks most like writing, and the most known words appear. Any
/// will do for the moves themselves, but the right one keeps a two-byte letter from passing for a
/// peg, and quotes lines legibly.
pub(super) fn legacy(bytes: &[u8]) -> &'static Encoding {
    use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let score = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        // The sample may end in the middle of a letter.
        let broken = text.trim_end_matches('\u{fffd}').matches('\u{fffd}').count();
        lex::bytes_of_keywords(&text) as i64 - 2 * broken as i64
            + likelihood(sample, &text, encoding)
    };
    // Of equal scores the last wins.
    let pages = [BIG5, EUC_KR, SHIFT_JIS, GBK, KOI8_R, IBM866, WINDOWS_1251, WINDOWS_1252, UTF_8];
    pages.into_iter().max_by_key(score).unwrap_or(WINDOWS_1252)
}

/// All of `bytes` as the reader decodes them, unless they are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let encoding = of_head(bytes)?;
    let valid = Encoding::utf8_valid_up_to(bytes);
    if encoding != UTF_8 || valid == bytes.len() {
        return Some(encoding.decode(bytes).0);
    }
    let line = memchr::memrchr2(b'\n', b'\r', &bytes[..valid]).map_or(0, |end| end + 1);
    let (before, rest) = bytes.split_at(line);
    Some(UTF_8.decode(before).0 + legacy(rest).decode(rest).0)
}

/// A reader of UTF-8 over a reader of another encoding.
pub(super) struct Recoded<R> {
    inner: R,
    decoder: Decoder,
    ready: io::Cursor<String>,
    finished: bool,
}

impl<R: Read> Recoded<R> {
    pub fn new(inner: R, encoding: &'static Encoding) -> Self {
        Self {
            inner,
            decoder: encoding.new_decoder(),
            ready: io::Cursor::default(),
            finished: false,
        }
    }
}

impl<R: Read> Read for Recoded<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.ready.read(into)?;
            if count > 0 || self.finished || into.is_empty() {
                return Ok(count);
            }
            let mut raw = [0; SAMPLE];
            let length = self.inner.read(&mut raw)?;
            self.finished = length == 0;
            // Three bytes hold any character that one byte can stand for, so all of `raw` is taken.
            let mut text = String::with_capacity(3 * length + 16);
            let _ = self.decoder.decode_to_string(&raw[..length], &mut text, self.finished);
            self.ready = io::Cursor::new(text);
        }
    }
}
