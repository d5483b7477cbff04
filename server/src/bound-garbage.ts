import { setFlagsFromString } from "node:v8";

const LARGE_PROCESS_BYTES = 500e6;
const GARBAGE_PERCENT = { small: 100, large: 30 };

/**
 * On a machine with much memory, V8 lets garbage grow to three times the live heap before it
 * collects, which would take a large import past a gigabyte. Collecting early all the time would
 * take a tenth of a busy server's CPU, so it is done once the process is large.
 */
export function boundGarbage(): void {
  const adjust = (): void => {
    const size = process.memoryUsage.rss() < LARGE_PROCESS_BYTES ? "small" : "large";
    setFlagsFromString(`--heap-growing-percent=${GARBAGE_PERCENT[size]}`);
  };
  adjust();
  setInterval(adjust, 1000).unref();
}
