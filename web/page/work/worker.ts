import { type Facts, HandError, load, Total10Error } from "total10";
import type { Reply, Request } from "./ask.js";

// Not a plain import: requests that came while the engine was starting would be lost.
const start = () => load({ wasm: "total10.wasm" }).then(() => import("./jobs.js"));

// If the network fails now, each request tries again.
start().catch(() => {});

/** A refusal that has no sentence of its own is in English, and meant for a programmer. */
function faultOf(error: unknown): Facts {
  if (error instanceof Total10Error && error.facts.code !== "form.text") return error.facts;
  return { code: error instanceof HandError ? "plain.too_many" : "notice.broken", params: {} };
}

addEventListener("message", async ({ data: { id, job, args } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    const { jobs } = await start();
    reply = { id, value: (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    reply = { id, fault: faultOf(error) };
  }
  postMessage(reply);
});
