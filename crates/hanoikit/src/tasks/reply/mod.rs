//! Turns a record into the model's reply.

use std::borrow::Cow;

use super::fields::{self, Object};

/// What a model replied, whatever shape its record has.
#[derive(Clone, Debug, Default)]
pub(super) struct Reply<'a> {
    pub(super) text: Cow<'a, str>,
    /// Whether the record says that tokens ran out.
    pub(super) ran_out: bool,
    /// The output tokens, reasoning included.
    pub(super) tokens: Option<u64>,
    /// Why the record holds no reply, if it does not. The text is then empty.
    pub(super) problem: Option<String>,
}

/// The reply in the field `path`.
pub(super) fn read<'a>(object: &'a Object, path: &'a str) -> Reply<'a> {
    let ran_out = fields::ran_out_of_tokens(object, path);
    match fields::answer(object, path) {
        Ok(text) => Reply { text, ran_out, tokens: None, problem: None },
        Err(problem) => Reply { ran_out, problem: Some(problem), ..Reply::default() },
    }
}
