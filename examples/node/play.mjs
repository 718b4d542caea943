// Solves a hand, then plays a round of each game.
//
//   node play.mjs                      with `total10` on the PATH
//   node play.mjs python -m total10    or with any command that starts it
import { Total10 } from "./total10.mjs";

const command = process.argv.slice(2);
const total10 = new Total10(command.length ? command : undefined);

async function playRound(options) {
  let status = await total10.call("round.start", options);
  const { round } = status;
  while (!status.is_over) {
    // Seat 0 stands for your player: show them "round.view", and let them pick a move.
    const move =
      status.actor === 0
        ? (await total10.call("round.legal_moves", { round }))[0]
        : await total10.call("round.bot_move", { round, bot: "coach" });
    status = await total10.call("round.apply", { round, move });
  }
  const record = await total10.call("round.save", { round });
  await total10.call("round.close", { round });
  console.log(`${status.game}: scores ${status.scores.join(" ")}, ${record.events.length} events`);
}

try {
  const hand = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c";
  const { penalty, groups } = await total10.call("solve", { hand });
  console.log(`penalty ${penalty}: ${groups.map((group) => group.expression).join(", ")}`);

  const { best } = await total10.call("suggest", { hand, face_up: ["As", "5c"] });
  console.log(`take ${best.take}, lay ${best.discard}`);

  await total10.call("solve", { hand: "Ah 2x" }).catch((error) => console.log(error.data.type));

  await playRound({ game: "total10", players: 3, rules: "all", seed: 7 });
  await playRound({ game: "chinese-ten", players: 2, seed: 7 });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  total10.close();
}
