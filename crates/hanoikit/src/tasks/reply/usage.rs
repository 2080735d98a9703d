//! What a server says of the tokens that a reply took.

use serde_json::Value;

use crate::tasks::fields::{self, Object};

/// The fields that are read here.
pub(super) const FIELDS: [&str; 13] = [
    "finish_reason",
    "finishReason",
    "stop_reason",
    "stopReason",
    "done_reason",
    "incomplete_details",
    "incompleteDetails",
    "usage",
    "usage_metadata",
    "usageMetadata",
    "eval_count",
    "output_tokens",
    "completion_tokens",
];

const REASONS: [&str; 7] = [
    "finish_reason",
    "finishReason",
    "stop_reason",
    "stopReason",
    "done_reason",
    "incomplete_details.reason",
    "incompleteDetails.reason",
];

/// The reasons of a reply that ran out of tokens.
const OUT_OF_TOKENS: [&str; 5] =
    ["length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"];

/// Counts that include the reasoning.
const OUTPUT: [&str; 5] =
    ["output_tokens", "outputTokens", "completion_tokens", "completionTokens", "eval_count"];

/// Gemini counts the reasoning apart.
const GEMINI: [&str; 4] = [
    "candidates_token_count",
    "thoughts_token_count",
    "candidatesTokenCount",
    "thoughtsTokenCount",
];

pub(super) fn ran_out(object: &Object) -> bool {
    let mut reasons = REASONS.iter().filter_map(|path| fields::at(object, path)?.as_str());
    reasons.any(|reason| OUT_OF_TOKENS.iter().any(|out| out.eq_ignore_ascii_case(reason.trim())))
}

pub(super) fn tokens(object: &Object) -> Option<u64> {
    let usages = ["usage", "usage_metadata", "usageMetadata"].map(|name| object.get(name));
    let mut places = usages.into_iter().flatten().filter_map(Value::as_object).chain([object]);
    let stated = places.find_map(|usage| {
        let count = |name: &&str| fields::label(usage.get(*name)?).parse::<u64>().ok();
        let in_parts = || GEMINI.iter().filter_map(count).reduce(u64::saturating_add);
        OUTPUT.iter().find_map(count).or_else(in_parts)
    });
    // vLLM's own objects list the tokens instead.
    stated.or_else(|| Some(object.get("token_ids")?.as_array()?.len() as u64))
}
