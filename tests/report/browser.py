"""Headless Chromium, driven by the DevTools protocol over a pipe."""

import fcntl
import json
import os
import shutil
import signal
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "ArrowRight": 39}
PATIENCE = 120  # seconds, after which SIGALRM ends a run that has hung


def pipe() -> list[int]:
    """Its ends are clear of descriptors 3 and 4, which Chromium's must become."""
    ends = os.pipe()
    moved = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in ends]
    for end in ends:
        os.close(end)
    return moved


class Browser:
    def __init__(self) -> None:
        program = shutil.which("chromium")
        if program is None:
            raise RuntimeError("chromium is not on the PATH")
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        words = [program, *FLAGS, f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            words.append("--no-sandbox")
        its_input, commands = pipe()
        self._replies, its_output = pipe()
        self._process = os.posix_spawn(
            program,
            [*words, "about:blank"],
            os.environ,
            file_actions=[
                (os.POSIX_SPAWN_DUP2, its_input, 3),
                (os.POSIX_SPAWN_DUP2, its_output, 4),
                (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
            ],
        )
        os.close(its_input)
        os.close(its_output)
        self._commands = os.fdopen(commands, "wb")
        self._unread = b""
        self._last_id = 0
        self._session: dict[str, str] = {}
        self.events: list[dict[str, Any]] = []

        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self._commands.close()  # at which Chromium leaves
        os.waitpid(self._process, 0)
        os.close(self._replies)
        self._profile.cleanup()

    def _receive(self) -> dict[str, Any]:
        signal.alarm(PATIENCE)
        while b"\0" not in self._unread:
            more = os.read(self._replies, 1 << 20)
            if not more:
                raise RuntimeError("Chromium has stopped")
            self._unread += more
        signal.alarm(0)
        text, _, self._unread = self._unread.partition(b"\0")
        message: dict[str, Any] = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: Any) -> Any:
        self._last_id += 1
        command = {"id": self._last_id, "method": method, "params": params}
        self._commands.write(json.dumps(command | self._session).encode() + b"\0")
        self._commands.flush()
        while (reply := self._receive()).get("id") != self._last_id:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def evaluate(self, script: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def settle(self) -> None:
        """Waits for what follows from a change of size or of scroll."""
        for _ in range(3):
            self.evaluate("new Promise(requestAnimationFrame)")

    def emulate(self, width: int = 1280, height: int = 800, dark: bool = False) -> None:
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.call("Emulation.setEmulatedMedia", features=[scheme])

    def open(self, page: Path, view: str = "") -> None:
        for url in ("about:blank", f"{page.as_uri()}#{view}"):
            seen = len(self.events)
            self.call("Page.navigate", url=url)
            while all(e["method"] != "Page.loadEventFired" for e in self.events[seen:]):
                self._receive()
        self.settle()

    def press(self, key: str) -> None:
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        event = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)
        self.settle()

    def texts(self, selector: str) -> Any:
        return self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})].map((element) => element.textContent)"
        )

    def click(self, selector: str) -> None:
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")
        self.settle()

    def search(self, words: str) -> None:
        self.evaluate("document.querySelector('input').select()")
        self.call("Input.insertText", text=words)
        self.settle()

    def choose(self, menu: str, label: str) -> None:
        self.evaluate(f"""{{
            const menu = document.querySelector("select[name={menu}]");
            menu.selectedIndex = [...menu.options].findIndex(
                (option) => option.text.split(" (")[0] === {json.dumps(label)});
            menu.dispatchEvent(new Event("change"));
        }}""")
        self.settle()

    def complaints(self) -> list[Any]:
        """What reached the console, and any dialogue that a script opened."""
        bad = {
            "Log.entryAdded",
            "Page.javascriptDialogOpening",
            "Runtime.consoleAPICalled",
            "Runtime.exceptionThrown",
        }
        return [event["params"] for event in self.events if event["method"] in bad]

    def requests(self) -> set[str]:
        """The addresses that were asked for, other than data within the page."""
        urls = {
            event["params"]["request"]["url"]
            for event in self.events
            if event["method"] == "Network.requestWillBeSent"
        }
        return {url for url in urls if not url.startswith("data:")}
