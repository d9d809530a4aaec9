import re
from pathlib import Path

import pytest
from sqlalchemy import make_url

from clueref import settings
from clueref.errors import MalformedError


def test_the_database_is_named_by_a_variable_and_kept_out_of_logs(monkeypatch):
    monkeypatch.setenv("CLUEREF_DATABASE_URL", "postgresql://clueref:hunter2@db/games")
    assert settings.Settings().database_url == "postgresql://clueref:hunter2@db/games"
    assert "hunter2" not in repr(settings.Settings())


def test_a_bad_value_is_told_by_its_variables_name(monkeypatch):
    monkeypatch.setenv("CLUEREF_MAX_STREAMS", "lots")
    with pytest.raises(MalformedError, match=r"^CLUEREF_MAX_STREAMS: Input should be a valid integer"):
        settings.read_settings()


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        (
            "cors_origins",
            "HTTPS://A.example:443/, http://b.example:81",
            ["https://a.example", "http://b.example:81"],
        ),
        ("cors_origins", "https://a.example *", ["*"]),
        ("trusted_proxies", "10.1.2.3/8", ["10.0.0.0/8", "::ffff:10.0.0.0/104"]),
        ("metrics_token", "sesame\n", "sesame"),
    ],
)
def test_a_value_is_read_as_it_was_meant(name, typed, meant, monkeypatch):
    monkeypatch.setenv(f"CLUEREF_{name.upper()}", typed)
    assert getattr(settings.read_settings(), name) == meant


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("CLUEREF_CORS_ORIGINS", "example.com"),
        ("CLUEREF_CORS_ORIGINS", "https://*.example.com"),
        ("CLUEREF_CORS_ORIGINS", "https://example.com/play"),
        ("CLUEREF_TRUSTED_PROXIES", "proxy"),
    ],
)
def test_a_value_that_would_match_nothing_is_refused(name, typed, monkeypatch):
    monkeypatch.setenv(name, typed)
    with pytest.raises(MalformedError, match=f"^{name}: '?{re.escape(typed)}"):
        settings.read_settings()


def test_the_manual_gives_each_setting_with_its_default():
    manual = (Path(__file__).parents[1] / "docs" / "deploying.md").read_text(encoding="utf-8")
    for name, field in settings.Settings.model_fields.items():
        default = f" {field.default} |" if isinstance(field.default, int) else ""
        assert f"| `CLUEREF_{name.upper()}` |{default}" in manual


def test_by_default_it_is_a_file_in_the_users_data_folder(monkeypatch, tmp_path):
    folder = tmp_path / "Zoë 100%41?"
    monkeypatch.setenv("CLUEREF_DATABASE_URL", "")
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: folder)
    assert make_url(settings.Settings().database_url).database == str(folder / "clueref.db")
