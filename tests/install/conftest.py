"""Clean environments, made with uv from a fresh clone of the working tree."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from benchmarks.harness import ROOT


def run(*command, **options):
    command = [str(part) for part in command]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


class Environment:
    """A virtual environment with its own home. Its PATH has git and a shell's basics, not node."""

    def __init__(self, folder, python=sys.executable):
        self.home, self.prefix = folder / "home", folder / "venv"
        self.home.mkdir()
        run(find_uv_bin(), "venv", "--python", python, self.prefix)
        for tool in ("basename", "bash", "git", "grep", "sed", "sh", "uname"):
            (self.prefix / "bin" / tool).symlink_to(shutil.which(tool))
        self.variables = {
            "HOME": str(self.home),
            "PATH": str(self.prefix / "bin"),
            "LANG": "C.UTF-8",
        }

    def install(self, *arguments, cwd=None):
        """Only the installer sees the user's settings, which say where packages come from."""
        variables = os.environ | {"PATH": self.variables["PATH"]}
        python = self.prefix / "bin" / "python"
        run(find_uv_bin(), "pip", "install", "-p", python, *arguments, cwd=cwd, env=variables)

    def pip_install(self, *arguments):
        variables = os.environ | {"PATH": self.variables["PATH"]}
        run(self.prefix / "bin" / "pip", "install", *arguments, cwd=self.home, env=variables)

    def run(self, *command, cwd=None, **variables):
        return run(*command, cwd=cwd or self.home, env=self.variables | variables)


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("the clean environments are laid out for POSIX")
    return lambda name: Environment(tmp_path_factory.mktemp(name))


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """Make a repository of what committing the working tree would give: nothing ignored."""

    def make():
        folder = tmp_path_factory.mktemp("clone")
        listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT)
        for name in map(Path, listed.split("\0")):
            if (ROOT / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, folder / name)
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-nm", "Snapshot"]):
            run("git", *author, *command, cwd=folder)
        return folder

    return make
