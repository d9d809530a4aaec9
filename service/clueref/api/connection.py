"""A client's connection to `clueref serve`."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class Connection(HttpToolsProtocol):
    def shutdown(self) -> None:
        """A stream whose reader has stopped reading would never end, and ASGI has no way to cut it off."""
        if self.cycle and not self.cycle.response_complete and self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            super().shutdown()
