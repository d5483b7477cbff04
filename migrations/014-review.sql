-- A turn in which the adviser found nothing, or said that it did not know.
create table unanswered (
  turn_id uuid primary key references turns on delete cascade,
  shop_id text not null,
  conversation_id uuid not null references conversations on delete cascade,
  question text not null,
  -- What the adviser searched for, in order, without repeats. Empty if it searched for nothing.
  queries text[] not null,
  -- What was lacking: a product, a passage of the shop's documents, or some other fact.
  lacking text not null check (lacking in ('product', 'document', 'fact')),
  -- When the turn ended.
  created_at timestamptz not null
);
create index on unanswered (shop_id, created_at);
create index on unanswered (conversation_id);
