// The study worker. It holds the plan, and hands out its trials.
import type { News, Request } from "../protocol.js";
import { Session } from "./session.js";
import { WebWorkers } from "./threads.js";
import { faultOf } from "./work.js";

const tell = (news: News): void => self.postMessage(news);

let session: Session;
let workers: WebWorkers;

async function serve(request: Exclude<Request, { type: "start" | "died" }>): Promise<void> {
  const { id } = request;
  if (request.type === "call") {
    const call = session[request.name] as (...args: unknown[]) => unknown;
    return tell({ id, type: "reply", value: await call.apply(session, request.args) });
  }
  tell({ id, type: "heard" });
  if (request.type === "stop") session.stop();
  else await session.run(request.task, request.look, request.press, (message) => tell({ id, ...message }));
}

self.onmessage = ({ data: request }: MessageEvent<Request>): void => {
  if (request.type === "start") {
    workers = new WebWorkers(request.cores);
    session = new Session(request.shipped, workers);
  } else if (request.type === "died") workers.hearDeath(request);
  else serve(request).catch((error) => tell({ id: request.id, type: "fault", fault: faultOf(error) }));
};
