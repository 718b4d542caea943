import { render } from "preact";
import { App } from "./shell/app.js";
import { guardFocus } from "./shell/focus.js";
import { guardTaps } from "./shell/taps.js";

const page = document.getElementById("page") as HTMLElement;
guardTaps();
guardFocus(page);
page.replaceChildren();
render(<App />, page);

// Browsers allow it on https and on localhost only. Elsewhere the page works while online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
