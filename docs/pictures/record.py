"""Record the README's pictures from the real dashboards: python -m docs.pictures.record"""

import io
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.widgets import notebook
from tests.browser.lab import body, panel

HERE = Path(__file__).parent
WIDTH = 900


def photograph(page, clip):
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(250)
    image = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")
    return image.resize((WIDTH, round(WIDTH * image.height / image.width)), Image.LANCZOS)


def record_explore(opened):
    page = opened.page
    page.set_viewport_size({"width": 1300, "height": 1000})
    table = "sw.datasets.make_blobs(500, n_clusters=6, n_features=8)"
    opened.run(f"ex = sw.explore({table}, random_state=3); ex")
    opened.python(setup="ex.wait(); ex.playing = False")
    page.wait_for_timeout(4000)
    face = panel(page, "Databionic swarm").locator(".sw-face").first
    face.evaluate("(face) => face.scrollIntoView()")
    page.wait_for_timeout(500)
    clip = face.bounding_box()
    frames, durations = [], []

    def keep(milliseconds):
        frames.append(photograph(page, clip))
        durations.append(milliseconds)

    for position in np.linspace(0, 1, 41):
        panel(page, "Swarm").get_by_label("Time").fill(f"{position:.3g}")
        keep(110)
    box = body(panel(page, "Landscape")).bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    for shift in [*range(8, 64, 8), *range(48, -8, -8)]:
        page.mouse.move(box["x"] + 20 + shift, box["y"] + 20)
        keep(110)
    page.mouse.up()
    for count in "5432346":
        panel(page, "Dendrogram").get_by_label("Clusters", exact=True).fill(count)
        page.wait_for_timeout(500)
        keep(600)
    save_animation("explore.webp", frames, durations)


def record_laboratory(opened):
    page = opened.page
    opened.run(
        "from sklearn.datasets import load_digits\n"
        "digits = load_digits(as_frame=True).frame[:900]\n"
        "lab = sw.explore_dynamics(digits, rival='always narrow', playing=False); lab"
    )
    face = panel(page, "Swarm laboratory").locator(".sw-face").first
    face.evaluate("(face) => face.scrollIntoView()")
    page.wait_for_timeout(1500)
    frames = [photograph(page, face.bounding_box())]
    while not opened.python("lab.state.at_rest"):
        opened.python(setup="for _ in range(4): lab.state.advance()")
        frames.append(photograph(page, face.bounding_box()))
    save_animation("laboratory.webp", frames, [160] * len(frames))


def save_animation(name, frames, durations):
    """It opens on its end, for viewers that show only the first frame."""
    frames[-1].save(
        HERE / name,
        save_all=True,
        append_images=frames,
        duration=[800, *durations[:-1], 2000],
        loop=0,
        quality=72,
    )


def record_landscape(opened):
    opened.run("land = sw.Landscape(sw.datasets.make_blobs(), random_state=0, height=520); land")
    opened.python(setup="land.wait()")
    opened.page.wait_for_timeout(4000)
    card = panel(opened.page, "Landscape")
    card.scroll_into_view_if_needed()
    photograph(opened.page, card.bounding_box()).save(HERE / "landscape.webp", quality=85)


if __name__ == "__main__":
    with notebook() as opened:
        record_explore(opened)
        record_laboratory(opened)
        record_landscape(opened)
