"""Pages of numbered things, the newest first. A late page costs no more than the first."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Select

T = TypeVar("T")

MAX_NUMBER = 2**31 - 1  # The most that PostgreSQL's INTEGER holds.


class Paging(BaseModel):
    limit: int = Field(50, ge=1, le=200)
    cursor: int = Field(MAX_NUMBER, ge=0, le=MAX_NUMBER, description="The `next` of the page before.")

    def of(self, query: Select[*tuple[Any, ...]], number: ColumnElement[int]) -> Select[*tuple[Any, ...]]:
        """Asks for one more than a page, which tells whether another follows."""
        return query.where(number <= self.cursor).order_by(number.desc()).limit(self.limit + 1)

    def cut(self, found: Mapping[int, T]) -> tuple[list[T], int | None]:
        """The page, and the cursor of the next."""
        numbers = sorted((number for number in found if number <= self.cursor), reverse=True)
        page, rest = numbers[: self.limit], numbers[self.limit :]
        return [found[number] for number in page], rest[0] if rest else None
