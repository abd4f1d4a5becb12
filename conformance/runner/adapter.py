"""Asks an adapter about cases, and restarts it when it misbehaves."""
from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import replace
from typing import Iterator, Sequence

from .errors import Fault, Misuse
from .process import Process
from .replies import Answer, Reply, parse_line, to_reply
from .stderr_log import LogFile
from .text import join_command
from .vectors import Case

_EMPTY_CASE = Case("runner/empty", ())


class Adapter:
    def __init__(self, command: Sequence[str], timeout: float, log: LogFile | None = None) -> None:
        self._command = command
        self._timeout = timeout
        self._log = log
        self._process: Process | None = None
        self._known_to_start = False
        self._may_be_launcher = True  # which exits, and leaves a child to answer

    def __enter__(self) -> Adapter:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._process and error is None:
            self._process.finish()
        self._kill()

    def _kill(self) -> str:
        process, self._process = self._process, None
        return process.kill() if process else ""

    def _exchange(self, case: Case) -> Reply:
        self._process = self._process or Process(self._command, self._log)
        self._process.send(case.request(), case.id)
        line = self._process.receive(self._timeout, self._may_be_launcher)
        self._may_be_launcher = self._may_be_launcher and not self._process.is_running()
        try:
            return to_reply(parse_line(line), case)
        except Fault as fault:
            hint = "" if '"id"' in line else "; log to standard error, as standard output is for replies alone"
            raise Fault(fault.kind, f"the adapter wrote {fault.message}{hint}") from fault

    def _require_start(self) -> None:
        """Tells an adapter that fails its first case from one that can answer nothing, such as a failed build."""
        try:
            self._exchange(_EMPTY_CASE)
        except Fault as fault:
            runs = fault.kind in ("junk", "flood") and self._process and not self._process.finish()
            if not runs:
                stderr = self._kill()
                raise Misuse(f"cannot start {join_command(self._command)}: it does not answer even a request with no "
                             f"steps:\n{fault.message}" + (f"\n{stderr}" if stderr else "")) from fault
        self._kill()

    def ask(self, case: Case) -> Answer:
        """After a fault, the next call gets a fresh process. Raises Misuse if the adapter cannot start."""
        answer: Answer
        start = time.monotonic()
        try:
            answer = replace(self._exchange(case), seconds=time.monotonic() - start)
        except Fault as fault:
            answer = Fault(fault.kind, fault.message, self._kill(), seconds=time.monotonic() - start)
            if not self._known_to_start:
                self._require_start()
        self._known_to_start = True
        return answer

    def ask_afresh(self, cases: Sequence[Case]) -> list[Reply]:
        """The replies of a new process, up to its first fault. The process that `ask` uses keeps its state."""
        replies = []
        with suppress(Fault), Adapter(self._command, self._timeout, self._log) as fresh:
            fresh._may_be_launcher = self._may_be_launcher
            for case in cases:
                replies.append(fresh._exchange(case))
        return replies

    def ask_all(self, cases: Sequence[Case]) -> Iterator[Answer]:
        """An answer for each case.

        What an adapter does after a reply only shows during the next case. So a fault is tried again in a fresh
        process, and if it is gone there, it is charged to the case before.
        """
        held: Answer | None = None
        for case in cases:
            answer = self.ask(case)
            if isinstance(held, Reply) and isinstance(answer, Fault) and answer.kind != "hang":
                fault, answer = answer, self.ask(case)
                if isinstance(answer, Reply):
                    held = Fault(fault.kind, f"after its reply to this case, {fault.message}. The next case, "
                                 f"{case.id}, works in a fresh process, so look for extra output or kept state",
                                 fault.stderr, after_reply=True, seconds=held.seconds)
            if held is not None:
                yield held
            held = answer
        if self._process and self._process.has_more_output():
            held = Fault("junk", "the adapter wrote more after its reply; log to standard error", self._kill())
        if held is not None:
            yield held
