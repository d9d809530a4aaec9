"""The framework's own limit: FastAPI handlers with our schemas that do nothing."""

from fastapi import FastAPI

from clueref import RoundRuling
from clueref.api.bearer import Token
from clueref.api.referee_bodies import CheckRequest
from clueref.games.actions import Action

app = FastAPI()


@app.post("/v1/check")
async def check(request: CheckRequest) -> RoundRuling:
    return RoundRuling([], [])


@app.get("/healthz")
async def bare() -> dict[str, str]:
    return {}


@app.post("/v1/games/{game_id}/actions")
async def act(game_id: str, action: Action, token: Token) -> dict[str, str]:
    return {}
