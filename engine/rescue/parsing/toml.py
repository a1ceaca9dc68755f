"""From a player's TOML text to its tables, within limits.

tomllib takes time and memory quadratic in the parts of a dotted key, and recurses at each bracket,
so the text is measured first.
"""

import re
import tomllib
from typing import Any

from engine.errors import PackError
from engine.rescue.parsing import limits

# A string's closing mark is optional, so that one left open is not searched again and again.
_TOKEN = re.compile(
    r"""
      (?P<comment> \# [^\n]* )
    | (?P<string> "{3} (?: [^"\\]+ | \\. | "(?!"") )*+ "{0,5}
                | '{3} (?: [^']+ | '(?!'') )*+ '{0,5}
                | " (?: [^"\\\n]+ | \\. )*+ "?
                | ' [^'\n]* '? )
    | (?P<bare> [\w+-]+ )
    | (?P<dot> \. )
    | (?P<open> [\[{] )
    | (?P<close> [\]}] )
    | (?P<end> [=,\n] )
    """,
    re.VERBOSE | re.DOTALL,
)


def parse(file: str, text: str) -> dict[str, Any]:
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    _measure(file, text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        problem = f"{file}: not valid TOML: {error}"
        if re.search("[“”„]", text):
            problem += '; write quotation marks as ", not curly'
        raise PackError(problem) from error


def _measure(file: str, text: str) -> None:
    dots = depth = items = 0
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "dot":
            dots += 1
        elif kind == "end":
            dots = 0
        elif kind == "open":
            depth += 1
        elif kind == "close":
            depth -= 1
        if kind in ("string", "bare", "open"):
            items += 1

        if dots >= limits.TOML_DEPTH:
            excess = f"a dotted key of more than {limits.TOML_DEPTH} parts"
        elif depth > limits.TOML_DEPTH:
            excess = f"brackets nested more than {limits.TOML_DEPTH} deep"
        elif items > limits.TOML_ITEMS:
            excess = f"with this, more than {limits.TOML_ITEMS:,} keys and values"
        elif kind == "bare" and len(token[0]) > limits.TOML_WORD:
            excess = f"a key or a number of more than {limits.TOML_WORD} characters"
        else:
            continue
        line = text.count("\n", 0, token.start()) + 1
        raise PackError(f"{file}, line {line}: {excess}")
