// What a database holds, read from PostgreSQL's catalog, so that a new table needs no change here.
// Every name comes back quoted, ready to stand in a statement.
import type { Queryable } from "../database/database.ts";

export interface Table {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: { name: string; type: string }[];
}

export interface Sequence {
  name: string;
  value: string;
}

export interface Index {
  name: string;
  create: string;
}

/** The statements that take something away and put it back. */
export interface Removable {
  drop: string;
  create: string;
}

const SCHEMA = "(select oid from pg_namespace where nspname = current_schema())";

/** Ours, and neither an extension's nor a part of another object. */
function own(catalog: string, prefix: string): string {
  return `${catalog}.${prefix}namespace = ${SCHEMA}
    and pg_has_role(${catalog}.${prefix}owner, 'usage')
    and not exists (
      select from pg_depend
      where classid = '${catalog}'::regclass and objid = ${catalog}.oid and objsubid = 0
        and deptype in ('e', 'i')
    )`;
}

const TABLES = `(select oid from pg_class where relkind = 'r' and ${own("pg_class", "rel")})`;

export function listTables(db: Queryable): Promise<Table[]> {
  return db.query<Table>(`
    select
      attrelid::regclass::text as name,
      json_agg(
        json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod))
        order by attnum
      ) as columns
    from pg_attribute
    where attrelid in ${TABLES} and attnum > 0 and not attisdropped and attgenerated = ''
    group by attrelid
    order by attrelid::regclass::text collate "C"`);
}

/** Those that have given out a number, identity columns' among them. */
export function listSequences(db: Queryable): Promise<Sequence[]> {
  return db.query<Sequence>(`
    select quote_ident(sequencename) as name, last_value::text as value
    from pg_sequences
    where schemaname = current_schema() and last_value is not null`);
}

/** Those that no constraint owns. */
export function listIndexes(db: Queryable): Promise<Index[]> {
  return db.query<Index>(`
    select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid, 0, true) as "create"
    from pg_index
    where indrelid in ${TABLES} and indisvalid and not exists (
      select from pg_depend
      where classid = 'pg_class'::regclass and objid = indexrelid and deptype in ('i', 'P')
    )`);
}

export function listForeignKeys(db: Queryable): Promise<Removable[]> {
  return db.query<Removable>(`
    select
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as "drop",
      format(
        'alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)
      ) as "create"
    from pg_constraint
    where contype = 'f' and connamespace = ${SCHEMA} and conparentid = 0
      and conrelid in (select oid from pg_class where ${own("pg_class", "rel")})`);
}

export function listTriggers(db: Queryable): Promise<Removable[]> {
  return db.query<Removable>(`
    select
      format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as "drop",
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname) as "create"
    from pg_trigger
    where tgrelid in ${TABLES} and not tgisinternal and tgenabled = 'O'`);
}

/** The schema itself must stay: it holds pgvector, which only a superuser could put back. */
export async function dropEverything(tx: Queryable): Promise<void> {
  const objects = await tx.query<{ kind: string; name: string }>(`
    select
      case relkind
        when 'v' then 'view' when 'm' then 'materialized view' when 'S' then 'sequence' else 'table'
      end as kind,
      oid::regclass::text as name
    from pg_class where relkind in ('r', 'p', 'v', 'm', 'S') and ${own("pg_class", "rel")}
    union all
    select 'routine', oid::regprocedure::text from pg_proc where ${own("pg_proc", "pro")}
    union all
    select 'type', oid::regtype::text from pg_type where ${own("pg_type", "typ")}`);
  for (const { kind, name } of objects) await tx.query(`drop ${kind} if exists ${name} cascade`);
}

/** Values travel as text, so both ends must spell them alike; and neither may be cut short. */
export async function useTransferSettings(tx: Queryable): Promise<void> {
  await tx.query(`
    set local datestyle = 'ISO, YMD';
    set local intervalstyle = 'postgres';
    set local timezone = 'UTC';
    set local extra_float_digits = 3;
    set local bytea_output = 'hex';
    set local row_security = off;
    set local statement_timeout = 0;
    set local idle_in_transaction_session_timeout = 0;
    set local transaction_timeout = 0`);
}
