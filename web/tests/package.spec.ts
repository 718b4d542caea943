import {
  CardError,
  ExpressionError,
  HandError,
  IllegalMove,
  RecordError,
  RulesError,
  Total10Error,
} from "total10";
import { expect, python, t10, test } from "./support.js";

const HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c";

test("bad input is a typed error that names the cause", () => {
  const round = new t10.game.Round(3, "plus", { seed: 1 });
  for (const [call, type, cause] of [
    [() => t10.isWin("Ah 2h"), HandError, "but 2 were given"],
    [() => t10.solve(`${HAND.slice(3)} zz`), CardError, "zz"],
    [() => t10.penalty("7d ".repeat(100_000)), CardError, "limit"],
    [() => t10.solve(HAND, { target: 0 }), RulesError, "target"],
    [() => t10.solve(HAND, { taget: 12 } as never), TypeError, "taget"],
    [() => t10.suggest(HAND, "plus", { faceUp: "Ah Ah", players: 4 }), HandError, "3 times"],
    [() => t10.check("7 + 4", "7d 3d"), ExpressionError, "4 is not among"],
    [() => t10.solve("Ah 2h"), HandError, "anySize takes 0 to 11"],
    [() => t10.isWin(`${HAND.slice(3)} joker`), HandError, "no jokers"],
    [() => t10.rules({ deck: "1-9:2,joker:1" }), RulesError, "a deck has no jokers"],
    [() => t10.check("9 + joker", "9s joker", { jokers: 1 }), ExpressionError, "the number"],
    [() => t10.arithmetic.split("9s joker", 10), ExpressionError, "no number of its own"],
    [() => t10.arithmetic.solve("9s joker", 9), ExpressionError, "no number of its own"],
    [() => t10.chineseTen.captures("9s", "Ah joker"), HandError, "without jokers"],
    [() => t10.isWin(null as never), TypeError, "null"],
    [() => round.apply({ type: "pass" }), IllegalMove, "must take"],
    [() => t10.suggest(HAND, { faceUp: "As" } as never), TypeError, "after the rules"],
    [() => t10.say(t10.solve(HAND).reason as never), TypeError, "`facts`"],
    [() => t10.rules({ deck: "1-9:2,5:1" }), RulesError, "twice"],
    [() => Object.assign(round.copy(), { notes: { a: NaN } }).toDict(), RecordError, "NaN"],
    [() => t10.game.Round.fromDict("{"), RecordError, "record"],
  ] as const) {
    expect(call).toThrow(type);
    expect(call).toThrow(cause);
  }
  expect(round.history).toHaveLength(1);
});

test("any number of cards, with jokers, is solved as in Python", () => {
  const script = `import json, sys, total10 as t
rules, cards = t.Rules("minus", jokers=2), sys.argv[1].split()
def answers(hand, ask=lambda call, hand: call(hand, rules, any_size=True)):
    outs = {card.ascii: left for card, left in ask(t.outs, hand).items()}
    listed = [each.to_dict() for each in ask(t.partitions, hand)[:3]]
    return [listed[0], listed, ask(t.penalty, hand), ask(t.distance, hand), outs]
print(json.dumps([answers(cards[:size]) for size in range(12)]))`;
  const cards = "joker 9s 7d 🃏 3d 2h 8h 5c 6c 2s 4h".split(" ");
  const found = Array.from({ length: 12 }, (_, size) => {
    const asked = [
      cards.slice(0, size),
      { variant: "minus", jokers: 2 },
      { anySize: true },
    ] as const;
    const listed = t10.partitions(asked[0], asked[1], { ...asked[2], limit: 3 });
    const plain = [t10.Partition.toDict(t10.solve(...asked)), listed.map(t10.Partition.toDict)];
    return [...plain, t10.penalty(...asked), t10.distance(...asked), t10.outs(...asked)];
  });
  expect(found).toEqual(JSON.parse(python("-c", script, cards.join(" "))));
});

