"""A background thread on which only the newest request counts."""

import contextvars
import threading
from collections.abc import Callable
from contextlib import closing

from ...common.steps import Steps

THREAD_NAME = "swarmwidgets"


class Worker:
    """Runs ``job`` on request, on a thread that exists only while there is work.

    A newer request ends the job at its next ``yield`` and starts it over. ``rest`` is called
    before the thread ends. ``failure`` is whatever escaped from either.
    """

    def __init__(self, job: Callable[[], Steps[None]], rest: Callable[[], None]) -> None:
        self._job, self._rest = job, rest
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._wanted = self.suspended = False
        self.failure: BaseException | None = None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def request(self) -> None:
        with self._changed:
            self._wanted, self.suspended = True, False
            self._start()

    def suspend(self) -> None:
        """Stop at the next ``yield``, until the next request or wait."""
        self.suspended = True

    def wait(self, until: Callable[[], bool] = bool) -> bool:
        """Block until that is so or the work is over. The job cannot wait, and gets False."""
        if threading.current_thread() is self._thread:
            return False
        with self._changed:
            while not until() and (self._thread or self._wanted):
                self.suspended = False
                self._start()
                # Without a timeout, Windows would not let an interrupt through.
                self._changed.wait(0.2)
        return True

    def wake_waiters(self) -> None:
        with self._changed:
            self._changed.notify_all()

    @property
    def _halted(self) -> bool:
        # At exit the thread stops by itself; killing it inside compiled code can abort Python.
        return self.suspended or not threading.main_thread().is_alive()

    def _start(self) -> None:
        if self._wanted and self._thread is None and not self._halted:
            # ipykernel keeps the running cell in a context variable, and needs it to send anything.
            run = contextvars.copy_context().run
            thread = threading.Thread(target=run, args=[self._work], name=THREAD_NAME)
            thread.start()
            self._thread = thread

    def _take_request(self) -> bool:
        with self._changed:
            taken = self._wanted and not self._halted
            self._wanted &= not taken
            return taken

    def _work(self) -> None:
        try:
            while self._take_request():
                self.failure = None
                with closing(self._job()) as steps:
                    for _ in steps:
                        if self._wanted or self._halted:
                            self._wanted = True
                            break
            self._rest()
        except BaseException as failure:
            self.failure = failure
        finally:
            with self._changed:
                self._thread = None
                self._changed.notify_all()
                self._start()
