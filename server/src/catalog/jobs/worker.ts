// A thread for one catalog job, so that parsing and indexing never hold up a chat.
import { parentPort, workerData } from "node:worker_threads";
import type { Database } from "../../database/database.ts";
import { type DatabaseSettings, openDatabase } from "../../database/open-database.ts";
import { isOutage } from "../../database/outage.ts";
import { messageOf, Refusal } from "../../errors.ts";
import { type Job, type JobMessage, performJob } from "./job.ts";

const { database, job } = workerData as { database: DatabaseSettings; job: Job };
const send = (message: JobMessage): void => parentPort?.postMessage(message);

let db: Database | undefined;
try {
  db = await openDatabase(database);
  let lastPercent = -1;
  const report = await performJob(db, job, (progress) => {
    const percent = Math.floor(progress.fraction * 100);
    if (percent > lastPercent) send({ progress });
    lastPercent = Math.max(percent, lastPercent);
  });
  send({ report });
} catch (error) {
  // An error loses its class on the way out of a thread.
  if (error instanceof Refusal) send({ refusal: error.detail });
  else if (isOutage(error)) send({ outage: messageOf(error) });
  else throw error;
} finally {
  await db?.close();
}
