import { createStaffClient, type StaffProfile } from "@askshelf/sdk/staff";
import { signal } from "@preact/signals";

/** The server's address, with any proxy's path. The bundle is at `console/_assets/` below it. */
export const SERVER = new URL("../..", import.meta.url).href.replace(/\/$/, "");

export const CONSOLE_PATH = new URL(`${SERVER}/console`).pathname;

export const staff = createStaffClient({ server: SERVER });

export const session = signal(staff.session.getSnapshot());

/** The signed-in user and their shops. It is set whenever a screen is shown. */
export const profile = signal<StaffProfile>();

staff.session.subscribe(() => {
  session.value = staff.session.getSnapshot();
  if (!session.value.token) profile.value = undefined;
});

export async function refreshProfile(): Promise<StaffProfile> {
  profile.value = await staff.call("GET /me", {});
  return profile.value;
}
