"""Compiles proofs/coq, and checks what its theorems assume."""

import re
import shutil
import subprocess
from pathlib import Path

from runner import mirror

SOURCES = Path("proofs/coq")

# What the standard library builds its real numbers on.
REAL_NUMBER_AXIOMS = {"ClassicalDedekindReals.sig_forall_dec", "ClassicalDedekindReals.sig_not_dec",
                      "FunctionalExtensionality.functional_extensionality_dep"}
FORBIDDEN = re.compile(r"\b(Axioms?|Parameters?|Conjecture|Admitted|Admit|admit|bypass_check"
                       r"|Unset\s+\w+\s+Checking)\b")
STATEMENT = re.compile(r"^\s*(?:Theorem|Lemma|Corollary|Fact|Remark|Proposition)\s+([\w']+)", re.M)


def without_comments(path: Path) -> str:
    return re.sub(r"\(\*.*?\*\)", "", path.read_text(), flags=re.S)


def assumptions_query(files: list[str], names: list[str]) -> str:
    """One term that mentions every statement, so that the library is walked only once."""
    return ("".join(f"Require {Path(file).stem}.\n" for file in files)
            + "Definition everything :=\n" + "".join(f"  let _ := @{name} in\n" for name in names)
            + "  tt.\nPrint Assumptions everything.\n")


def check_coq(folder: Path) -> tuple[int, list[str]]:
    """The number of statements, and the faults."""
    present = sorted(path.name for path in SOURCES.glob("*.v"))
    if not present:
        return 0, []
    project = SOURCES / "_CoqProject"
    words = re.sub(r"#.*", "", project.read_text()).split() if project.exists() else []
    files = [word for word in words if word.endswith(".v")]
    flags = [word for word in words if word not in files]
    if sorted(files) != present:
        return 0, [f"{project} must list exactly {' '.join(present)}"]
    texts = {file: without_comments(SOURCES / file) for file in files}
    names = [f"{Path(file).stem}.{name}" for file in files
             for name in STATEMENT.findall(texts[file])]
    faults = [f"{SOURCES / file}: `{word}` assumes something; prove it"
              for file in files for word in FORBIDDEN.findall(texts[file])]
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SOURCES, folder, ignore=shutil.ignore_patterns("*.vo*"))
    (folder / "AllAssumptions.v").write_text(assumptions_query(files, names))
    mirrored = any(path.exists() for path in mirror.COQ_FILES)
    (folder / "SameAsAcsl.v").write_text(mirror.comparison() if mirrored else "")
    for file in [*files, "SameAsAcsl.v", "AllAssumptions.v"]:
        result = subprocess.run(["coqc", *flags, file], cwd=folder, capture_output=True, text=True,
                                check=False)
        if result.returncode != 0:
            return len(names), [*faults, f"{SOURCES / file}: {result.stderr.strip()}"]
    assumed = set(re.findall(r"^(\S+)", result.stdout, re.M)) - {"Axioms:", "Closed"}
    return len(names), faults + [f"{SOURCES} assumes {name}; prove it"
                                 for name in sorted(assumed - REAL_NUMBER_AXIOMS)]
