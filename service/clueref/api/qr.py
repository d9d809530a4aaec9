"""The QR codes that invite players to a game."""

from io import BytesIO

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from clueref.api.problems import documented

router = APIRouter(prefix="/v1", tags=["games"], responses=documented(413, 422))


class QrText(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(min_length=1, max_length=300, examples=["https://example.com/#/join/KXBRTM"])


class Svg(Response):
    media_type = "image/svg+xml"


@router.post("/qr", response_class=Svg)
def draw_qr_code(body: QrText) -> Svg:
    """A QR code, such as for a link to join a game. It is a POST so that the text is in no URL."""
    import segno

    image = BytesIO()
    segno.make_qr(body.text, encoding="utf-8").save(image, kind="svg", light="white", omitsize=True)
    return Svg(image.getvalue(), headers={"Cache-Control": "no-store"})
