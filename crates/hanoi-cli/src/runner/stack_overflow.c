/* Linked into each program in C or C++, and valid as either.
 *
 * Recursion without end and a bad pointer both end in a segmentation fault, and both lose the
 * output that was still buffered. This says which it was, and keeps the output. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

static uintptr_t stack_top;
static uintptr_t stack_size;

static void on_fault(int number, siginfo_t *info, void *context) {
    uintptr_t depth = stack_top - (uintptr_t)info->si_addr;
    (void)context;
    if (depth > stack_size / 2 && depth / 2 < stack_size) {
        fputs("stack overflow\n", stderr);
    }
    fflush(stdout);
    raise(number);
}

__attribute__((constructor)) static void watch_for_faults(void) {
    static char handler_stack[1 << 17];
    struct rlimit limit;
    struct sigaction action;
    stack_t alternate;

    if (getrlimit(RLIMIT_STACK, &limit) != 0) {
        return;
    }
    stack_top = (uintptr_t)&limit;
    stack_size = limit.rlim_cur;

    memset(&alternate, 0, sizeof alternate);
    alternate.ss_sp = handler_stack;
    alternate.ss_size = sizeof handler_stack;
    sigaltstack(&alternate, NULL);

    memset(&action, 0, sizeof action);
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
}
