"""What nginx cannot be made to do, from small servers on loopback."""

import contextlib
import http.server
import itertools
import threading
import time

import pytest

from conftest import picture
from servers import WRITE_TOKEN, free_port


@contextlib.contextmanager
def serving(answer):
    """`answer` gives the pieces of the reply to a request. The server notes each request's headers."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append(self.headers)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with contextlib.suppress(OSError):
                for piece in answer(self):
                    self.wfile.write(piece)

        def do_PUT(self):
            self.do_GET()

    class Server(http.server.ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        server.seen = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()


def head(status, *headers):
    return "\r\n".join([f"HTTP/1.0 {status} Whatever", *headers, "", ""]).encode()


def key_of(request):
    return bytes.fromhex(request.path.rpartition("/")[2])


def empty_cache(request):
    yield head(404 if request.command == "GET" else 201)


def slowly(pieces):
    for piece in pieces:
        yield piece
        time.sleep(0.05)


def always_a_little_late(request):
    time.sleep(0.7)
    return empty_cache(request)


def endless(start):
    return itertools.chain([start], itertools.repeat(bytes(1 << 16)))


BAD_SERVERS = {
    "silent": (lambda request: [request.rfile.read(1)], "too slow"),
    "dribbling headers": (
        lambda _: slowly(itertools.chain([b"HTTP/1.0 200 OK\r\n"], itertools.repeat(b"A: b\r\n"))),
        "too slow",
    ),
    "dribbling entry": (
        lambda request: slowly(itertools.chain([head(200), key_of(request)], itertools.repeat(b"x"))),
        "too slow",
    ),
    "always a little late": (always_a_little_late, "too slow"),
    "a terabyte announced": (
        lambda request: [head(200, f"Content-Length: {1 << 40}"), key_of(request)],
        "absurd size",
    ),
    "an endless error page": (lambda _: endless(head(404)), "absurd size"),
    "endless junk": (
        lambda request: endless(head(200)) if request.command == "GET" else [head(201)],
        "damaged",
    ),
    "a login page": (lambda _: [head(200), b"<html>Please log in to use this network</html>"], "damaged"),
    "cut short": (lambda request: [head(200, "Content-Length: 999"), key_of(request)], "given up"),
    "no HTTP": (lambda _: [b"SSH-2.0\r\n"], "given up"),
    "failing": (lambda _: [head(500)], "status 500"),
    "full": (lambda request: [head(404 if request.command == "GET" else 507)], "status 507"),
}


@pytest.mark.parametrize("name", BAD_SERVERS)
def test_a_bad_server_costs_one_warning_and_no_byte(game, name):
    answer, complaint = BAD_SERVERS[name]
    with serving(answer) as server:
        report = game.cook("--remote-cache", server.url, "--remote-timeout", "1", "-j2")
    assert complaint in report.only_problem("warning", "remote-cache")
    assert game.is_as_cooked_alone()


def test_an_entry_without_end_is_cut_off(game):
    game.cook()
    game.write("game/new.tga", picture(0))
    with serving(lambda request: endless(head(200) + key_of(request))) as server:
        assert "absurd size" in game.cook("--remote-cache", server.url).only_problem("warning", "remote-cache")


def test_what_a_server_has_sent_earns_it_no_silence(game):
    hung_up = threading.Event()

    def freezing(request):
        yield head(200) + key_of(request) + bytes(1 << 23)  # worth over a minute of lateness
        request.connection.settimeout(40)
        request.rfile.read(1)
        hung_up.set()

    game.cook()
    game.write("game/new.tga", picture(0))
    with serving(freezing) as server:
        report = game.cook("--remote-cache", server.url, "--remote-timeout", "1")
        assert "too slow" in report.only_problem("warning", "remote-cache")
        assert hung_up.wait(timeout=10)


def test_a_server_that_is_down_costs_one_warning(game):
    url = f"http://127.0.0.1:{free_port()}"
    assert url in game.cook("--remote-cache", url).only_problem("warning", "remote-cache")
    assert game.is_as_cooked_alone()


def test_many_requests_are_in_flight_even_with_one_thread(game):
    together = threading.Barrier(16)
    arrivals = itertools.count()

    def answer(request):
        if next(arrivals) < together.parties:
            together.wait(timeout=30)
        return empty_cache(request)

    with serving(answer) as server:
        assert game.cook("--remote-cache", server.url, "--remote-timeout", "60", "-j1")["problems"] == []


def test_no_redirect_is_followed(game):
    with serving(empty_cache) as other, serving(lambda _: [head(307, f"Location: {other.url}")]) as server:
        assert "redirect" in game.cook("--remote-cache", server.url).only_problem("warning", "remote-cache")
    assert server.seen[0]["Authorization"] == f"Bearer {WRITE_TOKEN}"
    assert other.seen == []


def test_loopback_is_never_reached_through_a_proxy(game, shared):
    with serving(empty_cache) as proxy:
        assert game.cook(*shared, http_proxy=proxy.url, ALL_PROXY=proxy.url)["problems"] == []
    assert proxy.seen == []


@pytest.mark.parametrize("host", ["cache.invalid", "127.0.0.1.invalid", "localhost.invalid"])
def test_the_token_does_not_leave_the_machine_in_clear(game, host):
    # The proxy takes whatever is sent, so no name is resolved and nothing leaves loopback.
    with serving(empty_cache) as proxy:
        report = game.cook("--remote-cache", f"http://{host}", status=1, http_proxy=proxy.url)
        assert "in clear" in report.only_problem("error", "remote-cache")
        assert (proxy.seen, game.output()) == ([], {})
        assert game.cook("--remote-cache", f"http://{host}", token=None, http_proxy=proxy.url)["problems"] == []
    assert proxy.seen != []


def test_a_bad_address_or_token_is_refused_without_being_repeated(game):
    with serving(empty_cache) as server:
        place = server.url.removeprefix("http://")
        for url in (
            place,
            f"ftp://{place}",
            f"http://ci:{WRITE_TOKEN}@{place}",
            f"{server.url}/?key={WRITE_TOKEN}",
        ):
            for listing in ([], ["--list", "work"]):
                report = game.cook("--remote-cache", url, *listing, status=1)
                assert "address" in report.only_problem("error", "remote-cache")
        report = game.cook("--remote-cache", server.url, token=f"{WRITE_TOKEN}\r\nX-More: 1", status=1)
        assert "printable" in report.only_problem("error", "remote-cache")
    assert server.seen == []
