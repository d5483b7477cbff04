// What clients saw, against what the API and the database hold. Each check returns its complaints.
import { isDeepStrictEqual } from "node:util";
import { OPENING, tagsIn } from "./model.ts";
import { shopsNamedIn } from "./shops.ts";

export const readMessages = ({ query }) =>
  query(`select id, conversation_id, shop_id, role, text, status, reply_to, channel, cards, event
    from messages order by conversation_id, position`);

const byConversation = (rows) => (id) => rows.filter((row) => row.conversation_id === id);

export function lostOrDoubled({ visits, clerks }, rows, answers) {
  const rowsOf = byConversation(rows);
  const complaints = [];
  const expectOnce = (what, found) =>
    found.length === 1 || complaints.push(`${what} is stored ${found.length} times.`);
  const written = [
    ...visits.flatMap(({ id, sent }) => sent.map((text) => ({ conversationId: id, text }))),
    ...clerks.flatMap(({ sent }) => sent),
  ];
  for (const { conversationId, text } of written) {
    expectOnce(
      `"${text}"`,
      rowsOf(conversationId).filter((row) => row.text === text),
    );
  }

  for (const visit of visits) {
    const stored = rowsOf(visit.id);
    const followed = visit.followed.flatMap(({ message }) => message ?? []);
    for (const { id, role, text } of [...visit.seen.values(), ...followed]) {
      expectOnce(
        `The ${role}'s "${text}"`,
        stored.filter((row) => row.id === id && row.text === text),
      );
    }
    for (const { id, text } of stored.filter(({ status }) => status === "answered")) {
      expectOnce(
        `The reply to "${text}"`,
        stored.filter((row) => row.reply_to === id),
      );
    }
    const outline = (messages) => messages.map(({ id, text }) => [id, text]);
    const answer = answers.get(visit);
    if (answer && !isDeepStrictEqual(outline(answer.messages), outline(stored))) {
      complaints.push(`The API and the database differ on ${visit.id}.`);
    }
    const events = visit.followed.filter(({ message }) => message).map((one) => one.lastEventId);
    if (events.some((event, place) => Number(event) <= Number(events[place - 1]))) {
      complaints.push(`The follower of ${visit.id} was sent events ${events}.`);
    }
  }
  return complaints;
}

/** A reply is one whole text of the model's, and what was shown on the way is the start of one. */
export function garbledReplies({ model }, { visits }, rows) {
  const messages = new Map(rows.map((row) => [row.id, row]));
  const textsFor = (id) => model.texts.get(tagsIn(messages.get(id)?.text ?? "")[0]) ?? [];
  const isOffline = (text) => !text.includes(OPENING) && !/^(.{20}).*\1/s.test(text);

  const stored = rows
    .filter(({ role }) => role === "assistant")
    .filter(({ channel, text, reply_to }) =>
      channel === "offline" ? !isOffline(text) : !textsFor(reply_to).includes(text),
    )
    .map(({ text }) => `Stored: ${text}`);
  const shown = visits
    .flatMap(({ previews }) => [...previews])
    .flatMap(([id, previews]) =>
      [...previews].filter(
        (text) => !isOffline(text) && !textsFor(id).some((whole) => whole.startsWith(text)),
      ),
    )
    .map((text) => `Shown: ${text}`);
  return [...stored, ...shown].slice(0, 10);
}

function isBehind(messages, rows) {
  const statuses = (all) => new Map(all.map(({ id, status }) => [id, status ?? null]));
  return !isDeepStrictEqual(statuses(messages), statuses(rows));
}

export const followersBehind = ({ visits }, rows) =>
  visits.filter(({ id, followed }) =>
    isBehind(
      followed.flatMap(({ message }) => message ?? []),
      byConversation(rows)(id),
    ),
  );

/** Work that is under way, and followers that are behind. With no traffic, this must empty. */
export async function unsettled(stage, traffic) {
  const { clerks, acting } = traffic;
  const rows = await readMessages(stage);
  const rowsOf = byConversation(rows);
  const unfinished = await stage.query(`
    select 'A turn of ' || conversation_id || ' is running.' as what from turns where status = 'running'
    union all select id || ' is ' || state || '.' from conversations where state <> 'ai'
    union all select text || ' is being answered.' from messages where status = 'answering'`);
  return [
    ...unfinished.map(({ what }) => what),
    ...(acting > 0 ? [`${acting} shoppers are waiting.`] : []),
    ...followersBehind(traffic, rows).map(
      ({ id, followingFailure = "" }) => `The follower of ${id} is behind. ${followingFailure}`,
    ),
    ...clerks
      .filter(
        ({ isBusy, now: { open } }) => isBusy || (open && isBehind(open.messages, rowsOf(open.id))),
      )
      .map(({ shop }) => `The inbox of ${shop} is behind.`),
  ];
}

/** The sweep ends any turn 10 s after its deadline, but that is for a machine that has vanished. */
export async function overdueTurns({ query }) {
  const turns = await query(`select conversation_id from turns
    where ended_at > deadline_at + interval '10 seconds'`);
  return turns.map((turn) => `A turn blocked ${turn.conversation_id} until after its deadline.`);
}

export async function acrossShops({ query, network, model }) {
  const rows = await query(`
    select c.shop_id, m::text as whole from messages m join conversations c on c.id = conversation_id
    union all
    select c.shop_id, t::text from turns t join conversations c on c.id = conversation_id`);
  const stored = rows.flatMap(({ shop_id, whole }) =>
    shopsNamedIn(whole)
      .filter((other) => other !== shop_id)
      .map((other) => `A row of ${shop_id} names ${other}.`),
  );
  return [...new Set([...network.leaks, ...model.mixed, ...stored])];
}
