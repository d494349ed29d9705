"""Real servers on loopback, for the tests and the benchmark."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
READ_TOKEN = "desk-7f3a91c2"
WRITE_TOKEN = "ci-5be08d46"

NGINX_CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    log_format short '$request_method $status $request_uri';
    access_log access.log short;
    client_body_temp_path incoming;
    fastcgi_temp_path unused;
    proxy_temp_path unused;
    scgi_temp_path unused;
    uwsgi_temp_path unused;
    server {{
        listen 127.0.0.1:{port} {tls};
        root entries;
        set $larder_read_token {read};
        set $larder_write_token {write};
        include "{shipped}";
    }}
}}
"""


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)


def environment(token=WRITE_TOKEN, **more):
    """The tests' own, without proxies or anyone's real token."""
    kept = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    kept.pop("LARDER_CACHE_TOKEN", None)
    return (
        kept
        | ({"LARDER_CACHE_TOKEN": token} if token else {})
        | {name: str(value) for name, value in more.items()}
    )


def dask_environment(folder, token=WRITE_TOKEN, **more):
    paths = [str(Path(__file__).with_name("loopback")), *filter(None, [os.environ.get("PYTHONPATH")])]
    return environment(token, PYTHONPATH=os.pathsep.join(paths), LARDER_TEST_STRAYS=folder / "strays", **more)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Process:
    """A program with all that it starts."""

    def __init__(self, words, log, **options):
        self.log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                words, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True, **options
            )

    def wait_until(self, condition):
        wait_until(lambda: condition() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text()

    def finish(self):
        """Gives what it printed, once it has succeeded."""
        assert self.process.wait(timeout=180) == 0, self.log.read_text()
        return self.log.read_text()

    def kill(self):
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class Nginx(Process):
    """With the shipped configuration. For TLS it makes a certificate of its own, for `name`."""

    def __init__(self, folder, tls=False, name="IP:127.0.0.1"):
        self.folder = folder
        (folder / "entries").mkdir(parents=True)
        self.certificate = folder / "certificate.pem"
        if tls:
            key = [
                "-newkey",
                "ec",
                "-pkeyopt",
                "ec_paramgen_curve:P-256",
                "-noenc",
                "-keyout",
                folder / "key.pem",
            ]
            subject = ["-subj", "/CN=Larder test", "-addext", f"subjectAltName={name}"]
            request = ["openssl", "req", "-x509", *key, *subject, "-out", self.certificate]
            subprocess.run(request, check=True, capture_output=True)
        port = free_port()
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        config = NGINX_CONFIG.format(
            port=port,
            tls="ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem" if tls else "",
            read=READ_TOKEN,
            write=WRITE_TOKEN,
            shipped=ROOT / "samples/team/larder-cache.conf",
        )
        (folder / "nginx.conf").write_text(config)
        super().__init__(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder / "error.log")
        self.wait_until((folder / "nginx.pid").exists)  # which it writes once it listens

    def entries(self):
        return sorted(self.folder.glob("entries/*/*"))

    def requests(self, start=""):
        return [
            line for line in (self.folder / "access.log").read_text().splitlines() if line.startswith(start)
        ]


class Cluster(contextlib.ExitStack):
    """A Dask scheduler, which has no token, and workers: each a process."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        folder.mkdir(parents=True)
        note = folder / "scheduler.json"
        self.scheduler = self._start(
            "scheduler", ["scheduler", "--port", "0", "--scheduler-file", note], token=None
        )
        try:
            self.scheduler.wait_until(lambda: note.exists() and note.read_text().endswith("}"))
        except BaseException:
            self.close()
            raise
        self.address = json.loads(note.read_text())["address"]

    def add_worker(self, name, **variables):
        options = ["--name", name, "--nthreads", "1", "--no-nanny", "--local-directory", self.folder]
        return self._start(name, ["worker", self.address, *options], **variables)

    def _start(self, name, words, **variables):
        on_loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        return self.enter_context(
            Process(
                [sys.executable, "-m", "dask", *words, *on_loopback],
                self.folder / f"{name}.log",
                cwd=self.folder,
                env=dask_environment(self.folder, **variables),
            )
        )
