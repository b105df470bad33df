"""Runs long work in other processes, so that it holds up nobody's rolls and can be stopped."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable
from functools import cache, partial
from typing import ParamSpec, TypeVar

import anyio
import anyio.to_process

from rulewright import LimitError, RulewrightError

P = ParamSpec("P")
T = TypeVar("T")


class Busy(RulewrightError):
    """Too much work is waiting already."""


class Lane:
    """A queue for a few processes. Cancelling a job, as running out of `seconds` does, ends its process."""

    def __init__(self, seconds: float, processes: int = 2, most_waiting: int = 16) -> None:
        self.seconds, self.most_jobs = seconds, processes + most_waiting
        self._turns = anyio.Semaphore(processes)
        # Else all lanes share anyio's own limit, of one process for each core.
        self._processes = anyio.CapacityLimiter(processes)
        self._jobs: set[anyio.CancelScope] = set()

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`job` must be a module's function, in a module that is quick to import."""
        if len(self._jobs) >= self.most_jobs:
            raise Busy("the server is busy with other questions", hint="try again in a moment")
        self._jobs.add(scope := anyio.CancelScope())
        try:
            with scope:
                return await self._in_turn(partial(job, *args, **kwargs))
        finally:
            self._jobs.remove(scope)
        raise Busy("the server is stopping")

    def stop(self) -> None:
        for scope in self._jobs:
            scope.cancel()

    async def _in_turn(self, job: Callable[[], T]) -> T:
        try:
            async with self._turns:
                with anyio.fail_after(self.seconds):
                    return await anyio.to_process.run_sync(
                        _politely, job, cancellable=True, limiter=self._processes
                    )
        except TimeoutError:
            raise LimitError(
                f"this takes more than {self.seconds:g} seconds, which is the server's limit",
                hint="the command line has no such limit",
            ) from None
        except (anyio.BrokenWorkerProcess, MemoryError):
            raise LimitError("the work was cut short, most likely for want of memory") from None


class Workers:
    """Each kind of work has a lane of its own, so that none waits behind slow odds."""

    def __init__(self) -> None:
        self.odds = Lane(seconds=90)
        self.checks = Lane(seconds=60)
        self.sent_rules = Lane(seconds=30, most_waiting=64)

    def stop(self) -> None:
        for lane in (self.odds, self.checks, self.sent_rules):
            lane.stop()


def _politely(job: Callable[[], T]) -> T:
    _give_way()
    return job()


@cache
def _give_way() -> None:
    """Ctrl-C is for the server to answer. And on a machine with few cores, its rolls go first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
