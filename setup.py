"""Has setuptools build the Python package's library and program, by `make python`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Command, setup
from setuptools.command.build_py import build_py

BUILD = Path("build/pip")
BINARIES = BUILD / "python/sepax/bin"
MAKE = ["make", "--silent", f"BUILD={BUILD}"]
HEADERS = (("c", "stdlib.h"), ("c++", "cstdlib"), ("c", "gmp.h"), ("c", "mpfr.h"),
           ("c", "jansson.h"), ("c++", "double-conversion/double-conversion.h"),
           ("c", "assimp/version.h"))
ADVICE = """
sepax needs make, compilers for C and C++, GMP, MPFR, Jansson, double-conversion and Assimp.
  Debian, Ubuntu:  apt install make g++ libgmp-dev libmpfr-dev libjansson-dev \
libdouble-conversion-dev libassimp-dev
  Fedora:          dnf install make gcc-c++ gmp-devel mpfr-devel jansson-devel \
double-conversion-devel assimp-devel
  macOS:           brew install gmp mpfr jansson double-conversion assimp
If they are in an unusual place, set CPPFLAGS and LDFLAGS."""


def missing_tools() -> list[str]:
    if not shutil.which("make"):
        return ["make"]
    compiler = shlex.split(subprocess.check_output([*MAKE, "python-compiler"], text=True))
    if not shutil.which(compiler[0]):
        return compiler[:1]
    return [f"<{header}>" for language, header in HEADERS if subprocess.run(
        [*compiler, "-E", "-x", language, "-"], input=f"#include <{header}>\n".encode(),
        capture_output=True, check=False).returncode != 0]


def make_binaries() -> None:
    if sys.platform == "win32":
        sys.exit("The sepax program does not build for Windows. Install the package under WSL.")
    if missing := missing_tools():
        sys.exit(f"Cannot build sepax without {', '.join(missing)}.{ADVICE}")
    command = [*MAKE, f"--jobs={os.cpu_count() or 1}", "python"]
    if subprocess.run(command, env={"CFLAGS": "-O2", **os.environ}, check=False).returncode != 0:
        sys.exit(f"sepax's C code did not build, for the reason above.{ADVICE}")


class BuildPackage(build_py):
    def run(self) -> None:
        if getattr(self, "editable_mode", False):
            sys.exit("sepax has no editable install. Run `make python`, and put build/python on "
                     "PYTHONPATH.")
        make_binaries()
        super().run()
        shutil.copytree(BINARIES, Path(self.build_lib, "sepax/bin"), dirs_exist_ok=True)


class BuildCommand(Command):
    """The `sepax` on PATH is the program itself, so that it starts without Python."""

    def initialize_options(self) -> None:
        self.build_dir = ""

    def finalize_options(self) -> None:
        self.build_dir = self.get_finalized_command("build").build_scripts

    def get_source_files(self) -> list[str]:
        return []

    def run(self) -> None:
        self.run_command("build_py")
        self.mkpath(self.build_dir)
        shutil.copy(BINARIES / "sepax", self.build_dir)


setup(
    version=re.findall(r'#define SX_VERSION "(.*)"', Path("src/include/sepax.h").read_text())[0],
    scripts=[str(BINARIES / "sepax")],
    cmdclass={"build_py": BuildPackage, "build_scripts": BuildCommand},
    # The binaries use nothing of Python, so the wheel is for one platform but for any Python 3.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
)
