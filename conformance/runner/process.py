"""One running adapter. Each pipe has a thread, so nothing that the adapter does can block the runner or fill memory."""
from __future__ import annotations

import codecs
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO, Callable, Sequence

from .errors import Fault, Misuse
from .replies import MAX_LINE_BYTES, TOO_LONG
from .stderr_log import Excerpt, LogFile
from .text import join_command

_GRACE_SECONDS = 2.0
_GLANCE_SECONDS = 0.25  # between looks at whether the adapter still runs, and for its last output once it does not


def _describe_exit(status: int) -> str:
    if status < 0:
        with suppress(ValueError):
            return f"was ended by {signal.Signals(-status).name}"
    return f"exited with status {status:#x}" if status > 0xFFFF else f"exited with status {status}"


class Process:
    def __init__(self, command: Sequence[str], log: LogFile | None = None) -> None:
        try:
            # `which` finds Windows' .cmd launchers. A session of its own lets `kill` reach a launcher's children.
            self._child = subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)
        except OSError as error:
            raise Misuse(f"cannot start {join_command(command)}: {error.strerror}") from error
        self._requests: queue.Queue[bytes | None] = queue.Queue()
        self._lines: queue.Queue[bytes | Fault | None] = queue.Queue()
        self._room = threading.Semaphore(2)  # lines that may wait unread
        self._killed = False
        self._stderr = Excerpt(log)
        self._log = log
        self._asked: tuple[int, str | None] = 0, None  # the count of requests, and the last one's case
        self._serve(self._feed, self._child.stdin)
        self._serve(self._read_lines, self._child.stdout)
        self._stderr_thread = self._serve(self._read_stderr, self._child.stderr)

    @staticmethod
    def _serve(job: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> threading.Thread:
        def run() -> None:
            assert pipe is not None
            with suppress(OSError), pipe:  # a broken pipe shows as the adapter's exit
                job(pipe)

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        return thread

    def _feed(self, pipe: IO[bytes]) -> None:
        while (request := self._requests.get()) is not None:
            pipe.write(request)
            pipe.flush()

    def _read_lines(self, pipe: IO[bytes]) -> None:
        blank_bytes = 0
        while not self._killed and (raw := pipe.readline(len(codecs.BOM_UTF8) + MAX_LINE_BYTES + len(b"\r\n"))):
            line = raw.removeprefix(codecs.BOM_UTF8).removesuffix(b"\n").removesuffix(b"\r")
            blank_bytes = 0 if line.strip() else blank_bytes + len(raw)
            if max(len(line), blank_bytes) > MAX_LINE_BYTES:
                what = TOO_LONG if len(line) > MAX_LINE_BYTES else "over 1 MiB of blank lines"
                self._lines.put(Fault("flood", f"the adapter wrote {what}"))
                return
            if not blank_bytes:
                self._lines.put(line)
                self._room.acquire()
        self._lines.put(None)

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        named = 0  # the last request whose case is named in the log
        while block := os.read(pipe.fileno(), 1 << 16):
            self._stderr.add(block)
            if self._log:
                number, case_id = self._asked
                self._log.add(block, case_id if number > named else None)
                named = number

    def is_running(self) -> bool:
        return self._child.poll() is None

    def send(self, line: str, case_id: str | None = None) -> None:
        self._asked = self._asked[0] + 1, case_id
        self._requests.put(line.encode())

    def _next_line(self, timeout: float, may_be_launcher: bool) -> bytes | Fault | None:
        """None if no line can come. A dead adapter's child may hold the pipe open, so the exit is watched too."""
        deadline = time.monotonic() + timeout
        while (left := deadline - time.monotonic()) > 0:
            status = self._child.poll()
            with suppress(queue.Empty):
                return self._lines.get(timeout=min(left, _GLANCE_SECONDS))
            if status is not None and not (status == 0 and may_be_launcher):
                return None
        if self.is_running():
            return Fault("hang", f"no reply within {timeout:g} s; a reply must end in a newline and be flushed, "
                                 "and --timeout allows longer")
        return None

    def receive(self, timeout: float, may_be_launcher: bool) -> str:
        """The next line that is not blank. Raises Fault. A launcher may exit with 0 and leave its child to answer."""
        line = self._next_line(timeout, may_be_launcher)
        if line is None:
            status = self.finish()
            what = "closed its output" if status is None else _describe_exit(status)
            raise Fault("crash", f"the adapter {what} with no reply")
        if isinstance(line, Fault):
            raise line
        self._room.release()
        return line.decode("utf-8", "surrogateescape")

    def finish(self) -> int | None:
        """Ends the adapter's input. Returns its exit status, unless it lingers."""
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            return self._child.wait(_GRACE_SECONDS)
        return None

    def has_more_output(self) -> bool:
        """Ends the adapter's input, and says whether a line follows the last that was received."""
        self._requests.put(None)
        try:
            return self._lines.get(timeout=_GRACE_SECONDS) is not None
        except queue.Empty:
            return False

    def kill(self) -> str:
        """Ends the adapter and its children. Returns an excerpt of its standard error."""
        self._killed = True
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._child.pid, signal.SIGKILL)
            elif self._child.poll() is None:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._child.pid)], capture_output=True)
        self._child.kill()
        self._child.wait()
        self._requests.put(None)
        self._room.release()
        self._stderr_thread.join(_GLANCE_SECONDS * 2)
        return self._stderr.text()
