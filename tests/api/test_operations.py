import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.api.remote import Remote, problem

CHECKS = {"method": "POST", "route": "/v1/check", "status": "200"}


def metric(client, name, **labels):
    families = text_string_to_metric_families(client.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    return next((each.value for each in samples if (each.name, each.labels) == (name, labels)), None)


def check(client):
    client.post("/v1/check", json={"clues": ["soil"]}).raise_for_status()


def test_a_server_that_is_stopping_is_alive_but_not_ready(client):
    assert client.get("/readyz").json() == client.get("/healthz").json() == {"status": "ok"}
    client.app.state.games.changes.close()
    assert (problem(client.get("/readyz")), client.get("/healthz").status_code) == ((503, "stopping"), 200)


@pytest.mark.databases("postgresql")
def test_without_its_database_a_server_is_not_ready_but_still_referees(client, postgres):
    remote = Remote(client)
    postgres.crash()
    try:
        refused = remote.post(1, "leaked")
        assert problem(client.get("/readyz")) == problem(refused) == (503, "unavailable")
        assert refused.headers["Retry-After"] == "1"
        check(client)
    finally:
        postgres.start()
    assert client.get("/readyz").status_code == remote.post(1, "leaked").status_code == 200


@pytest.mark.databases("postgresql")
def test_a_database_that_only_reads_is_unavailable_until_it_writes_again(client, postgres):
    import psycopg

    remote = Remote(client)
    with psycopg.connect(postgres.url, autocommit=True) as operator:
        operator.execute("ALTER ROLE CURRENT_USER SET default_transaction_read_only = on")
        try:
            operator.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'clueref'"
            )
            assert problem(client.get("/readyz")) == problem(remote.post(1, "leaked")) == (503, "unavailable")
            assert remote.get().status_code == 200
        finally:
            operator.execute("ALTER ROLE CURRENT_USER RESET default_transaction_read_only")
    assert 200 in [client.get("/readyz").status_code for _ in range(2)]
    assert remote.post(1, "leaked").status_code == 200


def test_requests_are_counted_by_route_and_never_by_url(client):
    remote = Remote(client)
    for _ in range(2):
        check(client)
    client.get("/no/such/page")
    assert metric(client, "clueref_requests_total", **CHECKS) == 2
    assert metric(client, "clueref_request_seconds_bucket", le="+Inf", **CHECKS) == 2
    assert metric(client, "clueref_request_seconds_sum", **CHECKS) > 0
    assert metric(client, "clueref_requests_total", method="GET", route="other", status="404") == 1
    text = client.get("/metrics").text
    assert ("/v1/games/{id}/actions" in text, remote.id in text) == (True, False)


def test_any_worker_gives_the_counts_of_all_even_of_one_that_died(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("clueref.api.metrics.SHARE_SECONDS", 3600)
    workers = [serve(metrics_folder=str(tmp_path)) for _ in range(2)]
    for worker in workers:
        check(worker)
    assert [metric(worker, "clueref_requests_total", **CHECKS) for worker in workers] == [1, 2]
    assert metric(workers[0], "clueref_workers") == 2
    later = time.time() + 60
    monkeypatch.setattr("time.time", lambda: later)
    assert metric(workers[0], "clueref_workers") == 1
    assert metric(workers[0], "clueref_requests_total", **CHECKS) == 2


def test_metrics_can_be_kept_behind_a_token(serve):
    client = serve(metrics_token="sesame")
    sent = [{}, {"Authorization": "Bearer barley"}, {"Authorization": "Bearer sesame"}]
    assert [client.get("/metrics", headers=headers).status_code for headers in sent] == [401, 401, 200]


@pytest.mark.parametrize(("level", "logged"), [("failed", []), ("refused", [404]), ("all", [200, 404])])
def test_which_requests_are_logged_is_a_setting(level, logged, serve, caplog):
    client = serve(log_requests=level)
    with caplog.at_level("INFO", "clueref.requests"):
        check(client)
        client.get("/nowhere")
    assert [record.status for record in caplog.records if record.name == "clueref.requests"] == logged
