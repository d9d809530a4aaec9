from sqlalchemy import make_url

from clueref import settings


def test_the_database_is_named_by_a_variable_and_kept_out_of_logs(monkeypatch):
    monkeypatch.setenv("CLUEREF_DATABASE_URL", "postgresql://clueref:hunter2@db/games")
    assert settings.Settings().database_url == "postgresql://clueref:hunter2@db/games"
    assert "hunter2" not in repr(settings.Settings())


def test_by_default_it_is_a_file_in_the_users_data_folder(monkeypatch, tmp_path):
    folder = tmp_path / "Zoë 100%41?"
    monkeypatch.setenv("CLUEREF_DATABASE_URL", "")
    monkeypatch.setattr(settings, "user_data_path", lambda *_, **__: folder)
    assert make_url(settings.Settings().database_url).database == str(folder / "clueref.db")
