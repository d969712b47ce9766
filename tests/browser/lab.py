"""Drive a real JupyterLab in headless Chromium. The widget benchmarks use this too."""

import ast
import base64
import io
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

TIMEOUT = int(os.environ.get("BROWSER_TIMEOUT", 120))

CHROMIUM_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
LAB_SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}

expect.set_options(timeout=TIMEOUT * 1000)


@contextmanager
def chromium():
    """The Chromium on PATH, or the one that CHROMIUM names, or else Playwright's own."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


def new_page(browser, width=1300, height=1400, **options):
    """A page that can reach only this machine. ``page.faults`` lists what went wrong in it."""
    page = browser.new_page(viewport={"width": width, "height": height}, **options)
    page.set_default_timeout(TIMEOUT * 1000)
    page.faults = []

    def refuse(route):
        page.faults.append(f"request to {route.request.url}")
        route.abort()

    page.route(lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"), refuse)
    page.on("pageerror", lambda error: page.faults.append(f"{error.message}\n{error.stack}"))
    return page


def wait_until(condition, what="the condition"):
    """Poll until ``condition()`` is true, and return its value."""
    deadline = time.monotonic() + TIMEOUT
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}."
        time.sleep(0.05)
    return value


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """A JupyterLab that serves ``folder``."""

    def __init__(self, folder, python=sys.executable, base_url="/", env=None):
        self.folder, self.token, port = Path(folder), secrets.token_hex(16), free_port()
        self.url = f"http://127.0.0.1:{port}{base_url}"
        home = self.folder / ".jupyter"
        for name, settings in LAB_SETTINGS.items():
            path = home / "lab/user-settings" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(settings))
        options = [
            f"--ServerApp.port={port}",
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.base_url={base_url}",
            f"--IdentityProvider.token={self.token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
        private = {"JUPYTER_CONFIG_DIR": str(home), "JUPYTER_RUNTIME_DIR": str(home / "runtime")}
        with (self.folder / "server.log").open("w") as log:
            self.process = subprocess.Popen(
                [python, "-m", "jupyterlab", "--no-browser", "--allow-root", *options],
                cwd=self.folder,
                env={**os.environ, "NUMBA_THREADING_LAYER": "workqueue", **private, **(env or {})},
                stdout=log,
                stderr=log,
            )
        wait_until(self._answers, "JupyterLab to start")

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "server.log").read_text()
        try:
            return self.api("status")
        except OSError:
            return None

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}api/{path}", headers=headers, method=method)
        with urllib.request.urlopen(request) as response:
            return json.loads(response.read() or "null")

    def write(self, cells):
        """Make a notebook of these cells, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        content = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells],
            metadata={"kernelspec": kernel},
        )
        nbformat.write(content, self.folder / name)
        return name

    def address_of(self, name):
        return f"{self.url}lab/workspaces/{name[:8]}/tree/{name}?token={self.token}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()


class Notebook:
    """An open notebook with a kernel of its own."""

    def __init__(self, server, page, cells=("",)):
        self.server, self.page, self.folder = server, page, server.folder
        self.name = server.write(cells)
        page.goto(server.address_of(self.name))
        self.wait_for_kernel()
        page.evaluate("jupyterapp.shell.collapseLeft()")

    def wait_for_kernel(self):
        session = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session"
        self.page.wait_for_function(f"{session}?.kernel?.status == 'idle'")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **arguments):
        """Start a JupyterLab command, such as ``notebook:run-all-cells``, without waiting."""
        self.page.evaluate(
            "([name, args]) => void jupyterapp.commands.execute(name, args)", [name, arguments]
        )

    def run(self, code=None, cell=0):
        """Run a cell, with ``code`` as its new text, and wait until it has finished."""
        self.page.evaluate(
            """async ([code, index]) => {
              const notebook = jupyterapp.shell.currentWidget.content;
              notebook.activeCellIndex = index;
              if (code !== null) notebook.activeCell.model.sharedModel.setSource(code);
              await jupyterapp.commands.execute("notebook:run-cell");
            }""",
            [code, cell],
        )
        assert not self.errors(), self.errors()

    def errors(self):
        """The tracebacks that the notebook shows."""
        return self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.model.toJSON().cells
              .flatMap((cell) => cell.outputs ?? []).filter((o) => o.output_type == "error")
              .map((o) => o.traceback.join("\\n"))"""
        )

    def python(self, expression="None", setup=""):
        """Run ``setup`` in the kernel, unseen, and return the literal ``expression`` gives."""
        reply = self.page.evaluate(
            """async ([code, value]) => {
              const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
              const request = { code, silent: true, user_expressions: { value } };
              return (await kernel.requestExecute(request).done).content;
            }""",
            [setup, f"repr({expression})"],
        )
        answer = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        assert answer["status"] == "ok", "\n".join(answer.get("traceback", [answer["status"]]))
        return ast.literal_eval(ast.literal_eval(answer["data"]["text/plain"]))

    def expect_python(self, expression):
        """Wait until ``expression`` is true in the kernel."""
        wait_until(lambda: self.python(f"bool({expression})"), expression)

    def set_theme(self, name):
        """``"Light"`` or ``"Dark"``."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def close(self):
        for session in self.server.api("sessions"):
            if session["path"] == self.name:
                self.server.api(f"sessions/{session['id']}", "DELETE")
        self.page.close()


def panel(page, title):
    """The card with this title, once it is on screen."""
    card = page.locator(f'section.sw[aria-label="{title}"]')
    expect(card).to_be_visible()
    return card


def body(card):
    return card.locator(".sw-body").first


def paints(card):
    return int(card.get_attribute("data-paints") or 0)


def pixels(locator):
    """What is on screen there, as an RGB array."""
    return np.asarray(Image.open(io.BytesIO(locator.screenshot())).convert("RGB")).astype(int)


def count_colour(image, colour, tolerance=24):
    """How many pixels are near ``"#rrggbb"``."""
    return int((np.abs(image - list(bytes.fromhex(colour[1:]))).max(axis=-1) <= tolerance).sum())


def drag(locator, *points):
    """Drag through ``points``, given as fractions of the element's width and height."""
    locator.scroll_into_view_if_needed()
    box, mouse = locator.bounding_box(), locator.page.mouse
    path = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]
    mouse.move(*path[0])
    mouse.down()
    for point in path[1:]:
        mouse.move(*point, steps=3)
    mouse.up()


def drop(locator, name, content):
    """Drop a file with these bytes on an element."""
    make = """([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
      return transfer;
    }"""
    transfer = locator.page.evaluate_handle(make, [name, base64.b64encode(content).decode()])
    locator.dispatch_event("drop", {"dataTransfer": transfer})


def downloaded(button):
    """Click ``button`` and return the path of the file that it saves."""
    with button.page.expect_download() as event:
        button.click()
    return event.value.path()


def exported_page(dashboard, folder, tick=()):
    """Save the offline page through the Export menu, and return its path."""
    dashboard.get_by_text("Export", exact=True).click()
    dashboard.get_by_role("button", name="Offline page (HTML)").click()
    for name in tick:
        dashboard.get_by_role("dialog").get_by_label(name, exact=True).check()
    saved = downloaded(dashboard.get_by_role("button", name="Save page"))
    return Path(shutil.copy(saved, folder / "page.html"))
