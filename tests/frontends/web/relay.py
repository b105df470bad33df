"""A way to a test's own server that can be cut, as a network can."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self._target, self._ends = ("127.0.0.1", server.port), []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._is_up = True
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        self._listener.close()

    def stall(self):
        """Nothing gets through, and neither side is told."""
        self._is_up = False

    def cut(self):
        self.stall()
        while self._ends:
            self._close(self._ends.pop())

    def mend(self):
        self.cut()
        self._is_up = True

    def _accept(self):
        while True:
            try:
                near, _ = self._listener.accept()
            except OSError:
                return
            try:
                if not self._is_up:
                    raise ConnectionRefusedError
                far = socket.create_connection(self._target)
            except OSError:
                near.close()
                continue
            self._ends += [near, far]
            for ends in ((near, far), (far, near)):
                threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._is_up:
                    sink.sendall(data)
        if self._is_up:
            self._close(sink)

    @staticmethod
    def _close(end):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