test("a subset of any length has its sum, and a joker the value that it is given", () => {
  const [long] = t10.arithmetic.split([...Array(18).fill(1), "joker"], 20, { value: { joker: 2 } });
  expect(long?.expression).toBe(`2${" + 1".repeat(18)}`);
});

test("a caller's own sums are taken as in Python", () => {
  const script = `import json, sys; from total10 import Deck, Hand, Rules, game
hand, rules, sums = json.loads(sys.argv[1])
rules, rest = Rules(**rules), list(Hand(iter(Deck.standard(2))) - hand)
size = rules.hand_size
hands = [hand, rest[:size], rest[size : 2 * size]]
played = game.Round.from_deal(hands, rest[-12:], rules, auto_call=False, max_turns=2**31)
assert played.call(0, sums)
print(json.dumps(played.to_dict()))`;
  const any = { variant: "all", groups: "any", hand_size: 11 };
  for (const [hand, rules, sums, said] of [
    ["Ah 2h 3h 4h 9s As 6d 4d 6c 4c", {}, ["4+6", "6c+4c"], "4 + 6"],
    ["Ah 2c 3d 4s 5h 6c 7d 8s 9h 5c 2d", any, ["7+6+5+5+3+2+2+1-9-8-4"], "7 + 6 + 5 + 5"],
  ] as const) {
    const round = t10.game.Round.fromDict(
      python("-c", script, JSON.stringify([hand, rules, sums])),
    );
    round.rewind(round.history.length - 1);
    expect(round.result?.sums.join()).toContain(said);
    round.rewind(0);
    expect(() => round.call(0, ["9+9"])).toThrow(ExpressionError);
    expect(round.call(0, sums)).toBe(true);
  }
});

test("a late answer that names its card touches no other", () => {
  const round = new t10.game.Round(4, "plus", { seed: 1 });
  round.apply({ type: "take", slot: 0 });
  round.apply({ type: "discard", card: "4d" });
  const answers = (["pass", "snatch"] as const).map((type) => ({ type, card: "4d" }));
  expect(answers).toContainEqual(t10.game.bots.make("coach")(round.view(2), answers));
  round.apply({ type: "snatch", card: "4d" }, { seat: 1 });
  round.apply({ type: "discard", card: "Ac" });
  const before = round.toDict();
  for (const late of answers) expect(() => round.apply(late, { seat: 2 })).toThrow("too late");
  expect(round.toDict()).toEqual(before);
  round.apply({ type: "pass", card: "Ac" }, { seat: 2 });
  expect(round.history.at(-1)).toEqual({ type: "passed", seat: 2, card: "Ac" });
});

function* objectsIn(data: unknown): Generator<Record<string, unknown>> {
  if (typeof data !== "object" || data === null) return;
  if (!Array.isArray(data)) yield data as Record<string, unknown>;
  for (const inner of Object.values(data)) yield* objectsIn(inner);
}

