// Draws what the server sends. Groups and hints are worked out here, from the seat's own view.
// Text goes in through `textContent` alone, so that a name can never be markup.
import { load } from "./total10/index.js";
import { say, word } from "./words.js";

const t10 = await load({ wasm: "total10/total10.wasm" });
const { Event, Move, State, suggest } = t10.game;
/** A tap this soon after a new question was meant for the last one. */
const SETTLING = 300;

export const $ = (id) => document.getElementById(id);
export const notify = (text) => ($("notice").textContent = text);
const make = (tag, className, textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

// Controls stay in place from message to message, or one that came during a tap would undo it.
const slots = Array.from({ length: 12 }, () => $("middle").appendChild(make("button", "card")));
let events = [];
let question = "";
let settling;

export function draw(message, room, send) {
  $("door").hidden = message !== null;
  $("lobby").hidden = !message || message.state !== null;
  $("table").hidden = !message?.state;
  const state = message?.state && State.fromDict(message.state);
  $("seats").replaceChildren(
    ...(message?.names ?? []).map((_, seat) => badge(message, state, seat)),
  );
  if (!message) return;
  $("where").textContent = state ? word("where", { room, round: state.round }) : "";
  $("room").textContent = room;
  $("link").textContent = location.href;
  $("start").hidden = message.seat === null;
  $("start").onclick = () => send({ type: "start" });
  if (!state) return;

  events = [...events.slice(0, message.start), ...message.events.map(Event.fromDict)];
  // Isolated, a name keeps its own direction in a sentence that runs the other way.
  const names = message.names.map((name) => name && `\u2068${name}\u2069`);
  const tell = (event) => say(Event.say(event, names));
  const news = events.filter(({ type }) => type !== "passed" && type !== "turn_began").slice(-4);
  $("log").replaceChildren(...news.reverse().map((event) => make("p", "", tell(event))));
  $("prompt").textContent = prompt(state, names, tell);
  runClock(state.moves.length || state.view.phase === "over" ? message.seconds : null);

  const { view, moves } = state;
  const asked = JSON.stringify([view.hand, view.middle, view.turns, view.phase, moves]);
  if (asked === question) return;
  question = asked;
  notify("");
  drawControls(state, (move) => send({ type: "move", move: Move.toDict(move) }));
}

/** Until the next message, nothing can be tapped. */
export function standStill() {
  clearTimeout(settling);
  for (const control of $("table").querySelectorAll("button")) control.disabled = true;
  question = "";
  runClock(null);
}

function badge({ names, present, seat: own }, state, seat) {
  const item = make("li", seat === own ? "own" : "");
  const mark = present.includes(seat) ? "" : names[seat] ? "💤 " : "🤖 ";
  item.append(mark, make("bdi", "", names[seat] ?? word("seat", { seat })));
  if (state) item.append(Object.assign(make("b", "", state.totals[seat]), { dir: "ltr" }));
  item.classList.toggle("acting", state?.view.phase !== "over" && state?.view.turnSeat === seat);
  return item;
}

function prompt({ view, moves, winners }, names, tell) {
  if (winners.length) return word("won_match", { who: winners.map((seat) => names[seat] ?? seat) });
  if (view.phase === "over") return `${tell(events.at(-1))} ${word("next_round")}`;
  if (moves.length) return word(`ask_${view.phase}`, { card: view.offered ?? view.taken });
  if (view.offered) return word("on_offer", { card: view.offered });
  return word("wait", { who: [names[view.actor] ?? view.actor] });
}

function runClock(seconds) {
  const [running] = $("clock").getAnimations();
  const transform = running ? getComputedStyle($("clock")).transform : "scaleX(1)";
  const left = running && running.effect.getTiming().duration - running.currentTime;
  running?.cancel();
  if (!seconds) return;
  const from = 1000 * seconds <= left + 200 ? transform : "scaleX(1)";
  $("clock").animate({ transform: [from, "scaleX(0)"] }, 1000 * seconds);
}

function drawControls({ view, moves, winners }, play) {
  const live = [];
  const bind = (control, move) => {
    control.disabled = true;
    control.onclick = () => play(move);
    if (move) live.push(control);
  };
  const find = (type, key, value) =>
    moves.find((move) => move.type === type && move[key] === value);

  for (const [slot, control] of slots.entries()) {
    face(control, view.middle[slot], slot === view.openSlot ? "open" : "down");
    control.classList.toggle("marked", slot === view.offeredSlot);
    bind(control, slot === view.offeredSlot ? find("snatch") : find("take", "slot", slot));
  }
  for (const type of ["snatch", "pass", "refresh"]) {
    bind($(type), find(type));
    $(type).hidden = !find(type);
  }
  let { taken } = view;
  $("hand").replaceChildren(
    ...groupsOf(view).map(({ cards, expression }) => {
      const group = make("div", expression ? "group" : "loose");
      for (const card of cards) {
        const control = face(group.appendChild(make("button", "")), card);
        control.classList.toggle("marked", card === taken);
        if (card === taken) taken = null;
        bind(control, find("discard", "card", card));
      }
      if (expression) group.append(make("small", "", word("sum", { sum: `${expression} = 10` })));
      return group;
    }),
  );
  $("again").hidden = !winners.length;
  $("hint").hidden = !moves.length;
  $("hint").disabled = false;
  $("hint").onclick = () => {
    const { move, facts } = suggest({ ...view, history: events }).best;
    const held = $("hand").querySelector(`[data-card="${move.card}"]`);
    const control = { take: slots[move.slot], discard: held }[move.type] ?? $(move.type);
    control.classList.add("hinted");
    notify(say(facts));
  };
  for (const control of document.querySelectorAll(".hinted")) control.classList.remove("hinted");
  clearTimeout(settling);
  settling = setTimeout(() => {
    for (const control of live) control.disabled = false;
  }, SETTLING);
}

function face(control, card, otherwise) {
  control.className = `card ${card ? card.at(-1) : otherwise}`;
  control.dataset.card = card ?? "";
  control.textContent = card ? word("card", { card }) : "";
  control.ariaLabel = card ? null : word(otherwise);
  return control;
}

/** The best groups, and then the other cards. Of eleven cards, one is sure to be among those. */
function groupsOf({ hand, rules, taken }) {
  if (!hand.length) return [];
  const without = (card) => hand.filter((_, place) => place !== hand.indexOf(card));
  const splits = (taken ? [taken, ...hand] : [null]).map((card) => ({
    spare: card ? [card] : [],
    ...t10.solve(without(card), rules),
  }));
  const [best] = splits.sort((a, b) => b.isWin - a.isWin || a.penalty - b.penalty);
  const loose = [...best.leftover, ...best.spare].sort((a, b) => hand.indexOf(a) - hand.indexOf(b));
  return [...best.groups, ...loose.map((card) => ({ cards: [card] }))];
}
