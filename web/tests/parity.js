// Asks the installed package the cases that answers.py printed, and prints how many there were.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { load } from "total10";

const t10 = await load();

function handAnswer({ hand, faceUp, rules, language }) {
  const best = t10.solve(hand, rules);
  const { options } = t10.suggest(hand, rules, { faceUp, players: 4 });
  return [
    t10.isWin(hand, rules),
    t10.penalty(hand.join(" "), rules),
    t10.distance(hand, rules),
    t10.outs(hand, rules),
    t10.countPartitions(hand, rules),
    best.groups.map((group) => [group.cards, group.expression]),
    best.facts && t10.say(best.facts, language),
    options.map((option) => [
      option.take,
      option.discard,
      option.score,
      option.forecast?.win ?? null,
    ]),
    options.slice(0, 1).map((option) => t10.say(option.facts, language)),
  ];
}

function roundAnswer({ game, rules, options, bots: names, seed }, record) {
  const { Round, bots } = t10[game];
  const round = new Round(names.length, rules, { ...options, seed });
  const seated = names.map((name, seat) =>
    bots.make(name, seat, name === "expert" ? { samples: 16 } : {}),
  );
  while (!round.isOver)
    round.apply(seated[round.actor](round.view(round.actor), round.legalMoves()));
  deepStrictEqual(Round.fromDict(record).scores, round.scores);
  return round.toDict();
}

const counts = [0, 0];
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const { ask, answer } = JSON.parse(line);
  deepStrictEqual(
    { ask, answer: ask.hand ? handAnswer(ask) : roundAnswer(ask, answer) },
    { ask, answer },
  );
  counts[ask.hand ? 0 : 1]++;
}
console.log(counts.join(" "));
