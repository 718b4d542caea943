"""A seat's decisions in a round of Chinese Ten, graded."""

from total10._base.arguments import brief
from total10._engine.review import Review, review_with
from total10.chinese_ten._referee import review_move
from total10.chinese_ten._round import Round


def review(round: Round, seat: int) -> Review:
    """Grades the plays that `seat` has made so far by roll-outs.

    A loss within its margin counts as none.
    """
    if not isinstance(round, Round):
        raise TypeError(f"a Chinese Ten Round is wanted, such as match.round, not {brief(round)}")
    return review_with(review_move, round, seat)
