import { z } from 'zod';
import { ACCESS_LEVELS } from '../customers/states';
import { MAX_DEVICE_NAME_LENGTH, MAX_MODEL_LENGTH, MAX_SERIAL_LENGTH } from '../devices/states';
import { done, id, idParams, requiredText, text } from '../schema';
import type { Operation } from '../schema';
import { cameraAddress, publicKey, sealedLogin, sourceInput } from './fields';
import { MAX_CHANNELS_PER_SOURCE, MAX_SOURCES_PER_AGENT, SOURCE_OUTCOMES } from './states';

const identity = z.object({
  name: text(MAX_DEVICE_NAME_LENGTH).optional(),
  manufacturer: text(MAX_MODEL_LENGTH).optional(),
  model: text(MAX_MODEL_LENGTH).optional(),
  mac: text(64).optional(),
  serial: text(MAX_SERIAL_LENGTH).optional(),
  firmware: text(40).optional(),
});
export type CameraIdentity = z.input<typeof identity>;

const sighting = identity.extend({ address: cameraAddress });
export type Sighting = z.input<typeof sighting>;

const revision = z.int().min(0).describe('Rises each time that the dealer gives the login');
const channel = text(200).describe(
  "ONVIF's video source token. Empty means the first, or only, one",
);

const sourceReport = sighting.extend({
  revision,
  outcome: z.enum(SOURCE_OUTCOMES),
  channels: z
    .array(z.object({ channel, name: text(MAX_DEVICE_NAME_LENGTH).optional() }))
    .max(MAX_CHANNELS_PER_SOURCE)
    .default([]),
});
export type SourceReport = z.input<typeof sourceReport>;

const assignment = z.object({
  access: z.enum(ACCESS_LEVELS).describe('While it is `restricted`, the agent looks at nothing'),
  interval_seconds: z.int(),
  poll_seconds: z.int().describe('When to ask and report again: sooner while a dealer is at work'),
  sources: z.array(
    z.object({
      id,
      revision,
      login: sealedLogin,
      mac: z.string().nullable().describe('As last reported, to tell the unit from another'),
      serial: z.string().nullable(),
      cameras: z.array(z.object({ serial: z.string(), channel, picture_check: z.boolean() })),
    }),
  ),
});
export type Assignment = z.output<typeof assignment>;

/** What a site agent uses besides the rest of the device API. */
export const agentApiOperations = {
  'GET /agent/site-agent.mjs': {
    summary: 'Download the site agent',
    access: 'public',
    produces: 'text/javascript',
    response: z.string(),
  },
  'POST /device/v1/pairings': {
    summary: "Exchange a pairing code for a bridge's token. The same key may repeat this",
    access: 'public',
    body: z.object({
      code: requiredText(40),
      public_key: publicKey,
      hostname: requiredText(MAX_DEVICE_NAME_LENGTH / 2),
    }),
    response: z.object({
      token: z.string(),
      serial: z.string(),
      customer: z.string(),
      site: z.string(),
    }),
  },
  'GET /device/v1/assignment': {
    summary: 'List the sources that this agent should watch, and their cameras',
    access: 'device',
    response: assignment,
  },
  'PUT /device/v1/sightings': {
    summary: 'Report all that ONVIF discovery found',
    access: 'device',
    body: z.object({ sightings: z.array(sighting).max(MAX_SOURCES_PER_AGENT) }),
    response: done,
  },
  'POST /device/v1/sources': {
    summary: "Add a source that was given on the agent's command line",
    access: 'device',
    body: sourceInput,
    response: done,
  },
  'PUT /device/v1/sources/{id}': {
    summary: "Report what answers at a source's address. The first success adds its cameras",
    access: 'device',
    params: idParams,
    body: sourceReport,
    response: done,
  },
} as const satisfies Record<string, Operation>;
