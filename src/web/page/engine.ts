// The page's end of the study worker.
import { unpackedScript } from "../bundled.js";
import type { Bundled, Calls, Look, News, Press, Request, Task, ThreadOrder } from "../protocol.js";
import { Threads } from "./threads.js";

const { study, shipped, ...forTrials }: Bundled = JSON.parse(unpackedScript("bundled"));

export const SHIPPED = shipped;

const WORKER = URL.createObjectURL(new Blob([study], { type: "text/javascript" }));
const MOST_CORES = 16;

/** A worker that does not answer in this time is deep in some work, and is replaced. A new one needs time to start. */
const PATIENCE_MS = { busy: 400, starting: 10_000 };

let worker: Worker | undefined;
let isReady = false;
let lastId = 0;
let running: { id: number; hear(news: News): void } | undefined;
let watchdog: number | undefined;
const calls = new Map<number, { request: Request; hear(news: News): void }>();

const threads = new Threads(forTrials, (death) => worker?.postMessage(death));

function end(): void {
  worker?.terminate();
  worker = undefined;
  threads.stopAll();
}

function hear(news: News): void {
  isReady = true;
  if (news.id === running?.id) {
    clearTimeout(watchdog);
    watchdog = undefined;
    running.hear(news);
  }
  calls.get(news.id)?.hear(news);
  calls.delete(news.id);
}

function send(request: Request): void {
  if (!worker) {
    [worker, isReady] = [new Worker(WORKER), false];
    worker.onmessage = ({ data }: MessageEvent<News | ThreadOrder>) =>
      data.type === "thread" ? threads.obey(data) : hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      end();
      const fault = {
        message: event.message || "the browser stopped the work, perhaps for lack of memory.",
        isOurs: true,
      };
      for (const id of [running?.id ?? 0, ...calls.keys()]) hear({ id, type: "fault", fault });
    };
    worker.postMessage({
      type: "start",
      shipped,
      cores: Math.min(MOST_CORES, navigator.hardwareConcurrency || 2),
    });
  }
  worker.postMessage(request);
}

function order(request: Request & { id: number }, listener: (news: News) => void): void {
  running = { id: request.id, hear: listener };
  send(request);
  clearTimeout(watchdog);
  const replace = (): void => {
    end();
    send(request);
    for (const waiting of calls.values()) send(waiting.request);
  };
  watchdog = window.setTimeout(replace, isReady ? PATIENCE_MS.busy : PATIENCE_MS.starting);
}

/** Drops whatever was running. */
export const run = (task: Task, look: Look, press: Press | undefined, listener: (news: News) => void): void =>
  order({ type: "run", id: ++lastId, task, look, press }, listener);

export const stop = (): void => order({ type: "stop", id: ++lastId }, () => {});

export const call = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> =>
  new Promise((resolve, reject) => {
    const request: Request = { type: "call", id: ++lastId, name, args };
    calls.set(request.id, {
      request,
      hear: (news) =>
        news.type === "reply"
          ? resolve(news.value as ReturnType<Calls[Name]>)
          : news.type === "fault" && reject(new Error(news.fault.message)),
    });
    send(request);
  });
