import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/** A file's text, or none where there is no such file, as on any system but Linux. */
function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

const CGROUPS = "/sys/fs/cgroup";

/**
 * A group and all those above it, since the quota of each one binds. In a container the path may be the host's, and
 * then only the top exists, which is the container's own group.
 */
function lineOf(mount: string, path: string): string[] {
  const names = path.split("/").filter(Boolean);
  return Array.from({ length: names.length + 1 }, (_, depth) => [mount, ...names.slice(0, depth)].join("/"));
}

/** Each quota on this process, in cores. "max", -1 and a missing file give no positive number, and so no quota. */
function quotas(read: typeof textOf): number[] {
  const share = (text: string): number => {
    const [quota, period] = text.trim().split(/\s+/).map(Number);
    return quota / period;
  };
  const version1 = (group: string): number =>
    share(`${read(`${group}/cpu.cfs_quota_us`)} ${read(`${group}/cpu.cfs_period_us`)}`);
  return [...read("/proc/self/cgroup").matchAll(/^\d+:([^:\n]*):(.*)$/gm)]
    .flatMap(([, controllers, path]) => {
      if (controllers === "") return lineOf(CGROUPS, path).map((group) => share(read(`${group}/cpu.max`)));
      if (!controllers.split(",").includes("cpu")) return [];
      return ["cpu", controllers].flatMap((mount) => lineOf(`${CGROUPS}/${mount}`, path).map(version1));
    })
    .filter((cores) => cores > 0);
}

/** The cores that this process may keep busy. Node 20 counts the host's, whatever a container's CPU quota. */
export const usableCores = (cores = availableParallelism(), read = textOf): number =>
  Math.ceil(Math.min(cores, ...quotas(read)));
