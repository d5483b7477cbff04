-- A turn in which the adviser found nothing, or said that it did not know.
create table unanswered (
  turn_id uuid primary key references turns on delete cascade,
  shop_id text not null,
  conversation_id uuid not null references conversations on delete cascade,
  question text not null,
  -- What the adviser searched for, products first, without repeats. It may be empty.
  queries text[] not null,
  -- What was lacking: a product, a passage of the shop's documents, or some other fact.
  lacking text not null check (lacking in ('product', 'document', 'fact')),
  -- When the turn ended.
  created_at timestamptz not null
);
create index on unanswered (shop_id, created_at);
create index on unanswered (conversation_id);

-- The judge's share and cap, and the shop's own rules.
alter table shops add column evaluator json not null default '{}';

-- Written with the turn's end, so it is the evaluator's queue too.
create table evaluations (
  turn_id uuid primary key references turns on delete cascade,
  -- Null once it is checked. While an instance has it, the end of that instance's lease.
  due_at timestamptz default now(),
  failures json not null default '[]'
);
create index on evaluations (due_at) where due_at is not null;

-- The turns picked for the judge, and its queue in the same way.
create table judgements (
  turn_id uuid primary key references turns on delete cascade,
  status text not null default 'pending' check (status in ('pending', 'scored', 'failed', 'capped')),
  is_thumbs_down boolean not null default false,
  due_at timestamptz not null default now(),
  score integer check (score between 0 and 100),
  reason text
);
create index on judgements (is_thumbs_down desc, due_at) where status = 'pending';

create table reviews (
  turn_id uuid primary key references turns on delete cascade,
  shop_id text not null,
  state text not null check (state in ('open', 'dismissed', 'taught')),
  is_alert boolean not null,
  view text not null generated always as (
    case when state <> 'open' then 'closed' when is_alert then 'alerts' else 'queue' end
  ) stored,
  reasons text[] not null,
  note text,
  -- To the millisecond, as clients name it in cursors and dismissals.
  opened_at timestamptz(3) not null default now(),
  closed_by text
);
create index on reviews (shop_id, view, opened_at, turn_id);
create index on reviews using gin (reasons);

create function close_taught_review() returns trigger language plpgsql as $$
begin
  update reviews r
  set state = 'taught', closed_by = new.author
  from corrections c
  join messages reply on reply.conversation_id = c.conversation_id and reply.id = c.message_id
  join turns t on t.conversation_id = c.conversation_id and t.message_id = reply.reply_to
  where c.id = new.correction_id and r.turn_id = t.id and t.status = 'answered';
  return null;
end $$;
create trigger close_taught_review after insert on samples
  for each row execute function close_taught_review();

-- How many alerts a shop has had in the hour since the first, so that an outage sends only a few.
create table alert_hours (
  shop_id text primary key references shops on delete cascade,
  ends_at timestamptz not null,
  alerts integer not null
);

-- A system prompt with its tools, which all of a shop's turns share.
create table prompts (
  shop_id text not null references shops on delete cascade,
  hash bytea not null,
  content text not null,
  primary key (shop_id, hash)
);

-- What a turn's model calls were sent and what they wrote, each message once.
create table turn_inputs (
  turn_id uuid primary key references turns on delete cascade,
  -- No foreign key: clearing prompts away must never fail a turn.
  prompt_hash bytea,
  calls text not null,
  -- Null once it is kept for as long as its conversation.
  expires_at timestamptz default now() + interval '24 hours'
);
-- Compressing it would take the turn's time, for a row that seldom outlives the day.
alter table turn_inputs alter calls set storage external;
create index on turn_inputs (expires_at) where expires_at is not null;
create index on turn_inputs (prompt_hash);