for (const name of ["game", "chineseTen"] as const) {
  const { Match, Round, bots } = t10[name] as typeof t10.game;

  test(`${name} refuses a strange key at any depth`, () => {
    const match = new Match(2, undefined, { seed: 1 });
    const [{ round }, bot] = [match, bots.make("greedy", 1)];
    const ask = () => bot(round.view(round.actor), round.legalMoves());
    for (let moves = 0; moves < 6; moves++) round.apply(ask());
    for (const [value, read] of [
      [match.toDict(), Match.fromDict],
      [round.toDict(), Round.fromDict],
      [round.view(round.actor), (view: never) => bot(view, round.legalMoves())],
      [ask(), (move: never) => round.copy().apply(move)],
    ] as const) {
      const data = structuredClone(value) as never;
      for (const inner of [...objectsIn(data)]) {
        inner.colour = "red";
        expect(() => read(data)).toThrow("colour");
        delete inner.colour;
      }
      read(data);
    }
  });

  test(`${name} lets no option be set on a running game`, () => {
    for (const played of [new Round(), new Match(), new Round().copy()]) {
      for (const [key, value] of [...Object.entries(played.options), ["options", {}]]) {
        expect(() => Object.assign(played, { [key as string]: value })).toThrow(TypeError);
        expect(() => Object.assign(played.options, { [key as string]: value })).toThrow(TypeError);
      }
    }
  });

  test(`a match of ${name} rewinds only its present round`, () => {
    const [match, bot] = [new Match(2, undefined, { seed: 1 }), bots.make("greedy", 1)];
    const { round } = match;
    while (!round.isOver) round.apply(bot(round.view(round.actor), round.legalMoves()));
    const undone = match.copy();
    undone.round.rewind(3);
    expect(Match.fromDict(undone.toDict()).round.isOver).toBe(false);
    match.nextRound();
    for (const each of [match, match.copy(), Match.fromDict(match.toDict())]) {
      expect(() => each.played[0]?.rewind(3)).toThrow(IllegalMove);
      expect(Match.fromDict(each.toDict()).totals).toEqual(round.scores);
    }
    expect([...round.replay()].length).toBeGreaterThan(0);
  });
}

test("no integer is rounded or wrapped", () => {
  const seed = -3494269252759342425n;
  for (const make of [
    (seed: number) => new t10.game.Round(3, "plus", { seed }),
    (seed: number) => new t10.chineseTen.Match(2, "red", { seed }),
    (seed: number) => t10.game.bots.make("random", seed),
    t10.generator,
  ]) {
    expect(() => make(Number(seed))).toThrow("bigint");
    make(Number.MAX_SAFE_INTEGER);
  }
  const round = new t10.game.Round(3, "plus", { seed });
  const script = `import json, total10.game as g; print(json.dumps(g.Round(seed=${seed}).to_dict()))`;
  expect(round.toDict()).toEqual(JSON.parse(python("-c", script)));
  for (const wrong of [{ turns: 2 ** 32 }, { turns: 0.5 }, { snatchers: [33] }]) {
    expect(() => t10.game.suggest({ ...round.view(0), ...wrong })).toThrow(Total10Error);
  }
});

test("Python's notes come back from JavaScript unchanged", () => {
  const notes = String.raw`{"id": 1234567890123456789, "more": [-2**70, 10**400, 1e18, 6.02e23, 0.1,
    2**53 - 1, 2**53], "n1": ["n12345678901234567890", "s", "", 'a": 12345678901234567890\\']}`;
  const start = `import json, sys; from total10.game import Match; notes = ${notes}\n`;
  const text = python(
    "-c",
    `${start}m = Match(); m.notes = m.round.notes = notes; print(json.dumps(m.to_dict()))`,
  );
  const match = t10.game.Match.fromDict(text);
  expect(match.notes.id).toBe(1234567890123456789n);
  const check = `${start}m = Match.from_dict(json.loads(sys.argv[1]))
print(repr(m.notes) == repr(m.round.notes) == repr(notes))`;
  expect(python("-c", check, match.copy().toText()).trim()).toBe("True");
  expect(() => t10.game.Match.fromDict(JSON.parse(text))).toThrow("may have rounded");
});

test("a suit may be an emoji", () => {
  expect(t10.penalty(HAND.replaceAll("h", "♥\uFE0F"))).toBe(2);
});

test("the 24 game and the ten puzzle have their known answers", () => {
  expect(t10.arithmetic.solutions([3, 3, 8, 8])).toEqual(["8 / (3 - 8 / 3)"]);
  expect(t10.arithmetic.solve([1, 1, 5, 8], 10)).toBe("8 / (1 - 1 / 5)");
  for (const given of ["Ah 2d Qs Ac", "1, 2, 12, 1", "A 2 Q A", ["A♥", "2", "Qs", 1]]) {
    expect(t10.arithmetic.solutions(given)).toEqual(t10.arithmetic.solutions([1, 2, 12, 1]));
  }
  expect(() => t10.arithmetic.solve("1,5 2 8")).toThrow(ExpressionError);
  expect(t10.arithmetic.solve([1, 1, 1, 1])).toBeNull();
});

