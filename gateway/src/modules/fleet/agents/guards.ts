import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../platform';
import { findReporter, lockReporter } from '../device-api/reporter';
import { lockCustomerDevices } from '../devices/guards';
import type { DeviceRow } from '../devices/tables';
import { notAnAgent } from './refusals';

export function requireAgent(device: DeviceRow): DeviceRow {
  if (!device.isAgent) throw notAnAgent({ name: device.name });
  return device;
}

/** The calling agent, with the locks that a person's change takes, and in the same order. */
export async function lockCallingAgent(
  context: Context & { request: FastifyRequest },
  level: 'health' | 'full',
): Promise<DeviceRow> {
  const { customerId } = requireAgent(await findReporter(context.db, context.request));
  await lockCustomerDevices(context, customerId, level);
  return lockReporter(context.db, context.request);
}
