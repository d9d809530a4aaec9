"""The OpenAPI document: FastAPI's, with what a generator of clients needs besides."""

from typing import Any

from fastapi import FastAPI

from clueref.api.problems import Problem


def complete_document(app: FastAPI) -> None:
    usual_document = app.openapi

    def document() -> dict[str, Any]:
        whole = usual_document()
        schemas = whole["components"]["schemas"]
        # FastAPI would define a response's model only as application/json.
        schemas.setdefault("Problem", Problem.model_json_schema())
        # Generators name classes by title, which the forms of a generic model would otherwise share.
        for name, schema in schemas.items():
            schema["title"] = name
        return whole

    app.openapi = document  # type: ignore[method-assign]
