// Each fault waits for work to be in flight, strikes, and mends what it broke. It returns a function
// that says later, from the database, how much of that work it hit.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { followersBehind, readMessages } from "./checks.ts";
import { PATIENCE_MS, until } from "./patience.ts";

/** The attempts to answer the question with that tag, in order. */
const turnsOf = ({ query }, tag) =>
  query(
    `select t.*, reply.text as reply, reply.channel
    from messages question
    join turns t on t.conversation_id = question.conversation_id and t.message_id = question.id
    left join messages reply on reply.conversation_id = t.conversation_id and reply.reply_to = question.id
    where question.role = 'shopper' and question.text like '% ' || $1
    order by t.started_at`,
    [tag],
  );

/** A turn of that instance, held half-way through its text while the other traffic goes on. */
async function turnInFlight(stage, { instance, delayMs }) {
  for (;;) {
    const held = await stage.model.hold(instance);
    await sleep(delayMs);
    const turn = (await turnsOf(stage, held.tag)).at(-1);
    const now = async () => (await turnsOf(stage, held.tag)).find(({ id }) => id === turn.id);
    if (turn.status === "running") return { ...held, turn, now };
    held.release();
  }
}

async function kill(stage, plan) {
  const server = stage.servers[plan.instance];
  const { now, release } = await turnInFlight(stage, plan);
  await server.kill("SIGKILL");
  release();
  await server.restart();
  return async () => Number((await now()).status === "failed");
}

async function terminate(stage, plan) {
  const server = stage.servers[plan.instance];
  const { now, release } = await turnInFlight(stage, plan);
  const printed = server.output.length;
  const exit = server.kill("SIGTERM", PATIENCE_MS);
  await Promise.race([exit, until("it waits", () => server.output.includes("Stopping", printed))]);
  release();
  const code = await exit;
  const { status, error_code } = await now();
  await server.restart();
  // Staff may take a conversation over at any time, and a busy machine may miss a deadline.
  const hasFinished = status === "answered" || /handed_over|turn_timeout/.test(error_code);
  if (code !== 0 || !hasFinished) throw new Error(`SIGTERM: exit ${code}, a turn ${status}.`);
  return () => 1;
}

/** The held turn ends while there is nowhere to store it. */
async function restartPostgres(stage, plan) {
  const { now, release } = await turnInFlight(stage, plan);
  await stage.postgres.halt({ crash: plan.isHarsh });
  const haltedAt = new Date();
  release();
  await sleep(600);
  await stage.postgres.resume();
  return async () => {
    const { ended_at, error_code } = await now();
    return Number(!ended_at || ended_at > haltedAt || error_code === "handed_over");
  };
}

/** As when a pooler fails: the instance keeps its lock, and cannot store how the held turn ended. */
async function cutTransactions(stage, plan) {
  const { turn, now, release } = await turnInFlight(stage, plan);
  const blocker = new pg.Client(stage.postgres.url);
  let cut = 0;
  await blocker.connect();
  try {
    await blocker.query("begin");
    await blocker.query("select from conversations where id = $1 for update", [
      turn.conversation_id,
    ]);
    release();
    const cutBlocked = `select pg_terminate_backend(pid, 1000) from pg_stat_activity
      where $1 = any(pg_blocking_pids(pid))`;
    // The reply, and then the failure that is stored in its place.
    for (let quiet = 0; cut < 2 && quiet < 40; quiet++) {
      cut += (await stage.query(cutBlocked, [blocker.processID])).length;
      await sleep(50);
    }
  } finally {
    await blocker.end();
  }
  // Or else a later restart would clear the turn away, and hide that nothing else does.
  await until("the turn ends", async () => (await now()).ended_at, 100);
  return () => cut;
}

/**
 * The instance listens again only once it has its lock back, so taking that keeps it deaf. The
 * traffic ends meanwhile, so that no later notification can make up for the lost ones.
 */
async function cutListener(stage, plan, traffic) {
  const { turn, release } = await turnInFlight(stage, plan);
  const thief = new pg.Client(stage.postgres.url);
  await thief.connect();
  try {
    const holder = `select pid from pg_locks
      where locktype = 'advisory' and granted and (classid::bigint << 32 | objid::bigint) = $1`;
    const [{ pid }] = await until("it listens", async () => {
      const rows = await stage.query(holder, [turn.instance]);
      return rows.length > 0 && rows;
    });
    const theft = thief.query("select pg_advisory_lock($1)", [turn.instance]);
    const queue = "select from pg_locks where locktype = 'advisory' and not granted";
    await until("the lock is asked for", async () => (await stage.query(queue)).length);
    await stage.query("select pg_terminate_backend($1)", [pid]);
    await theft;
    release();

    const unheard = await until("a follower has missed something for good", async () => {
      // One that connects later reads what is stored, and is behind only for a moment.
      const reading = stage.network.openTo(plan.instance).filter(({ isAnswered }) => isAnswered);
      traffic.isPaused = false;
      await sleep(500);
      traffic.isPaused = true;
      const running = "select from turns where status = 'running'";
      await until("no turn runs", async () => (await stage.query(running)).length === 0, 100);
      const open = reading.filter(({ line }) => !line.signal.aborted).map(({ path }) => path);
      const behind = followersBehind(traffic, await readMessages(stage));
      return behind.filter(({ id }) => open.includes(`/v1/conversations/${id}/events`)).length;
    });
    return () => unheard;
  } finally {
    await thief.end();
  }
}

/** It hit if the text that it broke did not become the reply. */
const breakModel = (how) => async (stage) => {
  const { tag, text } = await stage.model[how]();
  return async () => Number((await turnsOf(stage, tag)).every(({ reply }) => reply !== text));
};

async function dropClients(stage, plan) {
  const { network } = stage;
  const { release } = await turnInFlight(stage, plan);
  const cut = network.cutAll();
  release();
  return () => cut;
}

/** A shopper's and a clerk's message are stored, and the line fails before they hear so. */
async function loseAnswers({ network }) {
  network.losing.add("shopper").add("staff");
  await until("both have written", () => network.losing.size === 0);
  return () => 2;
}

export const FAULTS = {
  "kill -9": kill,
  SIGTERM: terminate,
  "PostgreSQL restarts": restartPostgres,
  "transactions are cut": cutTransactions,
  "the listener is cut": cutListener,
  "the model hangs": breakModel("hang"),
  "the model answers 500": breakModel("refuse"),
  "the model drops its socket": breakModel("drop"),
  "clients are dropped": dropClients,
  "answers are lost": loseAnswers,
};
