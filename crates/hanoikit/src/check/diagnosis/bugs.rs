//! The bugs that have a name, and what to do about each.
//!
//! A message names pegs by their roles. It cannot give a call, since the order of a program's
//! parameters does not show in its output.

/// A mistake in a program that would make it print a certain list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Bug {
    /// Its stable name, in snake case.
    #[serde(rename = "bug")]
    pub name: &'static str,
    /// What is wrong, and what would be right.
    pub message: &'static str,
    /// Where several explanations fit, the letter of the one that this bug is part of. A bug
    /// without a letter is part of every one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternative: Option<char>,
}

macro_rules! bugs {
    ($($constant:ident $name:literal $message:literal;)*) => {
        $(pub(super) const $constant: &Bug = &Bug { name: $name, message: $message, alternative: None };)*
    };
}

bugs! {
    FIRST_UNCHANGED "first_call_unswapped" "The first recursive call passes its pegs unchanged. It must move the smaller tower from the source to the spare peg.";
    SECOND_UNCHANGED "second_call_unswapped" "The second recursive call passes its pegs unchanged. It must move the smaller tower from the spare peg to the target.";
    BOTH_UNCHANGED "both_calls_unswapped" "Both recursive calls pass their pegs unchanged. The first must move the smaller tower from the source to the spare peg, and the second from the spare peg to the target.";
    FIRST_WRONG "first_call_wrong_pegs" "The first recursive call has the wrong pegs. It must move the smaller tower from the source to the spare peg, with the target as its spare.";
    SECOND_WRONG "second_call_wrong_pegs" "The second recursive call has the wrong pegs. It must move the smaller tower from the spare peg to the target, with the source as its spare.";
    CALLS_SWAPPED "target_and_spare_swapped" "Both recursive calls list their pegs in another order than the function's parameters, with target and spare swapped. The first must move the smaller tower from the source to the spare peg, and the second from the spare peg to the target.";
    GOAL_SWAPPED "target_and_spare_swapped" "The tower is sent to the spare peg. The call that starts it all must give the goal peg as the target; in a loop, the cases for odd and even n may be swapped.";
    PRINT_SWAPPED "target_and_spare_swapped" "A printed move goes to the spare peg. Each must go from the source to the target, in the base case too.";
    TWO_TRIPS "tower_moved_twice" "The whole tower is moved to the spare peg, and then again to the target. Only the smaller tower must go to the spare peg; the largest disk goes straight to the target.";
    WRONG_START "outer_call_wrong_pegs" "The call that starts it all has the wrong pegs. It must give the peg with the tower as the source, and the goal peg as the target.";
    CALLS_REORDERED "calls_in_wrong_order" "The two recursive calls are in the wrong order. The smaller tower must go from the source to the spare peg before the move, and from the spare peg to the target after it.";
    EARLY "prints_before_calls" "The move is printed before both recursive calls. It belongs between them.";
    LATE "prints_after_calls" "The move is printed after both recursive calls. It belongs between them.";
    NO_FIRST "first_call_missing" "The first recursive call is missing. Before the move, the smaller tower must go from the source to the spare peg.";
    NO_SECOND "second_call_missing" "The second recursive call is missing, or never reached. After the move, the smaller tower must go from the spare peg to the target.";
    NO_CALLS "both_calls_missing" "Only the largest disk moves. Both recursive calls are missing, or the moves that they return or yield are dropped.";
    NO_MOVE "middle_move_missing" "The move between the two recursive calls is missing. It must take disk n from the source to the target.";
    SKIPS "call_skips_a_disk" "A recursive call is for n - 2 disks, as when n is decreased twice. Both calls must be for n - 1.";
    ENDLESS "endless_recursion" "The recursion never ends. It needs a base case that it reaches and that returns, and both calls must be for n - 1 disks.";
    SECOND_ENDLESS "endless_recursion" "The recursion never ends: the second call is for n disks again. It must be for n - 1.";

    REVERSED "from_and_to_reversed" "From and to are reversed where a move is printed. It must go from the source to the target.";
    WRONG_PEG "prints_wrong_peg" "The printed move names a wrong peg. It must go from the source to the target.";
    BASE_WRONG_PEG "prints_wrong_peg" "The move that the base case prints names a wrong peg. It must go from the source to the target.";
    FIXED "prints_fixed_pegs" "The printed move names a fixed peg, such as a literal or a global variable. It must name the source and the target that this call was given.";
    BASE_FIXED "base_case_prints_fixed_pegs" "The base case prints a fixed peg, such as a literal or a global variable. It must print the source and the target that this call was given.";
    ALWAYS_ONE "prints_wrong_disk" "Every move is printed as one of disk 1. It must name the disk that moves, which between the two recursive calls is disk n.";
    WRONG_DISK "prints_wrong_disk" "The printed move names a wrong disk. It must name the disk that moves, which in a recursion is the call's own n.";

    SILENT "base_case_prints_nothing" "The base case prints nothing, so the smallest disk never moves. At n == 1 it must print the move; or stop at n == 0 instead.";
    AT_ZERO "base_case_prints_at_zero" "The base case prints a move at n == 0, which adds a disk. At n == 0 it must only return.";
    NO_RETURN "base_case_does_not_return" "The base case does not return, so each move of the smallest disk is printed twice. It must return after printing, or the rest must be under else.";

    TOO_FEW "one_disk_too_few" "The program starts with n - 1 disks. It must start with the n that it reads.";
    TOO_MANY "one_disk_too_many" "The program starts with n + 1 disks. It must start with the n that it reads.";
    IGNORES_N "ignores_n" "The moves are the same whatever n is. The program must read the number of disks that it is given, and use it.";

    ONLY_ODD "parity_ignored" "The loop is right only for odd n. For even n, the target and the spare peg must change roles, so that the smallest disk goes to the spare peg first.";
    ONLY_EVEN "parity_ignored" "The loop is right only for even n. For odd n, the target and the spare peg must change roles, so that the smallest disk goes to the target first.";
    PAIRS "pairs_in_wrong_order" "The loop takes the pairs of pegs in the wrong order. For odd n it is source and target, source and spare, then spare and target; for even n the first two change places.";
    LARGER "loop_moves_larger_disk" "Between two pegs, the loop moves the larger top disk. It must move the smaller one.";
    ONE_WAY "loop_moves_one_way" "Between two pegs, the loop always moves the same way. It must compare their top disks, and move the smaller one.";
    LOOP_SHORT "loop_one_move_short" "The loop stops one move early. It must make all 2^n - 1 moves.";
    LOOP_LONG "loop_one_move_long" "The loop makes one move too many. It must stop after 2^n - 1 moves.";
    LOOP_FROM_ZERO "loop_starts_at_zero" "The loop counts its moves from 0, but chooses their pegs as if from 1. It must count from 1 to 2^n - 1.";
    LOOP_XOR "loop_bound_uses_xor" "The loop's bound is computed with ^, which is exclusive or, not a power. Write (1 << n) - 1.";
    LOOP_BOUND "loop_bound_wrong" "The loop's bound has the wrong formula. It must be 2 to the power of n, less 1: (1 << n) - 1.";

    COUNT_HIGH "count_one_too_many" "The count that is printed is 2^n, one too many. It must be 2^n - 1.";
    COUNT_LOW "count_one_too_few" "The count that is printed is one too few. It must be 2^n - 1.";
    COUNT_XOR "count_uses_xor" "The count is computed with ^, which is exclusive or, not a power. Write (1 << n) - 1.";
    COUNT_WRONG "count_wrong_formula" "The count that is printed follows the wrong formula. It must be 2 to the power of n, less 1: (1 << n) - 1.";
}
