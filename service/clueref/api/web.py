"""Serves the web app, which is static files, and draws the QR codes that it shows."""

import mimetypes
from io import BytesIO
from pathlib import Path

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from clueref.api.problems import documented

FOLDER = Path(__file__).parent.parent / "web"

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # With these two, the browser refuses to turn any string into markup.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Each file is revalidated, so that a phone never mixes modules of two releases.
    "Cache-Control": "no-cache",
}


class QrText(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(min_length=1, max_length=300, examples=["https://example.com/#/join/KXBRTM"])


class Svg(Response):
    media_type = "image/svg+xml"


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def serve_page(app: FastAPI) -> None:
    """Call it last: routes are tried in order, so the API's then pay nothing for these."""
    # Windows can map .js to text/plain, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    files = _Files(directory=FOLDER)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    app.post("/v1/qr", tags=["games"], response_class=Svg, responses=documented(413, 422))(draw_qr_code)
    app.add_route("/", page, include_in_schema=False)
    app.mount("/web", files)


def draw_qr_code(body: QrText) -> Svg:
    """A QR code, such as for a link to join a game. It is a POST so that the text is in no URL."""
    import segno

    image = BytesIO()
    segno.make_qr(body.text, encoding="utf-8").save(image, kind="svg", light="white", omitsize=True)
    return Svg(image.getvalue(), headers={"Cache-Control": "no-store"})
