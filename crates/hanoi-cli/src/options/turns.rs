//! The options for answers that span a conversation.

use hanoikit::tasks::{Grader, Limits};

#[derive(clap::Args)]
pub(crate) struct TurnOptions {
    /// Play the moves of all the assistant's messages and tool calls, turn by turn
    #[arg(long, conflicts_with = "strict")]
    all_turns: bool,

    /// End a conversation after this many turns [default: the record's max_turns, or no limit]
    #[arg(long, value_name = "N", requires = "all_turns")]
    max_turns: Option<u64>,

    /// Forgive this many illegal moves [default: the record's max_illegal, or no limit]
    #[arg(long, value_name = "N", requires = "all_turns")]
    max_illegal: Option<u64>,
}

impl TurnOptions {
    pub(crate) fn apply(&self, grader: Grader) -> Grader {
        let mut limits = Limits::default();
        (limits.max_turns, limits.max_illegal) = (self.max_turns, self.max_illegal);
        if self.all_turns { grader.all_turns(limits) } else { grader }
    }
}
