"""Whether forecasts come true: the chance that each expert at a table has at each take."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, product
from pathlib import Path

from timing import print_table

from total10.game import Phase, Round, bots, suggest

SEED = 8_800_000_000  # Training deals from other seeds.
TENTHS = 10
FEWEST = 300  # A tenth with fewer seats in it tells nothing.
COLOURS = {2: "#1f6fd0", 3: "#b8860b", 4: "#c0182b", 6: "#1b8a5a"}
TABLES = list(product(("plus", "minus", "all"), COLOURS, (False, True)))


def play(variant, players, fresh_cards, seed):
    """For each seat and tenth: the forecasts, their sum, and whether the seat won."""
    game = Round(players, variant, seed=seed, fresh_cards=fresh_cards)
    expert, told = bots.make("expert", seed), {}
    while not game.is_over:
        view = game.view(game.actor)
        if view.phase is Phase.TAKE and (chance := suggest(view).best.forecast.win) < 1:
            told.setdefault((view.seat, int(TENTHS * chance)), []).append(chance)
        game.apply(expert(view, game.legal_moves()))
    return [(tenth, len(own), sum(own), seat == game.winner) for (seat, tenth), own in told.items()]


def tenths(rounds):
    """The mean forecast, the share won and its margin. One seat's forecasts count as one sample."""
    by_tenth = {}
    for tenth, *seat in (seat for seats in rounds for seat in seats):
        by_tenth.setdefault(tenth, []).append(seat)
    found = {}
    for tenth, seats in sorted(by_tenth.items()):
        count = sum(own for own, _, _ in seats)
        foreseen = sum(total for _, total, _ in seats) / count
        share = sum(own * won for own, _, won in seats) / count
        spread = sum((own * (won - share)) ** 2 for own, _, won in seats) ** 0.5 / count
        if len(seats) >= FEWEST:
            found[tenth] = foreseen, share, 1.96 * spread
    return found


def draw(curves, path):
    parts = []
    for place, variant in enumerate(dict.fromkeys(variant for variant, *_ in curves)):
        parts.append(f'<g transform="translate({55 + 240 * place} 30)">')
        parts.append('<path d="M0 0V200H200M0 200 200 0" fill="none" stroke="#999"/>')
        parts.append(f'<text x="100" y="-10" font-weight="bold">{variant}</text>')
        parts.append('<text x="100" y="234">forecast, %</text>')
        for mark in 0, 50, 100:
            parts.append(f'<text x="{2 * mark}" y="216">{mark}</text>')
            parts.append(f'<text x="-14" y="{204 - 2 * mark}">{mark}</text>')
        for row, (players, colour) in enumerate(COLOURS.items()):
            parts.append(
                f'<text x="42" y="{16 + 16 * row}" fill="{colour}">{players} players</text>'
            )
            dots = (curves[variant, players, fresh].values() for fresh in (False, True))
            for foreseen, share, _ in chain(*dots):
                where = f'cx="{200 * foreseen:.1f}" cy="{200 - 200 * share:.1f}"'
                parts.append(f'<circle {where} r="3" fill="{colour}" opacity=".8"/>')
        parts.append("</g>")
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 275" font-family="sans-serif" '
        'font-size="13" text-anchor="middle">\n<rect width="760" height="275" fill="#fff"/>\n'
        '<text transform="translate(18 130) rotate(-90)">rounds won, %</text>\n'
    )
    path.write_text(head + "\n".join(parts) + "\n</svg>\n", encoding="utf-8")


def measure(table, rounds, executor):
    seeds = range(SEED, SEED + rounds)
    return tenths(executor.map(partial(play, *table), seeds, chunksize=50))


def show(curves, rounds):
    rows = []
    for (variant, players, fresh), found in curves.items():
        gaps = {t: f"{100 * (b - a):+.1f} ± {100 * c:.1f}" for t, (a, b, c) in found.items()}
        cells = (gaps.get(tenth, "") for tenth in range(TENTHS))
        rows.append([f"`{variant}`", players, "yes" if fresh else "no", *cells])
    names = (f"{10 * tenth}–{10 * tenth + 10}%" for tenth in range(TENTHS))
    print(f"{rounds:,} rounds a row.\n")
    print_table(["Variant", "Players", "Fresh cards", *names], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000, help="for each kind of table")
    parser.add_argument("--chart", type=Path, help="an SVG file to draw")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as executor:
        curves = {table: measure(table, args.rounds, executor) for table in TABLES}
    show(curves, args.rounds)
    if args.chart:
        draw(curves, args.chart)


if __name__ == "__main__":
    main()
