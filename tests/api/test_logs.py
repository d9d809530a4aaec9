import logging

from clueref.api.logs import WithoutSecrets


def look_up(clue):
    try:
        return {}[clue]
    except KeyError as error:
        raise ValueError(clue) from error


def test_a_fault_is_logged_by_its_place_and_kind_and_never_its_words(caplog, monkeypatch):
    monkeypatch.setattr(caplog.handler, "filters", [WithoutSecrets()])
    clue = "walrus"
    try:
        look_up(clue)
    except ValueError:
        logging.getLogger("clueref").exception("A fault")
    assert all(part in caplog.text for part in ("look_up", "ValueError", "KeyError"))
    assert clue not in caplog.text
