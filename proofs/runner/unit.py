"""What one run saw, read from Frama-C's own printing of it, in which no macro can hide anything."""

import re
from dataclasses import dataclass

CONTRACT = re.compile(
    r"/\*?@\s+((?:requires|ensures|assigns|terminates|decreases|exits|behavior|check|admit)\b"
    r"(?:(?!\*/|@/).)*)[*@]/\s*([^;{}()@]*?)\b(\w+)\(", re.S)
DEFINITION = re.compile(
    r"^( *)(\w[^\n;{}()=]*?)\b(\w+)\([^{};]*?\n\1\{\n(.*?)^\1\}", re.S | re.M)
ANNOTATION = re.compile(r"/@.*?@/|/\*@(?!\s*ghost\b).*?\*/", re.S)
CLAUSE = re.compile(r"\b(requires|ensures|assigns|assumes)\s+(?:(\w+):)?")
KEYWORDS = {"if", "while", "for", "switch", "return", "sizeof", "ghost"}


@dataclass(frozen=True)
class Unit:
    text: str
    contracts: dict[str, list[tuple[str, str]]]  # each function's clauses, as kind and label
    calls: dict[str, set[str]]  # for each function that has a body
    statics: set[str]
    lemmas: list[str]  # in order: each may use those before it


def calls_in(body: str) -> set[str]:
    return set(re.findall(r"\b([A-Za-z_]\w*)\(", ANNOTATION.sub("", body))) - KEYWORDS


def parse_unit(text: str) -> Unit:
    definitions = DEFINITION.findall(text)
    return Unit(text,
                {name: CLAUSE.findall(clauses) for clauses, _, name in CONTRACT.findall(text)},
                {name: calls_in(body) for _, _, name, body in definitions},
                {name for _, prefix, name, _ in definitions if "static" in prefix.split()},
                re.findall(r"\blemma\s+(\w+)\s*[{:]", text))
