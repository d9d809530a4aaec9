"""Serves the web app, which is static files."""

import re
from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response

FOLDER = Path(__file__).parent.parent / "web"

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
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
}
# The page is asked for each time. It names the other files by their release, so those never change.
_PAGE_HEADERS = _HEADERS | {"Cache-Control": "no-cache"}
_FILE_HEADERS = _HEADERS | {"Cache-Control": "max-age=31536000, immutable"}


def serve_page(app: FastAPI) -> None:
    """Call it last: routes are tried in order, so the API's then pay nothing for these."""
    files = _read_files()
    release = sha256(repr(files).encode()).hexdigest()[:12]
    html = (FOLDER / "index.html").read_text("utf-8").replace('="web/', f'="web/{release}/')

    async def page(_: Request) -> Response:
        return Response(html, headers=_PAGE_HEADERS, media_type="text/html")

    async def file(request: Request) -> Response:
        name = request.path_params["name"]
        if name not in files:
            raise HTTPException(404)
        return Response(files[name], headers=_FILE_HEADERS, media_type=_MEDIA_TYPES[Path(name).suffix])

    app.add_route("/", page, include_in_schema=False)
    app.add_route(f"/web/{release}/{{name:path}}", file, include_in_schema=False)


def _read_files() -> dict[str, str]:
    files = {
        path.relative_to(FOLDER).as_posix(): path.read_text("utf-8")
        for path in sorted(FOLDER.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    # Nothing is drawn until every sheet has come, so they come as one.
    files["css/all.css"] = re.sub(
        r'@import "(.+)";', lambda line: files[f"css/{line[1]}"], files["css/all.css"]
    )
    return files
