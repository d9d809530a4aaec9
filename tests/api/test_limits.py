import pytest

from clueref.api.limits import Limits, OpenStreams, address_of
from clueref.errors import TooOftenError
from clueref.settings import Settings
from tests.accounts.people import Guest, Person
from tests.api.remote import Remote, problem

TOO_MANY = (429, "too-many-attempts")


def new_game(client, forwarded=None):
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    return client.post("/v1/games", json={"game": "deja-clue"}, headers=headers)


def guess_code(client):
    return client.post("/v1/games/join", json={"code": "AAAAAA", "name": "Eve"})


def test_new_games_are_limited_by_address_until_the_hour_is_up(serve, clock):
    client = serve(games_per_hour=2)
    assert [new_game(client).status_code for _ in range(2)] == [201, 201]
    refused = new_game(client)
    assert (problem(refused), refused.headers["Retry-After"]) == (TOO_MANY, "3600")
    assert new_game(serve("127.0.0.2", games_per_hour=2)).status_code == 201
    clock.now += 3600
    assert new_game(client).status_code == 201


def test_sign_ups_are_limited_and_signing_in_is_not(serve):
    client = serve(accounts_per_hour=1)
    Person(client, "Ann")
    assert problem(client.post("/v1/accounts", json={"name": "Bo", "password": "long enough"})) == TOO_MANY
    assert Guest(client).sign_in("Ann").status_code == 200


@pytest.mark.databases("sqlite", "postgresql")
def test_a_run_of_wrong_codes_stops_even_the_right_one_for_a_minute(client, clock):
    remote = Remote(client, start=False)
    assert {remote.join("Fan", spectator=True).status_code for _ in range(35)} == {200}
    assert {remote.join("Ann").status_code for _ in range(35)} == {409}
    assert [guess_code(client).status_code for _ in range(31)] == [404] * 30 + [429]
    refused = remote.join("Flo")
    assert (problem(refused), refused.headers["Retry-After"]) == (TOO_MANY, "60")
    clock.now += 60
    assert remote.join("Flo").status_code == 200


def test_a_patient_guesser_of_codes_is_stopped_for_the_day(serve, clock):
    client = serve(wrong_codes_per_day=1)
    guess_code(client)
    clock.now += 3600
    assert guess_code(client).headers["Retry-After"] == str(23 * 3600)


def test_one_address_cannot_try_a_password_on_many_names(client):
    statuses = [Guest(client).sign_in(f"Name {number}").status_code for number in range(31)]
    assert statuses == [401] * 30 + [429]


def test_spectators_are_capped_and_players_still_join(serve):
    remote = Remote(serve(max_spectators=1), start=False)
    assert remote.join("Fan", spectator=True).status_code == 200
    assert problem(remote.join("Fan", spectator=True)) == (409, "too-many-spectators")
    assert remote.join("Flo").status_code == 200


def test_a_forwarded_address_counts_only_from_a_trusted_proxy(serve):
    direct = serve(games_per_hour=1)
    assert [new_game(direct, each).status_code for each in ("127.0.0.8", "127.0.0.9")] == [201, 429]
    proxy = serve("127.0.1.1", games_per_hour=1, trusted_proxies="::1, 127.0.1.0/24")
    forwarded = ("127.0.0.8", "127.0.0.9", "127.0.0.7, 127.0.0.9")
    assert [new_game(proxy, each).status_code for each in forwarded] == [201, 201, 429]


def test_an_ipv6_network_is_one_address():
    assert address_of("2001:db8::1") == address_of("2001:db8::2:2") != address_of("2001:db8:0:1::1")
    assert address_of("::ffff:127.0.0.2") == address_of("127.0.0.2") != address_of("::ffff:127.0.0.3")


def test_streams_are_capped_by_address_and_in_all():
    streams, settings = OpenStreams(), Settings(max_streams=2, max_streams_per_address=1)

    def open_from(address):
        return streams.one_more(Limits(settings, address))

    with open_from("a"):
        with pytest.raises(TooOftenError, match="This address"), open_from("a"):
            pass
        with open_from("b"), pytest.raises(TooOftenError, match="The server"), open_from("c"):
            pass
    with open_from("a"):
        assert streams.count == 1


def test_the_size_of_a_body_is_a_setting(serve):
    body = b'{"clues": []}' + b" " * 1_500_000
    assert serve(max_body_mb=2).post("/v1/check", content=body).status_code == 200
    upload = serve(max_upload_mb=1).post("/v1/decks/lint", files={"file": ("deck.txt", body)})
    assert problem(upload) == (413, "too-large")


def test_only_the_listed_origins_may_call_from_a_page(serve):
    def allowed(client, origin):
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "idempotency-key",
        }
        answer = client.options("/v1/games", headers={"Origin": origin, **asking})
        return answer.is_success and answer.headers.get("access-control-allow-origin") == origin

    client = serve(cors_origins="https://a.example/,https://b.example")
    assert [allowed(client, f"https://{name}.example") for name in "abc"] == [True, True, False]
    assert not allowed(serve(), "https://a.example")
