"""A search bot for Chinese Ten, on sampled rounds: python examples/search_bot/search_bot.py"""

from total10.chinese_ten import bots, simulate

quick = bots.make("greedy", seed=0)


def score_after(sample, move, seat):
    game = sample.copy()
    game.apply(move)
    while not game.is_over:
        game.play_for(game.actor, quick)
    return game.scores[seat]


def search(view, legal_moves):
    samples = [view.sample(seed) for seed in range(10)]  # Every move meets the same deals.
    return max(legal_moves, key=lambda move: sum(score_after(s, move, view.seat) for s in samples))


if __name__ == "__main__":
    print(simulate([search, "random", "random"], deals=4, seed=1))
