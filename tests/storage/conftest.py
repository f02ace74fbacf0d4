import sqlite3
from contextlib import closing, contextmanager

import pytest

from supertrash.storage import saver
from supertrash.storage.store import Store


@pytest.fixture(autouse=True)
def _retry_soon(monkeypatch):
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.01)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def database(folder):
    return folder / "saves.db"


@pytest.fixture
def launch(folder):
    """Opens another copy of the store."""
    stores = []

    def launch(where=folder, **options):
        stores.append(Store(where, **options))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()


@pytest.fixture
def sql(database):
    """Runs a statement on the database, as another program would."""

    def sql(statement, *values):
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            return connection.execute(statement, values).fetchall()

    return sql


@pytest.fixture
def locked(database):
    """While it is entered, another program is writing to the database."""

    @contextmanager
    def locked():
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    return locked
