import { sendWebhook } from "../alerts/send-webhook.ts";
import { sendShopperEmail } from "../alerts/shopper-email.ts";
import { sendStaffEmail } from "../alerts/staff-email.ts";
import { runCaseAction } from "../cases/run-action.ts";
import { type Repeating, repeat } from "../instance/repeat.ts";
import type { Services } from "../services.ts";
import {
  dueLanes,
  endDeadLeases,
  leaseNext,
  type Outcome,
  type Parcel,
  type ParcelKind,
  settle,
} from "./outbox.ts";

const LOOK_EVERY_MS = 1_000;

type Sender = (services: Services, parcel: Parcel<never>) => Promise<Outcome>;

const SENDERS: Record<ParcelKind, Sender> = {
  webhook: sendWebhook,
  staff_email: sendStaffEmail,
  shopper_email: sendShopperEmail,
  case_action: runCaseAction,
};

/** Sends what is due. Each lane runs by itself, so a slow receiver delays only its own parcels. */
export function startSending(services: Services): Repeating {
  const { db, log, instance } = services;
  const running = new Map<string, Promise<void>>();
  const onError = (err: unknown): void => log.error({ err }, "Sending from the outbox failed.");

  async function drain(lane: string, stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const parcel = await leaseNext(db, lane, instance.id);
      if (!parcel) return;
      await send(parcel);
    }
  }

  async function send(parcel: Parcel): Promise<void> {
    const { kind, shopId: shop, webhookId: webhook, attempts } = parcel;
    const outcome = await SENDERS[kind](services, parcel as Parcel<never>).catch((error) => {
      onError(error);
      return { ok: false, result: "The server had a fault." };
    });
    const willRetry = await settle(db, parcel, outcome);
    if (outcome.ok) return;
    const next = willRetry ? "It will be tried again." : "It is given up.";
    log.warn({ kind, shop, webhook, attempts }, `Not delivered. ${outcome.result} ${next}`);
  }

  async function look(stopping: AbortSignal): Promise<void> {
    if (services.maintenance.isOn) return;
    await endDeadLeases(db, instance.id);
    for (const lane of await dueLanes(db)) {
      if (running.has(lane)) continue;
      const drained = drain(lane, stopping).catch(onError);
      running.set(
        lane,
        drained.finally(() => running.delete(lane)),
      );
    }
  }

  const looking = repeat(LOOK_EVERY_MS, look, onError);
  return {
    // An attempt that was cut off would be sent twice.
    async stop() {
      await looking.stop();
      await Promise.all(running.values());
    },
  };
}
