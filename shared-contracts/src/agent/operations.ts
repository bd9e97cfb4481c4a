import { z } from 'zod';
import { done, id, idParams, timestamp } from '../schema';
import type { Operation } from '../schema';
import { agentApiOperations } from './device-api';
import { publicKey, sourceInput } from './fields';
import { MAX_SOURCES_PER_AGENT, SOURCE_STATES } from './states';

const named = z.object({ id, name: z.string() });

const cameraSource = z.object({
  id,
  address: z.string(),
  state: z.enum(SOURCE_STATES),
  name: z.string().nullable(),
  manufacturer: z.string().nullable(),
  model: z.string().nullable(),
  mac: z.string().nullable(),
  serial: z.string().nullable(),
  firmware: z.string().nullable(),
  cameras: z.array(named).describe('The devices that were made from it, one for each channel'),
  match: named.nullable().describe('The device in the inventory that adding it would take over'),
});
export type CameraSource = z.output<typeof cameraSource>;

const agentOverview = z.object({
  public_key: publicKey,
  searched_at: timestamp.nullable().describe('When discovery last reported'),
  searching: z.boolean(),
  sources: z.array(cameraSource),
});
export type AgentOverview = z.output<typeof agentOverview>;

const byId = { access: 'editDevices', params: idParams } as const;

export const agentOperations = {
  'POST /cf/v1/dealer-management/sites/{id}/pairing_codes': {
    ...byId,
    summary: 'Make a single-use code that connects a site agent to this site',
    response: z.object({
      id,
      code: z.string(),
      expires_at: timestamp,
      portal_url: z.string().describe('For the option `--portal`'),
    }),
  },
  'GET /cf/v1/dealer-management/pairing_codes/{id}': {
    ...byId,
    summary: 'Learn whether a pairing code was used',
    response: z.object({ bridge_id: id.nullable() }),
  },
  'GET /cf/v1/dealer-management/devices/{id}/sources': {
    ...byId,
    summary: 'List the cameras, encoders and recorders that a site agent has found or was given',
    access: 'devices',
    response: agentOverview,
  },
  'POST /cf/v1/dealer-management/devices/{id}/sources': {
    ...byId,
    summary: 'Give a site agent addresses to watch, or a new login for ones that it has',
    body: z.strictObject({ sources: z.array(sourceInput).min(1).max(MAX_SOURCES_PER_AGENT) }),
    response: done,
  },
  'DELETE /cf/v1/dealer-management/sources/{id}': {
    ...byId,
    summary: 'Forget an address that has no cameras, and its login',
    response: done,
  },
  'POST /cf/v1/dealer-management/devices/{id}/discover': {
    ...byId,
    summary: 'Ask a site agent to search its network now',
    response: done,
  },
  ...agentApiOperations,
} as const satisfies Record<string, Operation>;
