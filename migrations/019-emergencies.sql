-- It tells the shopper to get medical help now.
alter table messages add column emergency boolean not null default false;

-- It has such a message that staff have not dealt with. Kept here, so that lists read no messages.
alter table conversations add column emergency boolean not null default false;

-- The order of those who wait. All but emergencies are put a century later, so that a page's
-- cursor is still one time. A number of hours is the same in every time zone.
create function place_in_queue(waiting_since timestamptz, emergency boolean) returns timestamptz
language sql immutable as $$
  select case when emergency then waiting_since else waiting_since + interval '876000 hours' end
$$;
create index on conversations (shop_id, place_in_queue(waiting_since, emergency), id)
  where waiting_since is not null;