test("the chance of a win is exact, under house rules too", () => {
  // Two A♠ and two 8♠ among the 62 unseen cards.
  expect(t10.winChance(HAND, "plus", { turns: 1 })).toMatchObject({ chance: 4 / 62 });
  const rules = { target: 12, handSize: 2, groups: "any", deck: "1-9:1" } as const;
  // The four 3s and the four 8s among 34.
  expect(t10.winChance("9c 4d", rules, { turns: 1 })).toMatchObject({ chance: 8 / 34 });
});

test("a seat's review is the same as in Python", () => {
  const round = new t10.game.Round(3, "plus", { seed: 4 });
  const bot = t10.game.bots.make("greedy", 1);
  while (round.actor !== null) round.apply(bot(round.view(round.actor), round.legalMoves()));
  const script = `import json, sys; from total10 import game
played = game.Round.from_dict(json.loads(sys.argv[1]))
print(json.dumps([[d.grade, d.loss, d.reason] for d in game.review(played, 0).decisions]))`;
  const graded = t10.game
    .review(round, 0)
    .decisions.map(({ grade, loss, reason }) => [grade, loss, reason]);
  expect(graded).toEqual(JSON.parse(python("-c", script, JSON.stringify(round.toDict()))));
});

test("a sum may come in steps, also in a call", () => {
  expect(t10.check("8 ÷ 4 = 2, 2 × 5 = 10", "4d 5d 8d", "all")).toBe("8 / 4 * 5");
  expect(() => t10.check("8/4=3*5=10", "4d 5d 8d", "all")).toThrow("8 ÷ 4 is 2, not 3");
  const hands = ["Ah 2h 3h 4h 9s As 7d 3d 6c 4c", "5c 2d 4d 5d 5h 9h 6s 7s 8s 5s"];
  const middle = "Ac 2c 3c 7c 8c 9c Ad 6d 8d 9d 6h 7h";
  const round = t10.game.Round.fromDeal(hands, middle, "plus", { autoCall: false });
  expect(() => round.call(0, ["1+9", "7+5"])).toThrow("the ♦ group: 5 is not among");
  expect(() => round.call(1, ["1+"])).toThrow(ExpressionError);
  expect(round.call(0, ["1+9", "1+2=3, 3+3=6, 6+4=10"])).toBe(true);
  expect(round.result?.sums).toEqual(["6 + 4", "7 + 3", "1 + 2 + 3 + 4", "1 + 9"]);
});

test("a match to points follows a take-back, and a review tells its worst lapses", () => {
  const match = new t10.game.Match(2, "minus", { seed: 3, toPoints: 10 });
  const [{ round }, seed] = [match, match.botSeed(5)];
  const bots = [t10.game.bots.make("random", 1), t10.game.bots.make("outs", 1)];
  for (let seat = round.actor; seat !== null; seat = round.actor) {
    round.apply(bots[seat]?.(round.view(seat), round.legalMoves()) as never);
  }
  expect([match.isOver, match.winners, match.totals]).toEqual([true, [1], round.scores]);
  const { decisions } = t10.game.review(round, 0);
  const worst = Math.max(...decisions.map(({ loss }) => loss ?? 0));
  const lapses = t10.game.lapses(decisions);
  expect(new Set(lapses.map(({ reason }) => reason)).size).toBe(3);
  expect(lapses.map(({ loss }) => loss)).toContain(worst);
  round.rewind(0);
  expect([match.isOver, match.totals, match.botSeed(5)]).toEqual([false, [0, 0], seed]);
  expect(seed).toBe(2n ** 32n + 6n);
});

