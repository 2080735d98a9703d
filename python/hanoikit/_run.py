"""Makes one call in a process of its own, so that it can be stopped and leaves no state behind."""

import contextlib
import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
import warnings
from pathlib import Path
from typing import Any, NamedTuple

from ._child import ERRORS, OUTPUT, RESULT, Job, serve
from ._errors import InputError

_CAN_FORK = hasattr(os, "fork")
# `catch_warnings` changes state that threads share.
_FORKING = threading.Lock()
_SECONDS_TO_START = 60
_LONGEST_PAUSE = 0.01
_START = """\
import pathlib, pickle, sys
folder = pathlib.Path(sys.argv.pop())
with open(folder / "job", "rb") as file:
    sys.path[:] = pickle.load(file)
    job = pickle.load(file)
from hanoikit._child import serve
serve(job, folder)
"""
_USE_A_MODULE = "Define it at the top level of a module that can be imported without input."


class Run(NamedTuple):
    """What a call printed and returned, and how it ended, as `Marker.judge` names that."""

    ending: str
    cause: str = ""
    output: bytes = b""
    errors: str = ""
    value: Any = None
    # What it added to a global list.
    collected: Any = None
    claimed: str | None = None


class _Fork:
    """A copy of this process, with as much of the interface of `Popen` as is needed."""

    def __init__(self, job: Job, folder: Path) -> None:
        # Or the copy would print again what is still in the buffers.
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            with contextlib.suppress(AttributeError, OSError, ValueError):
                stream.flush()  # type: ignore[union-attr]
        with _FORKING, warnings.catch_warnings():
            # Python warns that another thread may hold a lock. At worst the copy then times out.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._pid = os.fork()
        if self._pid == 0:
            serve(job, folder)
        self._code: int | None = None

    def poll(self, flags: int | None = None) -> int | None:
        if self._code is None:
            pid, status = os.waitpid(self._pid, os.WNOHANG if flags is None else flags)
            self._code = os.waitstatus_to_exitcode(status) if pid else None
        return self._code

    def kill(self) -> None:
        if self._code is None:
            os.kill(self._pid, signal.SIGKILL)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)

    def wait(self) -> int | None:
        return self.poll(0)


def _spawn(job: Job, folder: Path) -> subprocess.Popen[bytes]:
    """A new interpreter, which imports the function, for systems that cannot fork."""
    try:
        (folder / "job").write_bytes(pickle.dumps(sys.path) + pickle.dumps(job))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(f"the function cannot go to another process. {_USE_A_MODULE}") from error
    command, nothing = [sys.executable, "-c", _START, str(folder)], subprocess.DEVNULL
    return subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing)


def run(job: Job) -> Run:
    """Makes the call. The process has ended when this returns or raises."""
    with tempfile.TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        process = _Fork(job, folder) if _CAN_FORK else _spawn(job, folder)
        try:
            stopped = _watch(process, job, folder)
        finally:
            process.kill()
            code = process.wait()
        if not (folder / OUTPUT).exists():
            remedy = "Check the temporary folder." if _CAN_FORK else _USE_A_MODULE
            raise InputError(f"the function's process did not start. {remedy}")
        ended = Run(stopped) if stopped else _result(folder, code or 0)
        output, errors = (_read(folder / file, job.output_limit) for file in (OUTPUT, ERRORS))
    if ended.ending == "interrupted":
        raise KeyboardInterrupt
    return ended._replace(output=output, errors=errors.decode(errors="replace"))


def _watch(process: _Fork | subprocess.Popen[bytes], job: Job, folder: Path) -> str | None:
    """Waits until the process ends, or returns the limit that it passes."""
    deadline, has_started, pause = time.monotonic() + _SECONDS_TO_START, False, 0.0005
    while True:
        has_ended = process.poll() is not None
        if not has_started and (folder / OUTPUT).exists():
            deadline, has_started = time.monotonic() + job.timeout, True
        if has_started and _printed(folder) > job.output_limit:
            return "too_much_output"
        if has_ended:
            return None
        if time.monotonic() > deadline:
            return "timed_out"
        time.sleep(pause)
        pause = min(pause * 1.5, _LONGEST_PAUSE)


def _printed(folder: Path) -> int:
    return max((folder / file).stat().st_size for file in (OUTPUT, ERRORS))


def _result(folder: Path, code: int) -> Run:
    with contextlib.suppress(FileNotFoundError, json.JSONDecodeError):
        return Run(**json.loads((folder / RESULT).read_bytes()))
    if code < 0:
        return Run("crashed", f"signal {-code} ({signal.strsignal(-code)})")
    return Run("crashed", f"exit code {code}") if code else Run("normal")


def _read(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)
