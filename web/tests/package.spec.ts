import { readdirSync, readFileSync } from "node:fs";
import {
  CardError,
  ExpressionError,
  HandError,
  IllegalMove,
  RecordError,
  RulesError,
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
    round.rewind(round.history.length);
    expect(round.result?.sums.join()).toContain(said);
    round.rewind(0);
    expect(() => round.call(0, ["9+9"])).toThrow(ExpressionError);
    expect(round.call(0, sums)).toBe(true);
  }
});

test("a suit may be an emoji", () => {
  expect(t10.penalty(HAND.replaceAll("h", "♥\uFE0F"))).toBe(2);
});

test("the 24 game and the ten puzzle have their known answers", () => {
  expect(t10.arithmetic.solutions([3, 3, 8, 8])).toEqual(["8 / (3 - 8 / 3)"]);
  expect(t10.arithmetic.solve([1, 1, 5, 8], 10)).toBe("8 / (1 - 1 / 5)");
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

test("the page and its catalogue name the same sentences", () => {
  const catalogue: Record<string, object> = JSON.parse(
    readFileSync("page/catalogues/en.json", "utf8"),
  );
  const listed = Object.entries(catalogue).flatMap(([section, entries]) =>
    Object.keys(entries).map((name) => `${section}.${name}`),
  );
  const files = readdirSync("page", { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const source = files.map((name) => readFileSync(`page/${name}`, "utf8")).join();
  const used = source.match(
    new RegExp(`(?<=")(${Object.keys(catalogue).join("|")})\\.\\w+(?=")`, "g"),
  );
  expect(new Set(used)).toEqual(new Set(listed));
});
