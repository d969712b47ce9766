"""The minima dashboard and the eigengap panel, in JupyterLab and as an exported page."""

import numpy as np
import pandas as pd
from playwright.sync_api import expect

from tests.browser.lab import (
    body,
    count_colour,
    downloaded,
    drag,
    paints,
    panel,
    pixels,
    wait_until,
)

PARTICLE, KEPT, LOST, STAR, ACCENT = "#22344a", "#009E73", "#D55E00", "#F0C828", "#1f66c1"


def press(page, name):
    page.locator("section.sw").first.get_by_role("button", name=name, exact=True).click()


def click_at(locator, x, y):
    box = locator.bounding_box()
    locator.click(position={"x": x * box["width"], "y": y * box["height"]})


def expect_colour(card, colour, least):
    wait_until(lambda: count_colour(pixels(body(card)), colour) > least, f"{colour} on screen")


def scrub(card, position):
    card.get_by_label("Time").fill(str(position))


def test_walks_every_stage(notebook):
    page = notebook.page
    notebook.run("ex = sw.explore_minima(); ex")
    chart, the_map = panel(page, "Gathering"), panel(page, "Map")
    expect_colour(the_map, PARTICLE, 5000)
    expect(chart).to_contain_text("Step 0")

    press(page, "Next")
    wait_until(lambda: "Step 0" not in chart.inner_text(), "the swarm to play")
    scrub(the_map, 1)
    expect(chart).to_contain_text("Step 60: 49 occupied cells")
    wait_until(lambda: 100 < count_colour(pixels(body(the_map)), PARTICLE) < 3500)
    press(page, "Standard")
    expect_colour(chart, LOST, 100)

    press(page, "Next")
    close_up = panel(page, "Neighbours")
    click_at(body(the_map), 0.4, 0.4)
    notebook.expect_python("ex.particle >= 0")
    particle, kept, lost = notebook.python(
        "(ex.particle, int((near & (pruned > 0)).sum()) - 1, int((near & (pruned == 0)).sum()))",
        "from swarmwidgets.spectral.affinity import affinity_matrix\n"
        "swarm = ex.state.wait().flight.steps[1]\n"
        "near = affinity_matrix(swarm.best, ex.sigma)[ex.particle] > 0.01\n"
        "pruned = affinity_matrix(swarm.best, ex.sigma, swarm.gradients)[ex.particle]",
    )
    expect(close_up).to_contain_text(
        f"Particle {particle}: {kept} neighbours keep their affinity, {lost} lose it"
    )
    expect_colour(the_map, KEPT, 20)

    press(page, "Next")
    expect_colour(panel(page, "Affinity matrix"), ACCENT, 1500)

    press(page, "Next")
    spectra = panel(page, "Eigenvalues")
    expect_colour(spectra, ACCENT, 200)
    click_at(body(spectra), 0.2, 0.5)
    notebook.expect_python("1 < ex.n_clusters == len(ex.result.xl) < 40")
    press(page, "Use largest gap")
    notebook.expect_python("ex.n_clusters == 49")
    before = pixels(body(spectra))
    spectra.get_by_label("Width σ").press("End")
    notebook.expect_python("ex.sigma > 0.2 and ex.n_clusters < 49")
    wait_until(lambda: not np.array_equal(before, pixels(body(spectra))))
    notebook.python(setup="ex.sigma = 1 / 32")

    press(page, "Next")
    errors = panel(page, "Clustering error")
    expect(errors).to_contain_text("of 49 centres")
    scrub(the_map, 0)
    the_map.get_by_label("Step forward").click()
    expect(errors).to_contain_text("2 of 49 centres")

    press(page, "Next")
    table = panel(page, "Minima")
    expect(table.locator("tbody tr")).to_have_count(49)
    table.locator("tbody tr").nth(5).click()
    notebook.expect_python("ex.minimum == 5")
    rows, columns = np.nonzero(abs(pixels(body(the_map)) - [240, 200, 40]).max(axis=2) < 24)
    body(the_map).click(position={"x": np.median(columns), "y": np.median(rows)})
    expect(table.locator("tbody tr").first).to_have_attribute("aria-selected", "true")
    page.get_by_text("Export", exact=True).click()
    assert pd.read_csv(downloaded(page.get_by_text("Minima (CSV)"))).on_boundary.sum() == 24

    press(page, "Next")
    calls = panel(page, "Calls")
    expect(calls).to_contain_text("minima after")
    scrub(the_map, 1)
    expect(calls).to_contain_text(
        f"49 minima after {notebook.python('ex.economical.nfev'):,} calls"
    )

    press(page, "Back")
    notebook.expect_python("ex.stage == 'minima'")


def test_one_variable_five_variables_and_undefined_ground(notebook):
    page = notebook.page
    notebook.run(
        "hole = lambda x: np.nan if x @ x < 1 else np.cos(x).sum()\n"
        "ex = sw.explore_minima(hole, [(-5, 5)] * 2, n_particles=256, stage='minima'); ex"
    )
    rows, the_map = panel(page, "Minima").locator("tbody tr"), panel(page, "Map")
    expect(rows).to_have_count(4)
    page.get_by_label("Function").select_option("Two sines (1-D)")
    expect(rows).to_have_count(8)
    expect_colour(the_map, STAR, 200)
    page.get_by_label("Function").select_option("Styblinski-Tang (5-D)")
    page.get_by_label("Across").select_option("x4")
    notebook.expect_python("ex.state.ground and ex.state.ground['axes'] == (3, 1)")
    expect(panel(page, "Minima").locator("th")).to_have_count(8)


