import {
  Confirmation,
  Correction,
  NewCorrection,
  Refinement,
  Sample,
  SampleChange,
  SamplePage,
} from "@askshelf/protocol";
import { z } from "zod";
import { actorOf, shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { grantToken } from "../visitors/visitor-tokens.ts";
import { addTestVisitor } from "../visitors/visitors.ts";
import { confirmCorrection } from "./confirm-correction.ts";
import {
  addCorrection,
  discardCorrection,
  listCorrections,
  listUnconfirmed,
  refineCorrection,
} from "./corrections.ts";
import { changeSample, getSample, listSamples } from "./samples.ts";

const config = { access: "operator" } as const;
const params = z.object({ id: z.string() });

/** The first two stages of teaching: correcting a reply, and confirming it as a sample. */
export function sampleRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.post(
    "/v1/staff/shops/:shop/test-shoppers",
    {
      config,
      schema: {
        summary: "A visitor's token whose conversations count as tests",
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async (request) => {
      const visitorId = await addTestVisitor(db, shopOf(request).id);
      return { token: await grantToken(db, { visitorId, kind: "anonymous" }) };
    },
  );

  api.post(
    "/v1/staff/messages/:id/corrections",
    {
      config,
      schema: {
        summary: "Say what was wrong with a reply, and get a candidate",
        params,
        body: NewCorrection,
        response: { 200: Correction },
      },
    },
    (request) => addCorrection(services, actorOf(request), request.params.id, request.body.note),
  );

  api.get(
    "/v1/staff/conversations/:id/corrections",
    {
      config,
      schema: {
        summary: "A conversation's corrections",
        params,
        response: { 200: z.object({ corrections: z.array(Correction) }) },
      },
    },
    async (request) => ({
      corrections: await listCorrections(services, shopOf(request), request.params.id),
    }),
  );

  api.get(
    "/v1/staff/shops/:shop/corrections",
    {
      config,
      schema: {
        summary: "The newest corrections that are not yet confirmed",
        response: { 200: z.object({ corrections: z.array(Correction) }) },
      },
    },
    async (request) => ({ corrections: await listUnconfirmed(services, shopOf(request)) }),
  );

  api.post(
    "/v1/staff/corrections/:id/refine",
    {
      config,
      schema: {
        summary: "Say what is still wrong, and get another candidate",
        params,
        body: Refinement,
        response: { 200: Correction },
      },
    },
    (request) => refineCorrection(services, shopOf(request), request.params.id, request.body),
  );

  api.post(
    "/v1/staff/corrections/:id/confirm",
    {
      config,
      schema: {
        summary: "Make a sample of the candidate, or of an edit of it",
        params,
        body: Confirmation.nullish(),
        response: { 200: Sample },
      },
    },
    (request) =>
      confirmCorrection(services, actorOf(request), request.params.id, request.body ?? {}),
  );

  api.delete(
    "/v1/staff/corrections/:id",
    { config, schema: { summary: "Discard an unconfirmed correction", params } },
    async (request) => {
      await discardCorrection(db, request.params.id);
      return {};
    },
  );

  api.get(
    "/v1/staff/shops/:shop/samples",
    {
      config,
      schema: {
        summary: "The shop's samples, newest first",
        querystring: z.object({
          retired: z.stringbool().default(false),
          q: z.string().trim().max(200).optional(),
          offset: z.coerce.number().int().min(0).max(1e6).default(0),
          limit: z.coerce.number().int().min(1).max(50).default(20),
        }),
        response: { 200: SamplePage },
      },
    },
    (request) => listSamples(services, shopOf(request), request.query),
  );

  api.get(
    "/v1/staff/samples/:id",
    { config, schema: { summary: "Read a sample", params, response: { 200: Sample } } },
    (request) => getSample(services, shopOf(request), request.params.id),
  );

  api.put(
    "/v1/staff/samples/:id",
    {
      config,
      schema: {
        summary: "Edit, retire or revive a sample. Fields left out stay",
        params,
        body: SampleChange,
        response: { 200: Sample },
      },
    },
    (request) => changeSample(services, shopOf(request), request.params.id, request.body),
  );
}
