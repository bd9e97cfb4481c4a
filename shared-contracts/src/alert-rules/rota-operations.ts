import { z } from 'zod';
import { day, done, givenDay, id, idParams, requiredLine, timestamp, timeZone } from '../schema';
import type { Operation } from '../schema';
import { clockTime, named } from './fields';
import { MAX_RULE_NAME_LENGTH, MAX_STEP_RECIPIENTS } from './states';

const rotaInput = z.object({
  name: requiredLine(MAX_RULE_NAME_LENGTH),
  timezone: timeZone,
  first_day: givenDay.describe("When the first member's week begins. Duty changes on this weekday"),
  handover_time: clockTime,
  user_ids: z.array(id).min(1).max(MAX_STEP_RECIPIENTS).describe('A week each, in this order'),
});
export type RotaInput = z.output<typeof rotaInput>;

const swapInput = z
  .object({
    user_id: id,
    first_day: givenDay,
    start_time: clockTime,
    last_day: givenDay,
    end_time: clockTime,
  })
  .describe("Days and times are by the rota's clock");
export type SwapInput = z.output<typeof swapInput>;

const spell = z.object({ starts_at: timestamp, ends_at: timestamp, user: named });

const rota = z.object({
  id,
  name: z.string(),
  timezone: z.string(),
  first_day: day,
  handover_time: z.string(),
  members: z.array(named),
  on_duty: named.nullable().describe('Null if none of its members is active'),
  weeks: z.array(spell).describe('This week and the coming ones, before swaps'),
  swaps: z.array(spell.extend({ id })).describe('Those that have not ended'),
});
export type Rota = z.output<typeof rota>;

export const rotaOperations = {
  'GET /cf/v1/dealer-management/rotas': {
    summary: 'List the weekly rotas, and who is on duty',
    access: 'deviceHealth',
    response: z.object({ results: z.array(rota) }),
  },
  'POST /cf/v1/dealer-management/rotas': {
    summary: 'Create a weekly rota',
    access: 'alertRules',
    body: rotaInput,
    response: z.object({ id }),
  },
  'PUT /cf/v1/dealer-management/rotas/{id}': {
    summary: 'Change a rota',
    access: 'alertRules',
    params: idParams,
    body: rotaInput,
    response: z.object({ id }),
  },
  'DELETE /cf/v1/dealer-management/rotas/{id}': {
    summary: 'Delete a rota that no rule names',
    access: 'alertRules',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/rotas/{id}/swaps': {
    summary: 'Put someone else on duty for a time. Where swaps overlap, the newest counts',
    access: 'alertRules',
    params: idParams,
    body: swapInput,
    response: z.object({ id }),
  },
  'DELETE /cf/v1/dealer-management/rota_swaps/{id}': {
    summary: 'Undo a swap',
    access: 'alertRules',
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
