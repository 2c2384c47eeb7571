import { expect, test } from "vitest";
import { usableCores } from "./cores.js";

const version2 = (path, limits) => ({
  "/proc/self/cgroup": `0::${path}\n`,
  ...Object.fromEntries(Object.entries(limits).map(([group, max]) => [`/sys/fs/cgroup${group}/cpu.max`, `${max}\n`])),
});

const version1 = (path, group, quota) => ({
  "/proc/self/cgroup": `5:cpuset:/other\n4:cpu,cpuacct:${path}\n0::/\n`,
  [`/sys/fs/cgroup/${group}/cpu.cfs_quota_us`]: `${quota}\n`,
  [`/sys/fs/cgroup/${group}/cpu.cfs_period_us`]: "100000\n",
});

test.each([
  ["no cgroups", {}, 16],
  ["v2 with no quota", version2("/", { "": "max 100000" }), 16],
  ["v2 with two cores", version2("/", { "": "200000 100000" }), 2],
  ["v2 with part of a core", version2("/", { "": "5000 50000" }), 1],
  ["v2 with more than the machine has", version2("/", { "": "6400000 100000" }), 16],
  ["v2 with a tighter parent", version2("/a/b", { "/a": "250000 100000", "/a/b": "800000 100000" }), 3],
  ["v1 with no quota", version1("/", "cpu", -1), 16],
  ["v1 in a container that sees the host's path", version1("/docker/abc", "cpu", 400000), 4],
  ["v1 on the host", version1("/job", "cpu,cpuacct/job", 150000), 2],
  ["nonsense", version2("/", { "": "what" }), 16],
])("of 16 cores, under %s", (_, files, cores) => {
  expect(usableCores(16, (file) => files[file] ?? "")).toBe(cores);
});
