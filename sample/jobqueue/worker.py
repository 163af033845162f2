"""Runs the jobs that a broker hands out."""

from __future__ import annotations

import logging
import threading
from contextlib import contextmanager
from typing import Any, Callable, Iterator, Mapping

from .broker import Broker
from .job import Lease, LeaseLost
from .retry import PermanentError, RetryPolicy

log = logging.getLogger(__name__)

# Takes the payload, and an event that is set when it should give up early.
Handler = Callable[[Any, threading.Event], Any]


class Worker:
    def __init__(self, broker: Broker, handlers: Mapping[str, Handler]) -> None:
        self._broker = broker
        self._handlers = dict(handlers)

    def run(self, stop: threading.Event, idle_seconds: float = 0.1) -> None:
        while not stop.is_set():
            if not self.run_one():
                # Unlike a sleep, this ends as soon as we are told to stop.
                stop.wait(idle_seconds)

    def run_one(self) -> bool:
        """Run one job. Return False if none was ready."""
        lease = self._broker.lease()
        if lease is None:
            return False
        try:
            self._attempt(lease)
        except LeaseLost:
            # The job is someone else's now, and only their outcome counts.
            log.warning("dropped the outcome of job %d", lease.job_id)
        return True

    def _attempt(self, lease: Lease) -> None:
        handler = self._handlers.get(lease.task)
        if handler is None:
            self._broker.fail(lease, PermanentError(f"no handler for {lease.task}"))
            return
        try:
            with self._keeping_alive(lease) as give_up:
                result = handler(lease.payload, give_up)
        # Not BaseException: Ctrl+C must stop the worker, not fail the job.
        except Exception as error:
            self._broker.fail(lease, error)
        else:
            self._broker.complete(lease, result)

    @contextmanager
    def _keeping_alive(self, lease: Lease) -> Iterator[threading.Event]:
        ended, give_up = threading.Event(), threading.Event()

        def renew() -> None:
            # Three times per lease, so that one late renewal does not lose it.
            while not ended.wait(self._broker.lease_seconds / 3):
                try:
                    if not self._broker.renew(lease):
                        give_up.set()
                except LeaseLost:
                    give_up.set()
                    return

        thread = threading.Thread(target=renew, daemon=True)
        thread.start()
        try:
            yield give_up
        finally:
            ended.set()
            thread.join()


if __name__ == "__main__":
    outages = [ConnectionError("refused"), TimeoutError("no answer")]

    def send(address: str, give_up: threading.Event) -> str:
        if outages:
            raise outages.pop(0)
        return f"sent to {address}"

    broker = Broker(RetryPolicy(base_delay=0.1))
    job_id = broker.submit("send", "reader@example.com")
    stop = threading.Event()
    threading.Timer(1.0, stop.set).start()
    Worker(broker, {"send": send}).run(stop)
    print(broker.status(job_id))
