"""A seat's decisions in a round of Total 10, graded."""

from total10._base.arguments import brief
from total10._engine.review import Review, review_with
from total10.game._referee import review_move
from total10.game._round import Round


def review(round: Round, seat: int) -> Review:
    """Grades the moves that `seat` has made so far, against those that `suggest` puts first.

    Under house rules roll-outs grade them, and a loss within its margin counts as none.
    """
    if not isinstance(round, Round):
        raise TypeError(f"a Total 10 Round is wanted, such as match.round, not {brief(round)}")
    return review_with(review_move, round, seat)
