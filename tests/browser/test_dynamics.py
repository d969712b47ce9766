"""The laboratory in JupyterLab."""

import numpy as np
import pandas as pd
from playwright.sync_api import expect

from swarmwidgets.scenes.palette import CLUSTER_COLOURS
from tests.browser.hosts import assert_landscape_rises
from tests.browser.lab import (
    body,
    count_colour,
    downloaded,
    drag,
    exported_page,
    panel,
    pixels,
    wait_until,
)

TITLE, RIVAL = "Swarm laboratory", "#D55E00"


def show(notebook, rules="", below=""):
    notebook.run(
        f"table = sw.datasets.make_blobs(150, n_clusters=3)\n"
        f"ex = sw.explore_dynamics(table, speed=4, {rules}); ex{below}"
    )
    return panel(notebook.page, TITLE)


def assert_stands_still(notebook):
    """One sweep may be on its way."""
    notebook.page.wait_for_timeout(500)
    sweeps = notebook.python("len(ex.history)")
    notebook.page.wait_for_timeout(700)
    assert notebook.python("len(ex.history)") <= sweeps + 1


def test_it_plays_to_pswarms_map_and_exports_it(notebook, page, tmp_path):
    lab = show(notebook, "scaling='none'")
    expect(lab).to_contain_text("Stopped after")
    same = "sw.Pswarm(random_state=0).fit_transform(table.drop(columns='label')) == ex.embedding"
    assert notebook.python(f"bool(np.all({same}))")
    assert_landscape_rises(panel(notebook.page, "Landscape"))
    lab.get_by_text("Export", exact=True).click()
    history = pd.read_csv(downloaded(lab.get_by_role("button", name="History (CSV)")))
    expect(lab).to_contain_text(f"Stopped after {len(history)} sweeps")

    page.goto(exported_page(lab, tmp_path).as_uri())
    expect(panel(page, TITLE)).to_contain_text(f"Stopped after {len(history)} sweeps")
    wait_until(lambda: count_colour(pixels(body(panel(page, "Swarm"))), CLUSTER_COLOURS[1]) > 100)


def test_rules_rival_and_repeats(notebook):
    lab, rules = show(notebook), panel(notebook.page, "Rules")
    rules.get_by_role("slider", name="Radius").fill("3")
    notebook.expect_python("ex.radius == 3 and ex.history.radius.tolist()[-1:] == [3]")
    expect(lab).to_contain_text("radius 3.0")
    preset = lab.get_by_role("combobox", name="Preset").locator("option:checked")
    expect(preset).to_have_text("Your own")
    rules.get_by_role("button", name="auto").first.click()
    notebook.expect_python("ex.preset == 'default'")
    curves = body(panel(notebook.page, "By sweep"))
    assert count_colour(pixels(curves), RIVAL) == 0
    lab.get_by_role("combobox", name="Beside it").select_option(label="Always narrow")
    expect(lab).to_contain_text("Beside it: stopped after")
    wait_until(lambda: count_colour(pixels(curves), RIVAL) > 100, "the rival's curves")
    wait_until(
        lambda: count_colour(pixels(body(panel(notebook.page, "Beside it"))), CLUSTER_COLOURS[1])
    )
    lab.get_by_role("button", name="Repeat").click()
    expect(lab).to_contain_text("8 seeds end at trustworthiness")
    rules.get_by_role("checkbox", name="Torus").uncheck()
    expect(lab).not_to_contain_text("8 seeds")
    expect(preset).to_have_text("Walls")


def test_bots_are_carried_pinned_shaken_and_added(notebook):
    show(notebook, "playing=False, radius=6")
    swarm = panel(notebook.page, "Swarm")
    lines, columns = notebook.python("ex.grid_shape", "ex.run(); ex.place([0], (10, 10))")
    notebook.page.wait_for_timeout(500)
    box = body(swarm).bounding_box()
    cell = min((box["width"] - 4) / columns, (box["height"] - 4) / lines)

    def at(line, column):
        return (
            0.5 + (column + 0.5 - columns / 2) * cell / box["width"],
            0.5 + (line + 0.5 - lines / 2) * cell / box["height"],
        )

    drag(body(swarm), at(*notebook.python("ex.embedding[0].tolist()")), at(25, 30))
    notebook.expect_python("np.abs(ex.embedding[0] - (25, 30)).max() < 5")
    assert notebook.python("ex.selection.tolist()") == [0]
    swarm.get_by_role("button", name="Pin").click()
    notebook.expect_python("ex.pinned.tolist() == [0]")
    before = np.array(notebook.python("ex.embedding.tolist()"))
    swarm.get_by_role("button", name="Shake").click()
    notebook.expect_python(f"(ex.embedding != {before.tolist()}).any(axis=1).sum() > 140")
    assert notebook.python("ex.embedding[0].tolist()") == before[0].tolist()

    swarm.get_by_role("button", name="Release").click()
    notebook.page.wait_for_timeout(500)
    drag(body(swarm), (0.004, 0.004), (0.5, 0.004), (0.5, 0.5), (0.004, 0.5))
    notebook.expect_python("len(ex.selection) > 5")
    group = np.array(notebook.python("ex.embedding[ex.selection].tolist()"))
    notebook.page.wait_for_timeout(500)
    drag(body(swarm), at(*group[0]), at(*(group[0] + 12)))
    shift = f"np.median(ex.embedding[ex.selection] - {group.tolist()}, axis=0)"
    notebook.expect_python(f"np.abs({shift} - 12).max() <= 1")

    rows = notebook.python("table[:3].to_csv(index=False)").encode()
    file = {"name": "new.csv", "mimeType": "text/csv", "buffer": rows}
    swarm.get_by_label("File of new rows").set_input_files(file)
    notebook.expect_python("ex.selection.tolist() == [150, 151, 152]")


def test_it_computes_nothing_when_paused_hidden_or_gone(notebook):
    lab = show(notebook, "random_moves=0.5, radius=4, playing=False")
    swarm = panel(notebook.page, "Swarm")
    notebook.python(setup="ex.speed = 0.5")
    swarm.get_by_role("button", name="Play").click()
    notebook.expect_python("len(ex.history) > 1")
    swarm.get_by_role("button", name="Pause").click()
    assert_stands_still(notebook)

    swarm.get_by_role("button", name="Play").click()
    lab.evaluate("(card) => card.style.display = 'none'")
    assert_stands_still(notebook)
    sweeps = notebook.python("len(ex.history)")
    lab.evaluate("(card) => card.style.display = ''")
    notebook.expect_python(f"len(ex.history) > {sweeps + 1}")

    notebook.run("pass")
    assert_stands_still(notebook)
    assert notebook.python("ex.playing and not ex.state.at_rest")
