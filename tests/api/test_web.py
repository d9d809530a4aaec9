import re
import shutil
from io import BytesIO

import pytest
import segno
from fastapi import FastAPI
from fastapi.testclient import TestClient

from clueref.api import web
from clueref.api.web import FOLDER

MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def linked(client, attribute):
    page = client.get("/")
    return {page.url.join(path) for path in re.findall(f'{attribute}="([^"]+)"', page.text)}


def imported(client, urls, pattern):
    """These modules, and all that they lead to."""
    reached, waiting = set(), list(urls)
    while waiting:
        if (url := waiting.pop()) not in reached:
            reached.add(url)
            waiting += map(url.join, re.findall(pattern, client.get(url).text))
    return reached


def file_at(url):
    return FOLDER.joinpath(*url.path.split("/")[3:])


def test_the_page_may_run_only_its_own_files(client):
    page = client.get("/")
    assert page.headers["content-type"].startswith("text/html")
    policy = dict(rule.split(" ", 1) for rule in page.headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["trusted-types"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"


def test_every_file_is_reached_from_the_page_and_served_as_its_type(client):
    scripts = imported(client, linked(client, "src"), r'(?:from |import\()"([^"]+)"')
    served = {url: client.get(url) for url in scripts | linked(client, "href")}
    for url, answer in served.items():
        assert answer.headers["content-type"].startswith(MEDIA_TYPES[file_at(url).suffix]), url
    assert set(map(file_at, served)) == {*FOLDER.rglob("*.js"), FOLDER / "icon.svg", FOLDER / "css/all.css"}


def test_the_sheets_come_as_one(client):
    (url,) = linked(client, 'rel="stylesheet" href')
    whole = client.get(url).text
    assert [sheet.name for sheet in FOLDER.rglob("*.css") if sheet.read_text("utf-8") not in whole] == [
        "all.css"
    ]


def test_the_page_preloads_just_what_its_first_screen_imports(client):
    main = linked(client, "src")
    assert linked(client, 'rel="modulepreload" href') == imported(client, main, r'from "([^"]+)"') - main


def test_a_browser_asks_again_for_the_page_alone(client):
    assert client.get("/").headers["cache-control"] == "no-cache"
    (main,) = linked(client, "src")
    headers = client.get(main).headers
    assert "immutable" in headers["cache-control"]
    assert headers["content-encoding"] == "gzip"
    assert "content-encoding" not in client.get(main, headers={"Accept-Encoding": "identity"}).headers


def test_a_changed_file_moves_every_address_so_that_releases_never_mix(client, tmp_path, monkeypatch):
    def served():
        web.serve_page(app := FastAPI())
        return TestClient(app)

    monkeypatch.setattr(web, "FOLDER", shutil.copytree(FOLDER, tmp_path / "web"))
    (old,) = linked(client, "src")
    assert served().get(old.path).status_code == 200
    (web.FOLDER / "js/table/stream.js").write_text("")
    assert served().get(old.path).status_code == 404


@pytest.mark.parametrize("name", ["nothing.js", "index.html", "%2e%2e/settings.py"])
def test_nothing_else_is_served_beside_the_files(client, name):
    (icon,) = linked(client, 'rel="icon" href')
    answer = client.get(icon.path.replace("icon.svg", name))
    assert (answer.status_code, answer.headers["content-type"]) == (404, "application/problem+json")


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/v1/nothing", 404),
        ("POST", "/v1/nothing", 404),
        ("GET", "/v1/check", 405),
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
