import re
import shutil

from ..support import FIXTURES

FOLDER = FIXTURES / "manual"


def make(checkout):
    """Only the last release's manual is kept, and of that only the Python examples."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for page in checkout / "README.md", *checkout.glob("docs/*.md"):
        text = page.read_text(encoding="utf-8")
        if blocks := re.findall(r"^```pycon\n(.*?)\n*^```$", text, re.MULTILINE | re.DOTALL):
            (FOLDER / f"{page.stem}.pycon").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")
