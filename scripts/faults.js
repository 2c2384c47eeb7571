// How the set-up and the build say what went wrong.

/** Why a `spawnSync` of some tool failed, or undefined when it did not. */
export function faultOfRun(tool, { error, signal, status }) {
  if (error) return `${tool} could not be started (${error.message}).`;
  if (signal) return `${tool} was stopped by ${signal}${signal === "SIGKILL" ? ", perhaps for lack of memory" : ""}.`;
  return status === 0 ? undefined : `${tool} ended with status ${status}. Its own messages are above.`;
}

export function stop(message) {
  console.error(message);
  process.exit(3);
}
