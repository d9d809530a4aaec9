"""The token that a request carries."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

from clueref.errors import UnauthenticatedError


class _Bearer(SecurityBase):
    """As FastAPI's HTTPBearer, but it gives the bare token and refuses in the service's own terms."""

    model = HTTPBearer()
    scheme_name = "Bearer"

    async def __call__(self, request: Request) -> str:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise UnauthenticatedError("no-token", "Send a token in the header Authorization: Bearer TOKEN.")
        return token.strip()


token_of = _Bearer()
Token = Annotated[str, Depends(token_of)]