def test_exported_page_steps_without_a_kernel(notebook, page, tmp_path):
    path = tmp_path / "minima.html"
    notebook.python(setup=f"sw.explore_minima(sw.functions.ackley).to_html({str(path)!r})")
    page.goto(path.as_uri())
    press(page, "5 Eigenvalues")
    expect(panel(page, "Eigenvalues")).to_contain_text("Needs a running kernel: Width σ")
    press(page, "7 Minima")
    expect(panel(page, "Minima").locator("tbody tr")).to_have_count(25)
    the_map = panel(page, "Map")
    flat = pixels(body(the_map))
    press(page, "Surface")
    expect(the_map.get_by_role("application")).to_be_visible()
    expect_colour(the_map, STAR, 500)
    assert (abs(pixels(body(the_map)) - flat).max(axis=2) > 20).mean() > 0.2
    press(page, "8 Economical")
    expect(panel(page, "Calls")).to_contain_text("minima after")


def test_eigengap_panel_alone(notebook):
    notebook.run(
        "from sklearn.datasets import make_blobs\n"
        "X = make_blobs(200, centers=[(0, 0), (9, 0), (0, 9)], random_state=0)[0]\n"
        "gap = sw.EigengapPanel(X); gap"
    )
    card = panel(notebook.page, "Eigenvalues")
    expect(card).to_contain_text("3 clusters, from the largest gap")
    expect_colour(card, STAR, 200)
    before = paints(card)
    card.get_by_label("Count k").press("ArrowLeft")
    notebook.expect_python("len(set(gap.labels)) == 2")
    wait_until(lambda: paints(card) > before and count_colour(pixels(body(card)), STAR) == 0)


def water(card):
    """How many pixels are deep blue."""
    red, _, blue = pixels(body(card)).transpose(2, 0, 1)
    return int(((blue - red > 100) & (blue > 170)).sum())


def test_dragging_the_barrier_tree_floods_the_map_and_the_surface(notebook):
    page = notebook.page
    notebook.run("ex = sw.explore_minima(sw.functions.muller_brown, stage='barriers'); ex")
    tree, the_map = panel(page, "Barrier tree"), panel(page, "Map")
    expect(tree).to_contain_text("2 lakes over 3 of 3 minima")
    for view in ("Contours", "Surface"):
        press(page, view)
        drag(body(tree), (0.5, 0.3), (0.5, 0.7))
        expect(tree).to_contain_text("1 lake over 1 of 3 minima")
        notebook.expect_python("ex.lakes.tolist() == [0, -1, -1]")
        wait_until(lambda: 50 < water(the_map) < 8000, "a small lake")
        drag(body(tree), (0.5, 0.7), (0.5, 0.03))
        expect(tree).to_contain_text("1 lake over 3 of 3 minima")
        wait_until(lambda: water(the_map) > 12000, "one large lake")
    notebook.python(setup="ex.water_level = -75")
    expect(tree).to_contain_text("Water at -75: 3 lakes")
    for _ in range(2):
        body(tree).press("ArrowUp")
    notebook.expect_python("ex.lakes.tolist() == [0, 1, 1]")
    page.get_by_text("Export", exact=True).click()
    passes = pd.read_csv(downloaded(page.get_by_text("Passes (CSV)")))
    assert passes.f.round(2).tolist() == [-72.25, -40.66]
    page.get_by_label("Function").select_option("Himmelblau")
    expect(tree).to_contain_text("of 4 minima")
    notebook.expect_python("ex.water_level is None")


def test_a_typed_formula_with_a_constraint(notebook):
    page = notebook.page
    notebook.run("ex = sw.explore_minima(stage='minima', n_particles=200); ex")
    page.get_by_text("Formula", exact=True).click()
    page.get_by_label("f =").fill("open('x', 'w')")
    page.get_by_label("f =").press("Enter")
    expect(page.locator(".sw-form")).to_contain_text("is not allowed here")
    expect(page.get_by_label("f =")).to_have_value("open('x', 'w')")
    page.get_by_label("f =").fill("a*b + 2000.3")
    page.get_by_label("Bounds").fill("-2, 2")
    page.get_by_label("Constraints").fill("a^2 + b^2 <= 2")
    press(page, "Search")
    table = panel(page, "Minima")
    expect(table.locator("th")).to_have_text(["#", "a", "b", "f", "Where"])
    expect(table.locator("tbody tr")).to_have_count(2)
    expect(table.locator("tbody tr").first).to_contain_text("1999.3border")
    expect_colour(panel(page, "Map"), "#A45BC8", 1000)
    assert notebook.python("ex.function") == "Your formula"
    assert not (notebook.folder / "x").exists()


def test_the_global_pull_gathers_all_particles_at_one_minimum(notebook):
    notebook.run("ex = sw.explore_minima(stage='swarm', playing=False, position=1); ex")
    the_map = panel(notebook.page, "Map")
    expect(notebook.page.get_by_text("Found 49 local minima")).to_be_visible()
    expect_colour(the_map, PARTICLE, 800)
    panel(notebook.page, "Gathering").get_by_role("slider", name="Global pull").fill("2.05")
    notebook.expect_python("ex.global_pull == 2.05 and len(ex.result.xl) < 4")
    wait_until(lambda: count_colour(pixels(body(the_map)), PARTICLE) < 300, "one clump")
