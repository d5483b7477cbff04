-- The charts' figures. Triggers add a row in the transaction of what they count, so no two
-- transactions wait for one row; a sweep then merges the rows of each quarter hour. A figure is
-- always the sum of all rows. They hold no text and no id, and so outlive their conversations.
create table tallies (
  shop_id text not null references shops on delete cascade,
  kind shopper_kind not null,
  -- A quarter hour, as every time zone's day starts on one.
  slot timestamptz not null,
  is_merged boolean not null default false,
  conversations integer,
  with_person integer,
  handoffs integer,
  missed integer,
  thumbs_up integer,
  thumbs_down integer,
  service_ratings integer,
  service_stars integer,
  card_clicks integer,
  model_calls integer,
  input_tokens bigint,
  cached_tokens bigint,
  output_tokens bigint,
  cost numeric,
  -- Histograms, as vectors because `sum` adds those up.
  reply_times vector(128),
  waits vector(128)
);
create index on tallies (shop_id, slot);
create index on tallies (shop_id, kind, slot) where not is_merged;

create function slot_of(moment timestamptz) returns timestamptz language sql immutable
return date_bin('15 minutes', moment, timestamptz '2000-01-01 00:00Z');

-- Of one duration. The bins start at 10 ms, and each is 15% wider than the one before.
-- As `immutable` it would not be inlined, but planned again at every call.
create function histogram_of(duration interval) returns vector language sql stable
return (
  '{' || least(128, 1 + floor(ln(greatest(date_part('epoch', duration) * 100, 1)) / ln(1.15::float8)))
    || ':1}/128'
)::sparsevec::vector;

-- The products that a shopper opened from a conversation's cards.
create table card_clicks (
  conversation_id uuid not null references conversations on delete cascade,
  product_id text not null,
  primary key (conversation_id, product_id)
);

create function tally_conversation() returns trigger language plpgsql as $$
begin
  insert into tallies (shop_id, kind, slot, conversations)
  values (new.shop_id, new.kind, slot_of(new.created_at), 1);
  return null;
end $$;

create trigger tally after update of last_event on conversations
  for each row when (old.last_event = 0 and new.last_event > 0)
  execute function tally_conversation();

create function tally_reply() returns trigger language plpgsql as $$
begin
  insert into tallies (shop_id, kind, slot, reply_times)
  select shop_id, kind, slot_of(new.started_at), histogram_of(new.ended_at - new.started_at)
  from conversations where id = new.conversation_id;
  return null;
end $$;

create trigger tally after update of status on turns
  for each row when (old.status = 'running' and new.status = 'answered')
  execute function tally_reply();

-- 1 if it became true, -1 if it stopped being so.
create function change_of(was boolean, is_now boolean) returns integer language sql immutable
return (is_now is true)::int - (was is true)::int;

create function tally_thumbs() returns trigger language plpgsql as $$
begin
  insert into tallies (shop_id, kind, slot, thumbs_up, thumbs_down)
  select
    shop_id, kind, slot_of(new.created_at),
    change_of(old.rating = 'up', new.rating = 'up'),
    change_of(old.rating = 'down', new.rating = 'down')
  from conversations where id = new.conversation_id;
  return null;
end $$;

create trigger tally after update of rating on messages
  for each row when (old.rating is distinct from new.rating)
  execute function tally_thumbs();

-- On an insert, every field of `old` is null.
create function tally_handoff() returns trigger language plpgsql as $$
begin
  insert into tallies (shop_id, kind, slot, with_person)
  select shop_id, kind, slot_of(created_at), 1
  from conversations c
  where id = new.conversation_id and tg_op = 'INSERT'
    and not exists (select from handoffs where conversation_id = c.id and id <> new.id);

  insert into tallies (shop_id, kind, slot, handoffs, missed, service_ratings, service_stars, waits)
  select
    shop_id, kind, slot_of(coalesce(new.requested_at, new.replied_at)),
    change_of(old.requested_at is not null, new.requested_at is not null),
    change_of(
      old.replied_at is null and old.ending in ('lapsed', 'closed'),
      new.replied_at is null and new.ending in ('lapsed', 'closed')
    ),
    change_of(old.score is not null, new.score is not null),
    coalesce(new.score, 0) - coalesce(old.score, 0),
    case when old.replied_at is null and new.replied_at - new.requested_at is not null
      then histogram_of(new.replied_at - new.requested_at)
    end
  from conversations where id = new.conversation_id;
  return null;
end $$;

create trigger tally after insert or update of replied_at, ending, score on handoffs
  for each row execute function tally_handoff();

create function tally_click() returns trigger language plpgsql as $$
begin
  insert into tallies (shop_id, kind, slot, card_clicks)
  select shop_id, kind, slot_of(now()), 1 from conversations where id = new.conversation_id;
  return null;
end $$;

create trigger tally after insert on card_clicks for each row execute function tally_click();

create function tally_model_calls() returns trigger language plpgsql as $$
begin
  insert into tallies (
    shop_id, kind, slot, model_calls, input_tokens, cached_tokens, output_tokens, cost
  )
  select
    shop_id,
    coalesce((
      select c.kind from turns t join conversations c on c.id = t.conversation_id
      where t.id = added.turn_id
    ), 'real') as kind,
    slot_of(created_at) as slot,
    count(*), sum(input_tokens), sum(cached_tokens), sum(output_tokens), sum(cost)
  from added
  group by shop_id, kind, slot;
  return null;
end $$;

create trigger tally after insert on model_calls referencing new table as added
  for each statement execute function tally_model_calls();

alter table unanswered
  -- The same for every wording of one thing. Null until a sweep has read the question.
  add column topic text,
  add column topic_name text;
create index on unanswered (shop_id, topic, created_at);
create index on unanswered (created_at) where topic is null;

-- For the lists' filters and searches.
create index on conversations (shop_id, kind, updated_at) where kind <> 'real';
create index on conversations (shop_id, state) where state <> 'ai';
create index on conversations (shop_id) where contact is not null;
create index on messages (shop_id, conversation_id) where rating = 'down';
create index on visitors (shop_id, created_at);
alter table visitors add column names text generated always as (
  lower(subject || ' ' || coalesce(claims ->> 'name', '') || ' ' || coalesce(claims ->> 'email', ''))
) stored;

-- How many of the demo's sample conversations were begun, so that an erased one does not return.
alter table shops add column samples_made integer not null default 0;
