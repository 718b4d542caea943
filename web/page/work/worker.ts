import { load, Total10Error } from "total10";
import type { Reply, Request } from "./ask.js";

// Not a plain import: requests that came while the engine was starting would be lost.
const start = () => load().then(() => import("./jobs.js"));

// If the network fails now, each request tries again.
start().catch(() => {});

addEventListener("message", async ({ data: { id, job, args } }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    const { jobs } = await start();
    reply = { id, value: (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    reply = {
      id,
      fault: error instanceof Total10Error ? error.facts : { code: "notice.broken", params: {} },
    };
  }
  postMessage(reply);
});
