// A thread for one catalog job, so that parsing and indexing never hold up a chat.
import { parentPort, workerData } from "node:worker_threads";
import { type DatabaseSettings, openDatabase } from "../../database/open-database.ts";
import { Refusal } from "../../errors.ts";
import { type Job, type JobMessage, performJob } from "./job.ts";

const { database, job } = workerData as { database: DatabaseSettings; job: Job };
const send = (message: JobMessage): void => parentPort?.postMessage(message);

const db = await openDatabase(database);
try {
  let lastPercent = -1;
  const report = await performJob(db, job, (progress) => {
    const percent = Math.floor(progress.fraction * 100);
    if (percent > lastPercent) send({ progress });
    lastPercent = Math.max(percent, lastPercent);
  });
  send({ report });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  send({ refusal: error.detail });
} finally {
  await db.close();
}
