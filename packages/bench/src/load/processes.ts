// What a process has used, from Linux's /proc.
import { readdirSync, readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** The fields that follow the command's name. None if the process has ended. */
function statOf(pid: number): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    return stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
  } catch {
    return [];
  }
}

export function parentOf(pid: number): number {
  return statOf(pid)[1] ?? 0;
}

export function childrenOf(pid: number): number[] {
  return readdirSync("/proc")
    .map(Number)
    .filter((other) => other && parentOf(other) === pid);
}

/** User and system time, of all its threads and of its children that have ended. */
export function cpuMs(...pids: number[]): number {
  const ticks = pids.flatMap((pid) => statOf(pid).slice(11, 15));
  return ticks.reduce((sum, part) => sum + part, 0) * MS_PER_TICK;
}

/** Resident memory, now or at its highest. */
export function megabytes(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 0.001_024);
}

/** The time for which a virtual machine's cores were ready, and its host ran something else. */
export function stolenMs(): number {
  return Number(readFileSync("/proc/stat", "utf8").split(/\s+/)[8]) * 10;
}
