// The study worker. It holds the plan and starts the workers for trials, so ending it ends everything.
import { InputError } from "../../core/errors.js";
import type { Fault, News, Request } from "../protocol.js";
import { Session } from "./session.js";

const tell = (news: News): void => self.postMessage(news);

const faultOf = (error: unknown): Fault =>
  error instanceof InputError
    ? { message: error.message, place: error.place, isOurs: false }
    : { message: `${(error as Error).message ?? error}`, isOurs: true };

let session: Session;

async function serve(request: Exclude<Request, { type: "start" }>): Promise<void> {
  const { id } = request;
  if (request.type === "call") {
    const call = session[request.name] as (...args: unknown[]) => unknown;
    return tell({ id, type: "reply", value: await call.apply(session, request.args) });
  }
  tell({ id, type: "heard" });
  if (request.type === "stop") session.stop();
  else await session.run(id, request.task, request.look, tell);
}

self.onmessage = ({ data: request }: MessageEvent<Request>): void => {
  if (request.type === "start") session = new Session(request.bundled, request.cores);
  else serve(request).catch((error) => tell({ id: request.id, type: "fault", fault: faultOf(error) }));
};
