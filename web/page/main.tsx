import { render } from "preact";
import { App } from "./shell/app.js";

const page = document.getElementById("page") as HTMLElement;
page.replaceChildren();
render(<App />, page);

// Browsers allow it on https and on localhost only. Elsewhere the page works while online.
navigator.serviceWorker?.register("offline.js").catch(() => {});
