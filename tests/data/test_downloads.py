import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pooch
import pytest

from swarmwidgets.data import downloads

CONTENT = b"Country,Cases\nPeru,3\n"


@pytest.fixture(autouse=True)
def served(tmp_path, monkeypatch):
    """The file that a loopback server offers in place of the real address."""
    file = tmp_path / "table.csv"
    file.write_bytes(CONTENT)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    monkeypatch.setattr(downloads, "COVID_URL", f"http://127.0.0.1:{server.server_port}/table.csv")
    monkeypatch.setattr(downloads, "COVID_SHA256", hashlib.sha256(CONTENT).hexdigest())
    monkeypatch.setattr(pooch, "os_cache", lambda name: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv(downloads.COVID_VARIABLE, raising=False)
    yield file
    server.shutdown()
    server.server_close()


def test_the_table_is_downloaded_once(served):
    assert downloads.fetch_covid().Cases.tolist() == [3]
    served.unlink()
    assert downloads.fetch_covid().Cases.tolist() == [3]


def test_a_changed_file_is_refused(served):
    served.write_bytes(CONTENT + b"Mali,4\n")
    with pytest.raises(ValueError, match="SHA256"):
        downloads.fetch_covid()


def test_a_failed_download_says_how_to_use_a_local_copy(served, monkeypatch):
    copy = served.rename(served.with_name("copy.csv"))
    with pytest.raises(OSError, match="SWARMWIDGETS_COVID"):
        downloads.fetch_covid()
    assert downloads.fetch_covid(copy).Country.tolist() == ["Peru"]
    monkeypatch.setenv("SWARMWIDGETS_COVID", str(copy))
    assert downloads.fetch_covid().Country.tolist() == ["Peru"]
