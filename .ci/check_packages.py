#!/usr/bin/env python3
"""Checks that a make target uses only what its Debian packages bring. A run on a machine that has
more installed cannot show that. Usage: check_packages.py TARGET PACKAGE...

It reads the commands of a dry run, and the scripts that they lead to. Headers come from the
preprocessor, and libraries from the compiler. A program is any word that names one.
"""

import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

LINTER = re.compile(r"(?m)^(shellcheck|flake8|mypy|clang-format) .*")
COMPILATION = re.compile(r"(?m)^(\S+ .*) -MMD -MP (?:-c|-MT \S+ -MF \S+) (\S+\.c(?:pp)?)\b"
                         r"|^(\S+ .*) -MM -MP -MT \S+ -MF \S+ (\S+\.cpp)")
# These everyday words name programs, but count only where a shell would run them.
ENGLISH = {"column", "editor", "file", "less", "look", "man", "open", "patch", "see", "time",
           "tree", "view", "watch", "write", "zip"}


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def brought_by(packages: list[str]) -> set[str]:
    """With their dependencies and Debian's essential packages. Of alternatives, apt takes one."""
    fields = "${Package}\t${Essential}\t${Provides}\t${Pre-Depends},${Depends}\n"
    rows = [row.split("\t") for row in output_of("dpkg-query", "-W", "-f", fields).splitlines()]
    needs = {name: re.findall(r"(?:^|,) ?([\w+.-]+)", depends) for name, _, _, depends in rows}
    for name, _, provides, _ in rows:
        for virtual in re.findall(r"(?:^|, )([\w+.-]+)", provides):
            needs.setdefault(virtual, [name])
    # Every Debian system has an awk, and apt.
    waiting = [*packages, "mawk", "apt", *(row[0] for row in rows if row[1] == "yes")]
    brought: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in brought:
            brought.add(name)
            waiting += needs.get(name, [])
    return brought


def with_scripts(commands: str) -> dict[str, str]:
    """The commands, and each script of ours that they name or import, without comments."""
    texts = {"make": LINTER.sub(r"\1", commands)}
    waiting = ["make"]
    while waiting:
        user = waiting.pop()
        names = re.findall(r"[\w./-]+", texts[user])
        names += [module.replace(".", "/") + ".py"
                  for module in re.findall(r"(?m)^(?:from|import) ([\w.]+)", texts[user])]
        names += [f"{package}/{module}.py" for package, modules
                  in re.findall(r"(?m)^from (\w+) import (.*)", texts[user])
                  for module in modules.split(", ")]
        for path in {folder / name for name in names for folder in Path(user).parents[:2]} | {
                Path(name) for name in names}:
            if str(path) not in texts and is_script(path):
                texts[str(path)] = re.sub(r"(?m)^\s*#(?!!).*", "", path.read_text())
                waiting.append(str(path))
    return texts


def is_script(path: Path) -> bool:
    if path.is_absolute() or len(path.name) > 100 or not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix in (".bats", ".bash", ".py") or file.read(2) == b"#!"


def headers_used(commands: str) -> Iterator[tuple[str, str]]:
    compilers = {found[2] or found[4]: found[1] or found[3]
                 for found in COMPILATION.finditer(commands)}
    for source, compiler in compilers.items():
        listed = output_of(*shlex.split(compiler), "-M", source)
        yield from ((header, source) for header in listed.split() if header.startswith("/usr/"))


def programs_in(text: str, user: str) -> set[str]:
    words = set(re.findall(r"(?<![\w.-])[a-z][\w+.-]{0,40}", text)) - ENGLISH
    words |= set(re.findall(r"/usr/bin/([\w+.-]+)", text))
    if not user.endswith(".py"):
        words |= set(re.findall(r"(?m)(?:^ *|\| |&& |\$\()([a-z]+) (?!=)", text)) - {"time"}
    return words - set(re.findall(r"(?m)^(\w+)\(\) \{", text))


def files_used(commands: str) -> Iterator[tuple[str, str]]:
    """Each system file, with the file of ours that uses it."""
    yield from headers_used(commands)
    for user, text in with_scripts(commands).items():
        for library in set(re.findall(r"""[ "]-l([\w+-]{1,40})\b""", text)):
            yield output_of("gcc", f"-print-file-name=lib{library}.so").strip(), user
        if "-fsanitize=thread" in text:
            yield output_of("gcc", "-print-file-name=libtsan.so").strip(), user
        if "fuzzer-no-link" in text:
            runtime = Path(output_of("clang", "-print-runtime-dir").strip())
            yield from ((str(file), user) for file in runtime.glob("libclang_rt.fuzzer*"))
        yield from ((f"/usr/bin/{word}", user) for word in programs_in(text, user))


def owners() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for line in output_of("dpkg-query", "--search", "*").splitlines():
        packages, _, path = line.partition(": ")
        found[re.sub("^/(s?bin|lib)/", r"/usr/\1/", path)] = set(re.findall(r"(?:^|, )([\w+.-]+)",
                                                                            packages))
    return found


def owners_of(path: Path, table: dict[str, set[str]]) -> set[str]:
    """A link that belongs to no package, such as cc, belongs to that of its target."""
    path = path.parent.resolve() / path.name
    if str(path) in table or not path.is_symlink():
        return table.get(str(path), set())
    return owners_of(path.parent / path.readlink(), table)


def main() -> int:
    target, packages = sys.argv[1], sys.argv[2:]
    commands = subprocess.run(["make", "-j1", "--dry-run", "--always-make", target], check=True,
                              stdout=subprocess.PIPE, text=True).stdout.replace("\\\n", "")
    used = {Path(file): user for file, user in files_used(commands)
            if file.startswith("/") and Path(file).is_file()}
    brought, table = brought_by(packages), owners()
    missing = {" or ".join(sorted(found)): f"{file}, for {user}" for file, user in used.items()
               if (found := owners_of(file, table)) and not found & brought}
    for package, reason in sorted(missing.items()):
        print(f"make {target} lacks the package {package}: {reason}")
    print(f"make {target} uses {len(used)} system files, and lacks {len(missing)} packages")
    return 1 if missing or not used else 0


if __name__ == "__main__":
    sys.exit(main())
