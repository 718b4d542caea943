/** Python and JavaScript have the same names, and read and write the same JSON. */
import { readFileSync, writeFileSync } from "node:fs";
import { HandError, RecordError } from "total10";
import { expect, python, t10, test } from "./support.js";

// biome-ignore lint/suspicious/noExplicitAny: names and JSON come from Python
type Any = any;

const HAND = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c";
const ask = (...args: string[]) => JSON.parse(python("tests/wire.py", ...args));
const sent = (value: unknown) => JSON.parse(JSON.stringify(value));
const inside = (path: string): Any =>
  path.split(".").reduce((owner: Any, name) => (name ? owner[name] : owner), t10);

test("each kind of value goes from Python to JavaScript and back unchanged", () => {
  const values: [string, string, Any, Any][] = ask("values");
  const back = values.map(([path, name, data]) => {
    const kind = inside(path)[name];
    const value = kind.fromDict(data);
    return [path, name, sent(kind.toDict ? kind.toDict(value) : value)];
  });
  const file = test.info().outputPath("values.json");
  writeFileSync(file, JSON.stringify(back));
  expect(back.map(([, , data]) => data)).toEqual(values.map(([, , data]) => data));
  expect(ask("read", file)).toEqual(values.map(([, , data]) => data));
  // Total 10 has 5 moves and 9 events, and Chinese Ten 1 and 5.
  const types = values.filter(([, , data]) => data.type).map(([path, , { type }]) => path + type);
  expect(new Set(types).size).toBe(20);
});

test("JavaScript's own advice is Python's, also from a view that Python wrote", () => {
  for (const [path, name, data, source] of ask("values").filter((each: Any[]) => each[3])) {
    const own = path
      ? inside(path).suggest(source)
      : name === "Advice"
        ? t10.suggest(source, "plus", { faceUp: "As 5c", players: 4 })
        : t10.solve(source);
    expect(inside(path)[name].toDict(own)).toEqual(data);
    expect(sent(own)).toEqual(sent(inside(path)[name].fromDict(data)));
  }
});

test("states, stand-ins, take-backs and tellings are Python's", () => {
  for (const [path, expected] of Object.entries(ask("hosted"))) {
    const { Match, State, Move, Event } = inside(path);
    const calls = path === "game" ? { autoCall: false } : {};
    const match = new Match(3, undefined, { seed: 6, rounds: 1, ...calls });
    const [{ round }, steps] = [match, [] as unknown[]];
    while (!round.isOver) {
      const start = round.history.length;
      const states = [0, 1, 2, null].map((seat) => match.state(seat, { history: false }));
      const move = Move.toDict(round.playFor(round.actor, "coach"));
      const said = round.events(0, { start }).map((event: Any) => Event.say(event, ["Ann", null]));
      const told = said.flatMap((facts: Any) => ["en", "he", "no"].map((to) => t10.say(facts, to)));
      steps.push([states.map(State.toDict), move, told]);
    }
    expect(round.winners).not.toEqual([]);
    expect(() => round.playFor(0, "coach")).toThrow("the round is over");
    expect(() => Event.say(round.history[0], "Ann")).toThrow(TypeError);
    match.rewind(20);
    expect([steps, match.toDict()]).toEqual(expected);
  }
});

test("samples, roll-outs, their reviews and their expert are Python's", () => {
  for (const [path, expected] of Object.entries(ask("rollouts"))) {
    const { Round, View, Advice, Move, bots, review, rollout } = inside(path);
    const round = new Round(2, path === "game" ? t10.boxedRules() : "red", { seed: 3 });
    for (let moves = 0; moves < 5; moves++) round.playFor(round.actor, "greedy");
    const [view, told] = [round.view(round.actor), [] as number[]];
    const sample = View.sample(view, 4);
    const progress = (done: number) => told.push(done);
    expect([
      View.toDict(sample.view(1 - view.seat)),
      Advice.toDict(rollout(view, { trials: 40, seed: 5, progress })),
      review(round, 0).decisions.map((each: Any) => [
        each.grade,
        each.loss,
        each.reason,
        each.forecast,
      ]),
      Move.toDict(bots.make("expert", 6, { samples: 30 })(view, round.legalMoves())),
    ]).toEqual(expected);
    expect(told.at(-1)).toBe(40);
    sample.playFor(sample.actor, "greedy");
    sample.rewind(0);
    expect(sample.view(view.seat)).toEqual(view);
    expect(() => sample.toDict()).toThrow(RecordError);
  }
});

test("damaged JSON is refused at its place", () => {
  const { View, Move, Round } = t10.game;
  const view = View.toDict(new Round(3, "plus", { seed: 1 }).view(0));
  for (const [damage, cause] of [
    [{ hand: ["zz"] }, "view.hand[0]"],
    [{ hand: [["7d"]] }, "expected text"],
    [{ scores: [0] }, "view.scores: expected 3 items"],
    [{ turn_seat: 3 }, "view.turn_seat"],
    [{ phase: undefined }, "view.phase: missing"],
    [{ colour: 1 }, "colour"],
    [{ rules: { target: 0 } }, "view.rules"],
    [{ history: [{ type: "laid", seat: 0, slot: 1 }] }, "view.history[0].card: missing"],
  ] as const) {
    expect(() => View.fromDict({ ...view, ...damage })).toThrow(RecordError);
    expect(() => View.fromDict({ ...view, ...damage })).toThrow(cause);
  }
  for (const text of ["{", "null", '{"type":"constructor"}']) {
    expect(() => Move.fromDict(text)).toThrow(RecordError);
  }
  expect(() => t10.solve(HAND, view.rules as never)).toThrow("Rules.fromDict");
});

