"""Write the course without its answers: python tools/handouts.py [folder]

The folder is handouts/ by default. Notebooks of the same names in it are replaced.
"""

import argparse
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COURSE = ROOT / "notebooks"
ANSWER = re.compile(r"\s*<details>\s*<summary>Answer</summary>.*?</details>", re.DOTALL)


def without_answers(lesson: Path) -> str:
    """Outputs go too, since a teacher's own run may show the answers."""
    notebook = json.loads(lesson.read_text(encoding="utf-8"))
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
        else:
            cell["source"] = ANSWER.sub("", "".join(cell["source"])).splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the course without its answers.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "handouts")
    folder = parser.parse_args().folder
    if folder.resolve() == COURSE:
        parser.error("that folder holds the course itself, which would lose its answers")
    folder.mkdir(parents=True, exist_ok=True)
    lessons = sorted(COURSE.glob("[0-9][0-9]-*.ipynb"))
    for lesson in lessons:
        (folder / lesson.name).write_text(without_answers(lesson), encoding="utf-8")
    print(f"Wrote {len(lessons)} lessons without answers to {folder}")


if __name__ == "__main__":
    main()
