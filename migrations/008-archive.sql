alter table conversations
  add column last_turn integer not null default 0,
  -- The event up to which `archive_terms` is up to date.
  add column indexed_event integer not null default 0;

-- A shopper's message opens a turn. What answers or follows it has the same number.
alter table messages add column turn integer not null default 0;
create index on messages (conversation_id, turn);

alter table turns
  -- What the model was told beside the question.
  add column note text,
  -- Each tool call with its whole result. The transcript has them as the model saw them.
  add column lookups json not null default '[]';

-- The excerpts, summaries and dossier that stand for older turns in a model's input.
create table conversation_notes (
  conversation_id uuid primary key references conversations on delete cascade,
  notes json not null
);

create table archive_terms (
  conversation_id uuid not null references conversations on delete cascade,
  turn integer not null,
  asked text[] not null,
  answered text[] not null,
  looked_up text[] not null,
  -- The turn read the archive.
  is_recall boolean not null,
  primary key (conversation_id, turn)
);
