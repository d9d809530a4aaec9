import re
from io import BytesIO

import pytest
import segno

from clueref.api.web import FOLDER

MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def test_the_page_may_run_only_its_own_files(client):
    page = client.get("/")
    assert page.headers["content-type"].startswith("text/html")
    policy = dict(rule.split(" ", 1) for rule in page.headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["trusted-types"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert (
        client.get("/web/index.html").headers["content-security-policy"]
        == page.headers["content-security-policy"]
    )


def test_every_file_is_reached_from_the_page_and_served_as_its_type(client):
    page = client.get("/")
    waiting = [page.url.join(path) for path in re.findall(r'(?:src|href)="([^"]+)"', page.text)]
    reached = set()
    while waiting:
        url = waiting.pop()
        if (file := FOLDER / url.path.removeprefix("/web/")) not in reached:
            reached.add(file)
            answer = client.get(url)
            assert answer.headers["content-type"].startswith(MEDIA_TYPES[file.suffix]), url
            waiting += [url.join(path) for path in re.findall(r'from "([^"]+)";', answer.text)]
    assert reached == {file for file in FOLDER.rglob("*") if file.suffix in MEDIA_TYPES}


@pytest.mark.parametrize("path", ["/", "/web/js/main.js"])
def test_a_browser_must_ask_whether_its_copy_is_current(client, path):
    first = client.get(path)
    assert first.headers["cache-control"] == "no-cache"
    assert client.get(path, headers={"If-None-Match": first.headers["etag"]}).status_code == 304


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/v1/nothing", 404),
        ("POST", "/v1/nothing", 404),
        ("GET", "/v1/check", 405),
        ("GET", "/web/nothing.js", 404),
        ("GET", "/web/%2e%2e/settings.py", 404),
        ("POST", "/", 405),
    ],
)
def test_a_wrong_address_is_still_a_problem(client, method, path, status):
    answer = client.request(method, path)
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json")


def test_the_policy_is_the_web_apps_alone(client):
    docs = client.get("/docs")
    assert docs.status_code == 200
    assert "content-security-policy" not in docs.headers


def test_a_qr_code_holds_the_text(client):
    link = "http://192.0.2.1:8000/#/join/KXBRTM"
    answer = client.post("/v1/qr", json={"text": link})
    segno.make_qr(link).save(drawn := BytesIO(), kind="svg")
    assert answer.headers["content-type"] == "image/svg+xml"
    assert re.search(r'class="qrline"[^>]*', drawn.getvalue().decode())[0] in answer.text


@pytest.mark.parametrize(
    ("text", "status"), [("\\ud83c\\udf89" * 300, 200), ("x" * 301, 422), ("", 422), ("\\ud800", 422)]
)
def test_a_qr_code_takes_any_text_up_to_its_limit(client, text, status):
    answer = client.post(
        "/v1/qr", content=f'{{"text": "{text}"}}', headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == status
