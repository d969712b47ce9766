"""A background thread on which only the newest request counts."""

import threading
from collections.abc import Callable, Generator
from contextlib import closing

Job = Callable[[], Generator[object, None, object] | None]


class Worker:
    """Runs jobs one at a time, in order, on a thread that exists only while there is work.

    A job replaces the waiting one with the same key. It also ends a running one with that key
    at its next ``yield``; a plain function always finishes.
    """

    def __init__(self, report: Callable[[Exception | None], None]) -> None:
        self._report = report
        self._changed = threading.Condition()
        self._waiting: dict[str, Job] = {}
        self._errors: dict[str, Exception] = {}
        self._thread: threading.Thread | None = None
        self._suspended = False

    def submit(self, job: Job, key: str = "") -> None:
        with self._changed:
            self._waiting[key] = job
            self.resume()

    def suspend(self) -> None:
        """Stop at the next ``yield``. The job starts over when the work is resumed."""
        self._suspended = True

    def resume(self) -> None:
        with self._changed:
            self._suspended = False
            if self._waiting and self._thread is None:
                self._thread = threading.Thread(target=self._work, name="swarmwidgets")
                self._thread.start()

    def wait(self) -> None:
        """Block until all work is done, and raise what it raised."""
        if threading.current_thread() is self._thread:
            return
        with self._changed:
            while self._thread or self._waiting:
                self.resume()
                # Without a timeout, Windows would not let an interrupt through.
                self._changed.wait(0.2)
            for error in self._errors.values():
                raise error

    @property
    def _halted(self) -> bool:
        # At exit the thread stops by itself; killing it inside compiled code can abort Python.
        return self._suspended or not threading.main_thread().is_alive()

    def _work(self) -> None:
        while True:
            with self._changed:
                if self._halted or not self._waiting:
                    self._thread = None
                    self._changed.notify_all()
                    return
                key = next(iter(self._waiting))
                job = self._waiting.pop(key)
            try:
                if self._errors.pop(key, None):
                    self._report(next(iter(self._errors.values()), None))
                self._run(key, job)
            except Exception as error:
                self._errors[key] = error
                self._report(error)

    def _run(self, key: str, job: Job) -> None:
        steps = job()
        if steps is None:
            return
        with closing(steps):
            for _ in steps:
                with self._changed:
                    if self._halted:
                        self._waiting = {key: job} | self._waiting
                    if key in self._waiting:
                        return
