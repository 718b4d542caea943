"""Taking off what comes with a pasted sum: LaTeX, Markdown, quotes, list numbers and cheers."""

import re

from total10._text.letters import QUOTES

_LATEX_SIGNS = {"times": "×", "cdot": "×", "ast": "×", "div": "÷", "to": "=", "rightarrow": "="}
# LaTeX is rare, so these are compiled when they are needed.
_LATEX_BLANKS = (
    r"\\(begin|end)\{\w+\*?\}|\\(left|right|bigg?[lr]?|displaystyle|q?quad)(?![a-z])"
    r"|\\[,;:! ()\[\]]|\$|&(?=\s*=)"
)
_BRACES = r"\{([^{}]*)\}"
_FRACTION = rf"\\[dtc]?frac\s*(?:{_BRACES}|(\d))\s*(?:{_BRACES}|(\d))"
_WRAPPER = rf"\\(?:boxed|fbox|text\w*|math\w+|underline)\s*{_BRACES}"

# Stars after a number are a power or a product.
_BOLD = re.compile(r"(?<![\w)\]}*])(\*\*\*?|__)(?=[^\s*])(.+?)(?<=[^\s*])\1(?![\w(\[{*])")
_ITALIC_LINE = re.compile(r"^\s*([*_])(?=[^\s*])(.+)(?<=[^\s*])\1\s*$", re.MULTILINE)
_LINE_MARKER = re.compile(r"^[ \t]*(?:\d\d?\.[ \t]|>+|[*•][ \t])(?=.*\S)", re.MULTILINE)
_BRACKET_MARKER = re.compile(
    r"^[ \t]*\(?\d\d?\)[ \t]+(?=\w)(?!x|times|plus|minus|over)", re.MULTILINE
)
_STEP_MARKER = re.compile(r"\bstep *\d\d?\s*[:.)]")
_CHEERS = re.compile(r"[.!?。✓✔✅☑⭐☺\U0001F300-\U0001FAFF]+(?=\s|$)|[✓✔✅]")


def without_markup(text: str) -> str:
    """`text` is folded. A full stop or a cheer that ends a step becomes a semicolon."""
    text = re.sub(r"```[a-z]*", "", text)
    text = _without_latex(text) if "\\" in text or "$" in text else text
    text = text.translate(dict.fromkeys(map(ord, QUOTES)))
    text = _ITALIC_LINE.sub(r"\2", _BOLD.sub(r"\2", text))
    if re.match(r"\s*(\d\d?\.|>|[*•]\s)", text):
        text = _LINE_MARKER.sub("", text)
    if re.match(r"\s*\(?1\)", text):
        text = _BRACKET_MARKER.sub("", text)
    return _CHEERS.sub(";", _STEP_MARKER.sub(";", text))


def _without_latex(text: str) -> str:
    text = re.sub(_LATEX_BLANKS, " ", text.replace("\\\\", "\n"))
    text = re.sub(r"\\([*+_-])", r"\1", text).replace("\\{", "(").replace("\\}", ")")
    text = re.sub(r"\\([a-z]+)", lambda name: _LATEX_SIGNS.get(name[1], name[0]), text)
    while True:
        plainer = re.sub(_FRACTION, _quotient, re.sub(_WRAPPER, r" \1 ", text))
        if plainer == text:
            return text
        text = plainer


def _quotient(fraction: re.Match[str]) -> str:
    # After a digit it may be a mixed number, and is left to be refused.
    if fraction.string[: fraction.start()].rstrip()[-1:].isdigit():
        return fraction[0]
    top, bottom = (part.strip() for part in fraction.groups() if part is not None)
    return "({}/{})".format(*(part if part.isdigit() else f"({part})" for part in (top, bottom)))
