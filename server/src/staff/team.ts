import type { Availability, TeamMember } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";

export const NO_MEMBER = new Refusal("not_found", "This shop has no such colleague.");

export function listTeam(db: Queryable, shopId: string): Promise<TeamMember[]> {
  return db.query(sql`
    select
      u.id, u.display_name as name, r.skills, r.available, r.max_cases as "maxCases",
      (
        select count(*)::int from cases
        where shop_id = r.shop_id and assignee_id = u.id and closed_at is null
      ) as "openCases"
    from user_roles r
    join users u on u.id = r.user_id
    where r.shop_id = ${shopId} and not u.disabled
    order by u.display_name, u.id`);
}

export async function changeAvailability(
  db: Queryable,
  shopId: string,
  userId: string,
  { skills, available, maxCases }: Partial<Availability>,
): Promise<TeamMember> {
  await db.query(sql`
    update user_roles
    set skills = coalesce(${skills && [...new Set(skills)]}, skills),
      available = coalesce(${available}, available),
      max_cases = coalesce(${maxCases}, max_cases)
    where shop_id = ${shopId} and user_id = ${userId}`);
  const member = (await listTeam(db, shopId)).find(({ id }) => id === userId);
  if (!member) throw NO_MEMBER;
  return member;
}
