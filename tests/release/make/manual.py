import re
import shutil

from ..support import FIXTURES

FOLDER = FIXTURES / "manual"
PROGRAMS = "c/coach.c c/coach.expected c/odds.cpp c/odds.expected c_extension/scorer.c"


def make(checkout):
    """Only the last release's manual is kept, and of that only the examples."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for page in checkout / "README.md", *checkout.glob("docs/*.md"):
        text = page.read_text(encoding="utf-8")
        for kind in "pycon", "c":
            if blocks := re.findall(rf"^```{kind}\n(.*?)\n*^```$", text, re.MULTILINE | re.DOTALL):
                path = FOLDER / f"{page.stem}.{kind}"
                path.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")
    for program in PROGRAMS.split():
        shutil.copy(checkout / "examples" / program, FOLDER)
