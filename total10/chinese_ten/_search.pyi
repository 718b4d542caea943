from collections.abc import Sequence

class Search:
    def __init__(self, partners: Sequence[int], points: Sequence[int], in_threes: int) -> None: ...
    def leads(
        self,
        hand: int,
        table: int,
        unseen: int,
        hand_sizes: Sequence[int],
        likelihoods: Sequence[Sequence[int]],
        moves: Sequence[tuple[int, int]],
        samples: int,
        seed: int,
    ) -> list[int]: ...
