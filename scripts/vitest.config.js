import { fileURLToPath } from "node:url";

export default {
  root: fileURLToPath(new URL("..", import.meta.url)),
  // The time limits only catch hangs: speed is measured by `npm run bench`.
  test: { reporters: ["dot"], include: ["src/**/*.test.ts"], testTimeout: 240_000, hookTimeout: 240_000 },
};
