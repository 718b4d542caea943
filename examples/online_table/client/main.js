// The door and the connection. A seat's token stays in this browser, under its room's code.
import { $, draw, notify, standStill } from "./table.js";
import { language, say, word } from "./words.js";

let socket;

/** A connection that is lost tries again, with the seat's token once there is one. */
function connect(hello) {
  const address = new URL("table", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const own = new WebSocket(address);
  let isIn = false;
  socket?.close();
  socket = own;
  own.onopen = () => own.send(JSON.stringify(hello));
  own.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "seated") {
      localStorage.setItem(`total10 ${message.room}`, message.token);
      hello = { type: "return", room: message.room, token: message.token };
    } else if (message.type === "table") {
      if (!isIn) notify("");
      isIn = true;
      history.replaceState(null, "", `#${hello.room}`);
      draw(message, hello.room, (answer) => own.send(JSON.stringify(answer)));
    } else if (isIn) {
      notify(say(message.facts));
    } else {
      if (message.facts.code === "online.wrong_token")
        localStorage.removeItem(`total10 ${hello.room}`);
      socket = null;
      draw(null);
      notify(say(message.facts));
    }
  };
  own.onclose = () => {
    if (socket !== own) return;
    standStill();
    notify(word("reconnecting"));
    setTimeout(() => socket === own && connect(hello), 1000);
  };
}

/** Whoever has a seat in that room goes back to it. */
function knock(room, otherwise) {
  const token = localStorage.getItem(`total10 ${room}`);
  if (token) connect({ type: "return", room, token });
  else if (otherwise) connect({ ...otherwise, room });
  else draw(null);
}

/** A second tap while the first is on its way must not take a second seat. */
const submitted = (act) => (event) => {
  event.preventDefault();
  if (!socket) act(event);
};

$("join").onsubmit = submitted(({ submitter }) => {
  const hello = { type: submitter === $("watch") ? "watch" : "join", name: $("name").value };
  knock($("code").value.trim().toUpperCase(), hello);
});
$("create").onsubmit = submitted(() => {
  const [name, players, rules] = [$("name").value, Number($("players").value), $("rules").value];
  connect({ type: "create", name, players, rules });
});
addEventListener("hashchange", () => location.reload());

Object.assign(document.documentElement, { lang: language, dir: language === "he" ? "rtl" : "ltr" });
for (const each of document.querySelectorAll("[data-say]"))
  each.textContent = word(each.dataset.say);
$("code").value = location.hash.slice(1).toUpperCase();
$("create").hidden = $("code").value !== "";
knock($("code").value);
