"""The table in the terminal, for both games.

A Presenter puts one game into words and reads what people type. The Host runs a match with it
on a Screen, which alone needs rich. `replay` uses the presenters too.
"""

from total10.cli._games import CHINESE_TEN, TOTAL10
from total10.cli._table.chinese_ten_presenter import ChineseTenPresenter
from total10.cli._table.total10_presenter import Total10Presenter

PRESENTERS = {TOTAL10: Total10Presenter, CHINESE_TEN: ChineseTenPresenter}
