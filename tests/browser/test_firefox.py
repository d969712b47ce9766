"""All four dashboards in JupyterLab in Firefox, which draws WebGL only on a (virtual) screen."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from selenium import webdriver

from swarmwidgets.scenes.relief import HYPSOMETRIC
from tests.browser.hosts import ANSWERS, MAKE_DASHBOARDS, PICTURES, SET_CONTROL
from tests.browser.lab import count_colour, wait_until


@pytest.fixture
def firefox():
    path = os.pathsep.join([str(Path(sys.prefix, "gecko", "bin")), os.environ["PATH"]])
    programs = [shutil.which(name, path=path) for name in ("firefox-esr", "geckodriver", "Xvfb")]
    if not all(programs):
        reason = "firefox-esr, geckodriver and Xvfb are not all installed"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    options = webdriver.FirefoxOptions()
    options.binary_location = programs[0]
    preferences = {"network.dns.disabled": True, "ui.prefersReducedMotion": 1}
    for name, value in preferences.items():
        options.set_preference(name, value)
    command = [programs[2], "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.FirefoxService(programs[1], env=env)
            with webdriver.Firefox(options, service) as driver:
                driver.set_window_size(1366, 900)
                yield driver
        finally:
            screen.terminate()


def test_all_dashboards_draw_and_answer(server, firefox):
    def find(title, within):
        selector = f'section.sw[aria-label="{title}"] {within}'
        return wait_until(lambda: firefox.find_elements("css selector", selector), selector)[0]

    def expect_colour(title, colour):
        def count():
            picture = find(title, ".sw-body")
            firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", picture)
            image = Image.open(io.BytesIO(picture.screenshot_as_png)).convert("RGB")
            return count_colour(np.asarray(image).astype(int), colour)

        wait_until(lambda: count() > 20, f"{colour} in {title}")

    firefox.get(server.address_of(server.write([*MAKE_DASHBOARDS, "display(*dashboards)"])))
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    wait_until(lambda: firefox.execute_script(f"return {kernel}?.status == 'idle'"), "the kernel")
    firefox.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")

    expect_colour("Landscape", dict(HYPSOMETRIC)[0.70])
    assert "no WebGL" not in find("Landscape", ".sw-face").text
    for title, (control, value, answer) in ANSWERS.items():
        message = find(title, ".sw-message")
        wait_until(lambda m=message: "Starting" not in m.get_property("textContent"), title)
        element = find(title, f'[aria-label="{control}"]')
        firefox.execute_script(f"({SET_CONTROL})(...arguments)", element, value)
        wait_until(lambda m=message, a=answer: a in m.get_property("textContent"), answer)
    for title, colour in PICTURES.items():
        expect_colour(title, colour)
    assert not firefox.find_elements("css selector", ".sw-error:not(:empty)")
