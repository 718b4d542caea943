/** The page's side of the worker. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Facts } from "total10";
import { notice } from "../shell/notice.js";
import type { Jobs } from "./jobs.js";

export interface Request {
  id: number;
  job: keyof Jobs;
  args: unknown[];
}

export interface Reply<Value = unknown> {
  id: number;
  value?: Value;
  fault?: Facts;
}

type ReplyTo<Job extends keyof Jobs> = Reply<ReturnType<Jobs[Job]>>;

const waiting = new Map<number, (reply: never) => void>();
let asked = 0;

function startWorker(): Worker {
  const worker = new Worker("worker.js", { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    waiting.get(data.id)?.(data as never);
    waiting.delete(data.id);
  });
  worker.addEventListener("error", () => {
    notice.value = "notice.broken";
  });
  return worker;
}

/** These may take seconds, so they have a worker of their own, and hold up no bot and no advice. */
const SLOW: (keyof Jobs)[] = ["review", "shareOfDealtWins"];
const quick = startWorker();
let slow: Worker | undefined;

export function ask<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReplyTo<Job>> {
  const id = ++asked;
  if (SLOW.includes(job)) slow ??= startWorker();
  const worker = (SLOW.includes(job) && slow) || quick;
  worker.postMessage({ id, job, args } satisfies Request);
  return new Promise((resolve) => waiting.set(id, resolve));
}

/** The latest reply. It `isStale` while the one to these arguments is on its way. */
export function useReply<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Partial<ReplyTo<Job>> & { isStale: boolean } {
  const question = JSON.stringify(args);
  const [latest, setLatest] = useState<{ question?: string; reply?: ReplyTo<Job> }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    ask(job, ...args).then((reply) => isWanted && setLatest({ question, reply }));
    return () => {
      isWanted = false;
    };
  }, [job, question]);
  return { ...latest.reply, isStale: latest.question !== question };
}