test("exercises and worksheets are the same as in Python", () => {
  const script = `import json; from total10 import Rules, exercises as e
rules = ["plus", "minus", "all", Rules.boxed()]
print(json.dumps([
  [[x.to_dict() for x in e.make(k, n, r, count=20, seed=-7)]
   for r in rules for k in ("groups", "sum", "swap") for n in (1, 2, 3)],
  [e.worksheet(3, r, seed=42, language=code) for r in rules for code in ("en", "he", "no")]]))`;
  const [sets, sheets] = JSON.parse(python("-c", script));
  const { Exercise, make, worksheet } = t10.exercises;
  const every = ["plus", "minus", "all", t10.boxedRules()] as const;
  const made = every.flatMap((rules) =>
    (["groups", "sum", "swap"] as const).flatMap((kind) =>
      [1, 2, 3].map((level) => make(kind, level, rules, { count: 20, seed: -7 })),
    ),
  );
  expect(made.map((set) => set.map(Exercise.toDict))).toEqual(sets);
  expect(
    every.flatMap((rules) =>
      t10.languages.map((language) => worksheet(3, rules, { seed: 42, language })),
    ),
  ).toEqual(sheets);
  for (const data of sets.flat()) {
    const exercise = Exercise.fromDict(data);
    for (const answer of exercise.answers) expect(exercise.check(answer).isRight).toBe(true);
  }
});

test("an exercise says what is wrong with an answer, and with a request", () => {
  const { Exercise, make } = t10.exercises;
  const posed = { kind: "swap", level: 1, rules: t10.Rules.toDict("plus"), size: 0 };
  const data = { ...posed, cards: t10.cards(HAND), face_up: ["As", "5c"] };
  const swap = Exercise.fromDict(data);
  expect(swap.answers).toEqual([{ take: "As", discard: "2s" }]);
  expect(swap.check(["2s", "A♠"]).isRight).toBe(true);
  expect(swap.check("5c 2s").reason).toContain("5♣ is left over");
  expect(() => swap.check("As")).toThrow("a swap is two cards");
  expect(() => swap.check(7 as never)).toThrow(TypeError);
  expect(() => Exercise.fromDict({ ...data, face_up: ["5c"] })).toThrow(RecordError);
  expect(() => make("sum", 3, { decks: 1 }, { count: 200 })).toThrow("found only 25 of 200");
  expect(() => make("make" as never, 1)).toThrow(RulesError);
});

test("subsets, splits and steps are the same as in Python", () => {
  const { split, steps, subsets } = t10.arithmetic;
  const table = "Ah 2c 3d 4s 7h Kd 3c Ac 5s 6s";
  const script = `import json; from total10 import Expression, arithmetic as a
asked = [{}, {"value": {"K": 10}, "sizes": [2, 3]}, {"operations": "+-"}, {"operations": "+-*/"}]
print(json.dumps([[[s.to_dict() for s in call("${table}", 10, **options)]
  for call in (a.subsets, a.split) for options in asked],
  [step.to_dict() for step in Expression("8 / (3 - 8 / 3)").steps]]))`;
  const asked = [
    {},
    { value: { K: 10 }, sizes: [2, 3] },
    { operations: "+-" },
    { operations: "+-*/" },
  ];
  expect([
    [subsets, split].flatMap((call) => asked.map((options) => [...call(table, 10, options)])),
    steps("8 / (3 - 8 / 3)"),
  ]).toEqual(JSON.parse(python("-c", script)));
  const things = [{ pips: 0 }, { pips: 4 }];
  expect(split(things, 4, { value: (thing) => thing.pips })[0]?.items).toEqual(things);
  expect(
    subsets(
      Array.from({ length: 60 }, (_, n) => n),
      900,
    ).next().value?.items,
  ).toHaveLength(18);
  expect(() => subsets(Array(61).fill(1), 3)).toThrow("the limit is 60");
  expect(() => split(Array(21).fill(1), 3)).toThrow(ExpressionError);
});