test("the odds and a view from cards are Python's", () => {
  const script = `import json, total10 as t; from total10.chinese_ten import View
odds = t.odds(t.Rules("minus", decks=3))
views = [View.from_cards("3c Kd Ks 9h Ac 2c", "7h Qc 2d 4d", "red", captured="Kc Kh 5c 5d"),
         View.from_cards("3c Kd", "7h", players=2)]
print(json.dumps([odds.to_dict(), [view.to_dict() for view in views]]))`;
  const [odds, views] = JSON.parse(python("-c", script));
  const { rules, winningHands, ...counts } = t10.odds({ variant: "minus", decks: 3 });
  expect({ ...t10.Rules.toDict(rules), winning_hands: winningHands, ...counts }).toEqual(odds);
  expect(t10.odds({ target: 12 }).winningHands).toBe(12672);
  expect(t10.odds().rate("Ah 2h 3h 4h 9s As 7d 3d 6c 4c")).toBeCloseTo(
    1 - 3363960 / 536211932256 / 2,
    12,
  );
  expect(() => t10.odds({ deck: "A-K:8", jokers: 4 })).toThrow("batch.deal");
  const { View } = t10.chineseTen;
  expect([
    View.fromCards("3c Kd Ks 9h Ac 2c", "7h Qc 2d 4d", "red", { captured: "Kc Kh 5c 5d" }),
    View.fromCards("3c Kd", "7h", "pairs", { players: 2 }),
  ]).toEqual(views.map(View.fromDict));
  expect(views[0].hand_sizes).toEqual([6, 6, 5, 5]);
  for (const hand of ["", "7h"]) expect(() => View.fromCards(hand, "7h")).toThrow(HandError);
});

/** Its fields and methods, less those that the published types keep private. */
function membersOf(value: object, declarations = ""): string[] {
  const names: string[] = [];
  for (let own = value; own !== Object.prototype; own = Object.getPrototypeOf(own)) {
    const members = Object.entries(Object.getOwnPropertyDescriptors(own));
    names.push(...members.filter(([, { get, set }]) => get || !set).map(([name]) => name));
  }
  const isDeclared = (name: string) =>
    new RegExp(`^ +(abstract |static |get |readonly )*${name}\\b`, "m").test(declarations);
  return names.filter((name) => name !== "constructor" && (!declarations || isDeclared(name)));
}

test("the manual states every name that only one host has", () => {
  const swaps = t10.suggest(HAND);
  const values: Record<string, Any> = { Advice: swaps, Swap: swaps.best };
  Object.assign(values, { Partition: t10.solve(HAND), Odds: t10.odds(), Rules: t10.rules() });
  const declared: Record<string, string> = {};
  for (const [path, folder] of Object.entries({ game: "game", chineseTen: "chinese-ten" })) {
    const { Round, Match, suggest } = inside(path);
    const round = new Round();
    const view = round.view(round.actor);
    const made = { Round: round, Match: new Match(), View: view, Option: suggest(view).best };
    Object.assign(made, { State: round.state(0) });
    for (const [name, value] of Object.entries(made)) values[`${path}.${name}`] = value;
    for (const name of ["Round", "Match"]) {
      const files = [folder, "engine"].map((each) => `dist/${each}/${name.toLowerCase()}.d.ts`);
      declared[`${path}.${name}`] = [...files, "dist/engine/records.d.ts"]
        .map((file) => readFileSync(file, "utf8").split(" class ")[1])
        .join();
    }
  }
  const camel = (name: string) => name.replace(/_([a-z])/g, (_, next) => next.toUpperCase());
  const differences = { Python: new Set<string>(), JavaScript: new Set<string>() };
  for (const [path, names] of Object.entries<string[]>(ask("names"))) {
    const statics = Object.getOwnPropertyNames(inside(path) ?? {});
    const own = statics.filter((name) => !["length", "name", "prototype"].includes(name));
    if (path in values) own.push(...membersOf(values[path], declared[path]));
    const owner = path.replace(/^(game|chineseTen)\.?/, "").replace(/.$/, "$&.");
    for (const name of names) if (!own.includes(camel(name))) differences.Python.add(owner + name);
    for (const name of own) {
      if (!names.map(camel).includes(name)) differences.JavaScript.add(owner + name);
    }
  }
  // A row has the owner of its names, those only in Python, and those only in JavaScript.
  const [, table = ""] = readFileSync("../docs/browser.md", "utf8").split("only in JavaScript |");
  const stated = { Python: new Set<string>(), JavaScript: new Set<string>() };
  for (const row of (table.split("\n\n")[0] ?? "").split("\n").slice(2)) {
    const [, owners = [], ...hosts] = row
      .split("|")
      .map((cell) => cell.match(/(?<=`)\w+(?=`)/g) ?? []);
    for (const [place, names] of Object.values(stated).entries()) {
      for (const owner of owners.length ? owners.map((name) => `${name}.`) : [""]) {
        for (const name of hosts[place] ?? []) names.add(owner + name);
      }
    }
  }
  expect(differences).toEqual(stated);
});
