"""Refusals: each has a stable code for programs and a detail that names the cause for people."""


class RefusedError(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class MalformedError(RefusedError, ValueError):
    """The input could never be right."""


class FieldError(MalformedError):
    """One part of the input, such as clues[2], could never be right. A client can call it by its own name."""

    def __init__(self, code: str, field: str, reason: str) -> None:
        super().__init__(code, f"{field} {reason}")
        self.args = code, field, reason  # What a copy in another process is made from.
        self.field = field
        self.reason = reason

    def within(self, parent: str) -> "FieldError":
        return FieldError(self.code, f"{parent}.{self.field}", self.reason)


class TooLargeError(RefusedError, ValueError):
    """A body or a file is past its limit."""


class UnauthenticatedError(RefusedError):
    """No token, or an unknown one."""


class NotYoursError(RefusedError):
    """Somebody else may do this."""


class NotFoundError(RefusedError):
    """There is no such thing, or none that the caller may know of."""


class NotNowError(RefusedError):
    """This could be right at another moment."""


class UnavailableError(RefusedError):
    """The database cannot be reached, read or written."""


class TooOftenError(RefusedError):
    """This has been tried too often, and can be tried again in `retry_after` seconds."""

    def __init__(self, code: str, detail: str, retry_after: int = 1) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after
