"""Holds the definitions of proofs/coq/Spec*.v to their ACSL namesakes.

Each ACSL definition is preprocessed and translated, and Coq must find the result identical to the
handwritten definition. proofs/coq/README.md gives the rules of the translation.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ACSL_FILES = [Path(f"spec/{name}.acsl") for name in
              ("hidden", "numbers", "vectors", "clouds", "hulls", "meshes", "candidates")]
COQ_FILES = [Path("proofs/coq/SpecClouds.v"), Path("proofs/coq/SpecMeshes.v")]

PRELUDE = """Require Import SpecMeshes.
Definition Mul := Rmult.
Definition Times := Rmult.
Definition Quotient := Rdiv.
Definition Root := sqrt.
Ltac by_cases := intros []; intros; cbn; rewrite ?Nat.sub_0_r; reflexivity.
Ltac identical := first [intros; reflexivity | by_cases].
"""
MIRRORED = re.compile(r"^(?:Definition|Fixpoint) ([A-Z][a-z]\w*)", re.M)
HEADER = re.compile(r"(?:predicate|logic\s+\w+)\s+(\w+)(?:\{L\})?\(([^()]*)\)\s*=")
TOKEN = re.compile(r"==>|[<>=!]=|&&|\|\||\d+\.\d+|\\?\w+|\S")

COMPARISONS = {"==": "=", "!=": "<>", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
CONNECTIVES = {"==>": "->", "||": "\\/", "&&": "/\\"}
ARITHMETIC = [("+", "-"), ("*", "/")]
FIELDS = {"a": "A", "b": "B"}
COORDINATES = {"PointX": "vx", "PointY": "vy", "PointZ": "vz"}


class Untranslatable(Exception):
    pass


@dataclass
class Variable:
    """A declared name, or three of them that end in x, y and z and stand for one vector."""
    name: str
    kind: str
    is_vector: bool


@dataclass
class Term:
    """In Coq. As the condition of `?:`, a term needs a second, decidable form."""
    text: str
    test: str = ""


def preprocessed_acsl() -> str:
    text = "".join(path.read_text() for path in ACSL_FILES)
    text = re.sub(r"^#include.*", "", text, flags=re.M)
    text = re.sub(r"/\*@(.*?)\*/", r"\1", text, flags=re.S)
    reveal_all = [f"-D{switch}" for switch in re.findall(r"#ifdef (REVEAL_\w+)", text)]
    return subprocess.run(["cc", "-E", "-P", *reveal_all, "-"], input=text,
                          stdout=subprocess.PIPE, text=True, check=True).stdout


def variables(declarations: str) -> list[Variable]:
    kind = ""
    found: list[Variable] = []
    for declaration in declarations.split(","):
        *words, name = TOKEN.findall(declaration)
        kind = "".join(words) or kind
        found.append(Variable(name, kind, False))
        stem = name[:-1]
        if [variable.name for variable in found[-3:]] == [stem + axis for axis in "xyz"]:
            found[-3:] = [Variable(stem or "xyz", kind, True)]
    return found


def vector(parts: list[str]) -> str:
    whole = parts[0].removeprefix("(vx ").removesuffix(")")
    return whole if parts == [f"(v{axis} {whole})" for axis in "xyz"] else f"(V {' '.join(parts)})"


def of_either_type(relation: str) -> str:
    """An ACSL integer is an index or a coordinate. Only one of the two readings has a type."""
    return f"ltac:(first [exact ({relation})%nat | exact ({relation})%R])"


def compared(left: str, sign: str, right: str) -> Term:
    test = {"!=": f"(negb ({left} =? {right})%nat)", "==": f"({left} =? {right})%nat",
            "<": f"({left} <? {right})%nat", "<=": f"({left} <=? {right})%nat"}.get(sign, "")
    return Term(of_either_type(f"{left} {COMPARISONS[sign]} {right}"), test)


class Translator:
    """Recursive descent over one definition, from the loosest operator to the tightest."""

    def __init__(self, text: str, signatures: dict[str, list[Variable]]) -> None:
        self.tokens = TOKEN.findall(text)[::-1]
        self.signatures = signatures
        self.scope: dict[str, str] = {}

    def take(self, *tokens: str) -> str:
        return str(self.tokens.pop()) if self.tokens[-1] in tokens else ""

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise Untranslatable(f"expected `{token}` and found `{self.tokens[-1]}`")

    def declare(self, variable: Variable) -> str:
        name = f"{variable.name}'"
        if variable.is_vector:
            stem = variable.name.removeprefix("xyz")
            self.scope.update({stem + axis: f"(v{axis} {name})" for axis in "xyz"})
        else:
            self.scope[variable.name] = name
        return name

    def expression(self) -> Term:
        condition = self.connected(list(CONNECTIVES))
        if not self.take("?"):
            return condition
        if not condition.test:
            raise Untranslatable("the condition of `?:` must compare indices")
        yes = self.expression()
        self.expect(":")
        return Term(f"(if {condition.test} then {yes.text} else {self.expression().text})")

    def connected(self, signs: list[str]) -> Term:
        if not signs:
            return self.chain()
        left = self.connected(signs[1:])
        if not self.take(signs[0]):
            return left
        right = self.connected(signs)
        decidable = signs[0] == "||" and left.test and right.test
        return Term(f"({left.text} {CONNECTIVES[signs[0]]} {right.text})",
                    f"(orb {left.test} {right.test})" if decidable else "")

    def chain(self) -> Term:
        left = self.arithmetic(ARITHMETIC)
        links = []
        while sign := self.take(*COMPARISONS):
            right = self.arithmetic(ARITHMETIC)
            links.append((left.text, sign, right.text))
            left = right
        if len(links) < 2:
            return compared(*links[0]) if links else left
        if links[0][:2] == ("0", "<="):  # true of every nat
            del links[0]
        bounds = " /\\ ".join(f"{low} {COMPARISONS[sign]} {high}" for low, sign, high in links)
        return Term(f"({bounds})%nat")

    def arithmetic(self, levels: list[tuple[str, str]]) -> Term:
        if not levels:
            return self.prefixed()
        term = self.arithmetic(levels[1:])
        while sign := self.take(*levels[0]):
            term = Term(f"({term.text} {sign} {self.arithmetic(levels[1:]).text})")
        return term

    def prefixed(self) -> Term:
        if sign := self.take("!", "-"):
            return Term(f"({sign.replace('!', '~')} {self.prefixed().text})")
        if quantifier := self.take("\\forall", "\\exists"):
            return self.quantified(quantifier[1:])
        term = self.atom()
        while sign := self.take(".", "["):
            if sign == ".":
                field = self.tokens.pop()
                term = Term(f"({FIELDS.get(field, field)} {term.text})")
            else:
                term = Term(f"({term.text} ({self.expression().text})%nat)")
                self.expect("]")
        return term

    def quantified(self, quantifier: str) -> Term:
        words = []
        while not self.take(";"):
            words.append(self.tokens.pop())
        outer = dict(self.scope)
        types = {("integer", False): "nat", ("real", False): "R", ("real", True): "vec"}
        binders = []
        for variable in variables(" ".join(words)):
            coq_type = types.get((variable.kind, variable.is_vector))
            if not coq_type:
                raise Untranslatable(f"`{variable.name}` must be an index, or real")
            binders.append(f"({self.declare(variable)} : {coq_type})")
        body = self.expression().text
        self.scope = outer
        return Term(f"({quantifier} {' '.join(binders)}, {body})")

    def atom(self) -> Term:
        if self.take("("):
            term = self.expression()
            self.expect(")")
            return term
        word = self.tokens.pop()
        if not self.take("("):
            return Term(self.scope.get(word, word.removesuffix(".0")))
        arguments = [self.expression().text]
        while self.take(","):
            arguments.append(self.expression().text)
        self.expect(")")
        return Term(self.call(word, arguments))

    def call(self, name: str, arguments: list[str]) -> str:
        if name in COORDINATES:
            return f"({COORDINATES[name]} (POINT {' '.join(arguments)}))"
        if name == "\\sqrt":
            return f"(sqrt {arguments[0]})"
        if name not in self.signatures:
            raise Untranslatable(f"`{name}` has no definition to translate")
        words = [name]
        for parameter in self.signatures[name]:
            width = 3 if parameter.is_vector else 1
            taken, arguments = arguments[:width], arguments[width:]
            word = vector(taken) if parameter.is_vector else taken[0]
            if parameter.kind.endswith("*"):  # an array is a function, and adding shifts it
                word = re.sub(r"^\((.+?) \+ (.+)\)$", r"(fun k => \1 (\2 + k))", word)
            words.append(word)
        return f"({' '.join(words)})"

    def equation(self, name: str) -> str:
        parameters = " ".join(map(self.declare, self.signatures[name]))
        body = self.expression().text
        self.expect(";")
        return f"forall {parameters}, " + of_either_type(f"{name} {parameters} = {body}")


def comparison() -> str:
    """A Coq file that compiles only if every mirrored definition is the same on both sides."""
    acsl = preprocessed_acsl()
    headers = {match[1]: match for match in HEADER.finditer(acsl)}
    signatures = {name: variables(match[2]) for name, match in headers.items()}
    lines = [PRELUDE]
    for name in MIRRORED.findall(PRELUDE + "".join(path.read_text() for path in COQ_FILES)):
        try:
            if name not in headers:
                raise Untranslatable("ACSL has no such definition")
            equation = Translator(acsl[headers[name].end():], signatures).equation(name)
            proof = (f"tryif assert ({equation}) by identical then idtac\n"
                     f'else fail "{name} in proofs/coq differs from {name} in spec/"')
        except Untranslatable as reason:
            proof = f'fail "{name}: {reason}"'
        lines.append(f"Goal True. {proof}. trivial. Qed.\n")
    return "".join(lines)
