export const SHOP = "busy";

const WORDS = "magnesium,vitamin,protein,sleep,collagen,shipping,zinc,probiotic,tea,omega";

/**
 * Statements that give the shop 90 days of conversations: three turns each with two model calls a
 * turn, a handoff in one of 10, a rating in one of 8 and an unanswered question in one of 7.
 * Each has a turn in review.
 * Triggers are off for speed, so it also writes the tallies, as the sweep would have left them.
 */
export function inventConversations(count: number): string[] {
  const conversations = `(
    select
      n, md5('c' || n)::uuid as id, md5('v' || n * 4 / 5)::uuid as visitor_id,
      date_trunc('hour', now()) - interval '90 days' * (1 - n::float8 / ${count}) as at
    from generate_series(1, ${count}) n
  ) c`;
  const turns = `${conversations}, generate_series(1, 3) turn`;
  const word = `(string_to_array('${WORDS}', ','))[1 + (n + turn) % 10]`;
  const idOf = (what: string): string => `md5('${what}' || n || ' ' || turn)::uuid`;

  return [
    `insert into visitors (id, shop_id, issuer, subject, claims, created_at)
    select distinct on (n * 4 / 5)
      visitor_id, '${SHOP}', case when n % 4 = 0 then 'shop' end, case when n % 4 = 0 then n end,
      json_build_object('name', 'Customer ' || n, 'email', 'c' || n || '@example.com'), at
    from ${conversations}`,

    `insert into conversations (
      id, shop_id, visitor_id, locale, kind, last_event, last_turn, created_at, updated_at,
      missed, waiting_since, contact
    )
    select
      id, '${SHOP}', visitor_id, case when n % 3 = 0 then 'zh' else 'en' end,
      case when n % 997 = 0 then 'test' else 'real' end, 9, 3, at, at,
      n % 50 = 0, case when n % 50 = 0 then at end, case when n % 50 = 0 then n || '@mail.example' end
    from ${conversations}`,

    `insert into messages (
      conversation_id, shop_id, id, position, event, turn, role, text, terms, reply_to, rating, created_at
    )
    select c.id, '${SHOP}', m.*, at
    from ${turns}, lateral (
      values (
        ${idOf("q")}, turn * 3 - 2, turn * 3 - 1, turn, 'shopper',
        'Do you have ' || ${word} || ' like item ' || n || '?',
        array_to_tsvector(array['do', 'you', 'have', ${word}, 'like', 'item', n::text]), null, null
      ), (
        ${idOf("a")}, turn * 3, turn * 3, turn, 'assistant',
        repeat('Here is what the shop has. ', 10), null, ${idOf("q")},
        case when turn > 1 then null when n % 40 = 0 then 'down' when n % 8 = 0 then 'up' end
      )
    ) m`,

    `insert into turns (
      id, shop_id, conversation_id, message_id, status, instance, catalog_version,
      started_at, deadline_at, ended_at
    )
    select
      ${idOf("t")}, '${SHOP}', id, ${idOf("q")}, 'answered', 0, 0,
      at, at, at + interval '1 second' * (1 + 9 * random() ^ 3)
    from ${turns}`,

    `insert into model_calls (
      shop_id, turn_id, channel, model, input_tokens, cached_tokens, output_tokens, estimated, cost,
      created_at
    )
    select '${SHOP}', ${idOf("t")}, 'production', 'invented', 2000, n % 1800, 90, false, 0.0004, at
    from ${turns}, generate_series(1, 2)`,

    `insert into handoffs (shop_id, conversation_id, requested_at, replied_at, ended_at, ending, score)
    select
      '${SHOP}', id, at, case when n % 50 > 0 then at + interval '170 seconds' * random() end, at,
      case when n % 50 > 0 then 'released' else 'lapsed' end, case when n % 50 = 10 then 3 + n % 3 end
    from ${conversations}
    where n % 10 = 0`,

    `insert into unanswered (
      turn_id, shop_id, conversation_id, question, queries, lacking, created_at, topic, topic_name
    )
    select
      ${idOf("t")}, '${SHOP}', id, 'Do you sell ' || topic || '?', array[topic], 'product', at,
      topic, topic
    from ${turns}, lateral (select 'thing ' || floor(3000 * (n % 9973 / 9973.0) ^ 4) as topic) t
    where n % 7 = 0 and turn = 1`,

    `insert into evaluations (turn_id, due_at) select ${idOf("t")}, null from ${turns}`,

    `insert into reviews (turn_id, shop_id, state, is_alert, reasons, opened_at)
    select
      ${idOf("t")}, '${SHOP}', case when n % 5 = 0 then 'dismissed' else 'open' end, n % 11 = 0,
      array[case when n % 11 = 0 then 'turn_failed' when n < 30 then 'flagged' else 'unanswered' end], at
    from ${turns}
    where turn = 1`,

    `insert into tallies (
      shop_id, kind, slot, is_merged, conversations, with_person, handoffs, missed,
      thumbs_up, thumbs_down, service_ratings, service_stars, card_clicks,
      model_calls, input_tokens, cached_tokens, output_tokens, cost, reply_times, waits
    )
    select
      '${SHOP}', 'real', slot_of(at), true, count(*), count(h.id), count(h.id), sum((n % 50 = 0)::int),
      sum((n % 8 = 0 and n % 40 > 0)::int), sum((n % 40 = 0)::int), count(score), sum(score), count(*) / 3,
      count(*) * 6, count(*) * 12000, sum(n % 1800 * 6), count(*) * 540, count(*) * 0.0024,
      sum(histogram_of(interval '1 second' * (1 + 9 * random() ^ 3))),
      sum(histogram_of(replied_at - requested_at)) filter (where replied_at is not null)
    from ${conversations}
    left join handoffs h on h.conversation_id = c.id
    group by slot_of(at)`,
  ];
}
