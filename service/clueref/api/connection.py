"""A client's connection to `clueref serve`: uvicorn's, with what ASGI has no way to do."""

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from clueref.api.problems import problem

GRACE_SECONDS = 5
MAX_HEAD_KB = 64


class Connection(HttpToolsProtocol):
    _held = 0  # Bytes of a head or of trailers that are not yet whole. The parser would keep any number.

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._held += len(data)
        try:
            while data:
                data = self._parse(data)
        except HttpParserError:
            self._refuse(400, "not-http", "The request is not valid HTTP.")
        else:
            if self._held > MAX_HEAD_KB * 1024:
                self._refuse(431, "too-large", f"The URL and headers are larger than {MAX_HEAD_KB} KB.")

    def on_headers_complete(self) -> None:
        self._held = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def shutdown(self) -> None:
        super().shutdown()
        # A stream whose reader has stopped reading would never end. Any other request is cut off just before
        # uvicorn would answer it with a 500.
        stalled = self.cycle and not self.cycle.response_complete and self.transport.get_write_buffer_size()
        self.loop.call_later(0 if stalled else GRACE_SECONDS, self.transport.abort)

    def _should_upgrade(self) -> bool:
        """Keeps uvicorn from starting on a request that asks for another protocol."""
        return True

    def _parse(self, data: bytes) -> bytes:
        """Returns what is still to be parsed."""
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as upgrade:
            # Java's client and curl offer HTTP/2 this way, and the parser then skips the request's body. So
            # the request is read again without the offer.
            headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
            if len(headers) == len(self.headers):
                raise HttpParserError("CONNECT is for proxies") from None
            version = self.parser.get_http_version().encode()
            start = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)
            self.parser = HttpRequestParser(self)
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn's own.
            return b"\r\n".join([start, *headers, b"", data[upgrade.args[0] :]])
        return b""

    def _refuse(self, status: int, code: str, detail: str) -> None:
        answer = problem(status, code, detail, {"Connection": "close"})
        headers = (b"%b: %b\r\n" % header for header in answer.raw_headers)
        self.transport.write(b"".join([STATUS_LINE[status], *headers, b"\r\n", answer.body]))
        self.transport.close()
