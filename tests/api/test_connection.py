"""Requests that no ordinary client library would let a test send."""

import json
import socket
from http.client import HTTPResponse

import pytest

from benchmarks.loopback import post
from tests.api.server import Server

ROUND = {"clues": ["soil", "soils"]}
HTTP_2 = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def line(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        yield line


def answer(line, request):
    line.sendall(request)
    with HTTPResponse(line) as response:
        response.begin()
        return response.status, json.load(response)


def test_an_offer_of_http_2_is_ignored_and_the_body_is_kept(line):
    offered = answer(line, post("/v1/check", ROUND, HTTP_2))
    assert offered[0] == 200
    assert offered == answer(line, post("/v1/check", ROUND))


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        pytest.param(b"Hello?\r\n\r\n", 400, "not-http", id="not HTTP"),
        pytest.param(b"CONNECT clueref:80 HTTP/1.1\r\n\r\n", 400, "not-http", id="CONNECT"),
        pytest.param(
            b"GET / HTTP/1.1\r\nCookie: ".ljust(2**16 + 1, b"a"), 431, "too-large", id="endless head"
        ),
    ],
)
def test_what_cannot_be_a_request_gets_a_problem_and_is_cut_off(line, sent, status, code):
    got, problem = answer(line, sent)
    assert (got, problem["code"], line.recv(1)) == (status, code, b"")


def test_the_limit_on_a_head_is_not_one_on_a_connection(line):
    request = post("/v1/check", ROUND, {"Cookie": "a" * 40_000})
    assert [answer(line, request)[0] for _ in range(3)] == [200, 200, 200]
