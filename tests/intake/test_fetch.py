import socket
import time

import pytest
from file_server import FileServer

from dramalake.intake import fetch, hosts


def endless(handler, status=200, headers=None):
    handler.begin(status, headers)
    while True:
        handler.wfile.write(bytes(2**16))


def dripping(handler):
    handler.begin(200)
    while True:
        handler.wfile.write(b"x")
        time.sleep(0.02)


@pytest.fixture
def web(tmp_path):
    (tmp_path / "own.txt").write_text("not for download")
    with FileServer(
        clip=b"content",
        moved="/clip",
        noisy=lambda handler: endless(handler, 302, {"Location": "/clip"}),
        loop="/loop",
        local=(tmp_path / "own.txt").as_uri(),
        endless=endless,
        huge=lambda handler: handler.begin(200, {"Content-Length": 2**40}),
        cut=lambda handler: handler.begin(200, {"Content-Length": 10}),
        dripping=dripping,
    ) as server:
        yield server


def fetched(folder, *urls):
    (folder := folder / "downloads").mkdir()
    return fetch.fetch_all(urls, folder, lambda: None)


def test_redirects_are_followed_unread_and_a_url_is_fetched_once(web, tmp_path):
    files = fetched(tmp_path, *(f"{web.root}/{name}" for name in ("moved", "noisy", "moved")))
    assert [path.read_bytes() for path in files.values()] == [b"content"] * 2
    assert web.asked.count("moved") == 1


def test_each_bad_url_has_its_cause_and_leaves_no_file(web, tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "MAX_BYTES", 2**20)
    causes = {
        f"{web.root}/gone?signature=s3cret": "the server answered HTTP 404",
        f"{web.root}/loop": "the URL redirects more than 5 times",
        f"{web.root}/local": "the URL redirects to one that is not http or https",
        (tmp_path / "own.txt").as_uri(): "the URL is not http or https",
        f"{web.root}/endless": "the download is larger than 1 MiB",
        f"{web.root}/huge": "the download is larger than 1 MiB",
        f"{web.root}/cut": "the download broke off",
        f"{web.root}/a\nb": "the URL is malformed",
        "http://": "the URL is malformed",
    }
    assert {url: str(error) for url, error in fetched(tmp_path, *causes).items()} == causes
    assert not list((tmp_path / "downloads").iterdir())


def test_a_server_that_drips_is_given_up(web, tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "MAX_SECONDS", 0.3)
    (error,) = fetched(tmp_path, f"{web.root}/dripping").values()
    assert str(error) == "the download took more than 0.3 s"


def test_a_server_that_has_gone_is_a_cause(tmp_path):
    with FileServer() as gone:
        pass
    (error,) = fetched(tmp_path, f"{gone.root}/clip").values()
    assert str(error) == "the server can't be reached"


@pytest.fixture
def answers(web, monkeypatch):
    """Every name leads to the test's own server. A look-up fails while this list holds an error."""
    errors, real = [], socket.getaddrinfo

    def look_up(host, *arguments, **options):
        if errors:
            raise errors.pop()
        return real("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setenv("no_proxy", "*")
    return errors


@pytest.mark.parametrize("first", [[], [socket.gaierror()]], ids=["at once", "only when dialled"])
def test_a_name_with_a_private_address_is_not_asked(web, answers, tmp_path, first):
    answers += first
    (error,) = fetched(tmp_path, f"http://files.test:{web.server_port}/clip").values()
    assert str(error).startswith("files.test has a private address")
    assert not web.asked


def test_a_listed_host_is_fetched_and_may_not_redirect_to_this_machine(web, answers, tmp_path, monkeypatch):
    monkeypatch.setenv(hosts.PRIVATE_HOSTS, "other, *.TEST")
    web.routes["inward"] = f"{web.root}/own"
    root = f"http://files.test:{web.server_port}"
    found = fetched(tmp_path, f"{root}/moved", f"{root}/inward")
    assert found[f"{root}/moved"].read_bytes() == b"content"
    assert "private address" in str(found[f"{root}/inward"])
    assert "own" not in web.asked


def test_a_proxy_may_have_a_private_address(web, answers, tmp_path, monkeypatch):
    answers.append(socket.gaierror())
    monkeypatch.setenv("no_proxy", "localhost")
    monkeypatch.setenv("http_proxy", web.root)
    web.routes["ttp://files.test/clip"] = b"passed on"
    (path,) = fetched(tmp_path, "http://files.test/clip").values()
    assert path.read_bytes() == b"passed on"


def test_only_addresses_of_the_internet_are_public():
    private = (
        "10.1.2.3",
        "192.168.0.9",
        "169.254.0.1",
        "100.64.0.1",
        "0.0.0.0",
        "fd00::1",
        "::ffff:10.1.2.3",
    )
    assert [each for each in (*private, "11.0.0.1") if hosts.is_public(each)] == ["11.0.0.1"]
