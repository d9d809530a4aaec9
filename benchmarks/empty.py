"""The framework's own limit: a FastAPI handler with our schemas that does nothing."""

from fastapi import FastAPI

from clueref import RoundRuling
from clueref.api.referee_bodies import CheckRequest

app = FastAPI()


@app.post("/v1/check")
async def check(request: CheckRequest) -> RoundRuling:
    return RoundRuling([], [])
