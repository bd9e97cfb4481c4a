import type { FastifyRequest } from 'fastify';
import { findReporter, lockReporter } from '../device-api/reporter';
import { lockCustomerDevices } from '../devices/guards';
import type { DeviceRow } from '../devices/tables';
import type { Work } from '../platform/http/context';
import { notAnAgent } from './refusals';

export function requireAgent(device: DeviceRow): DeviceRow {
  if (!device.isAgent) throw notAnAgent({ name: device.name });
  return device;
}

/** The calling agent, with the locks that a person's change takes, and in the same order. */
export async function lockCallingAgent(
  work: Work & { request: FastifyRequest },
  level: 'health' | 'full',
): Promise<DeviceRow> {
  const { customerId } = requireAgent(await findReporter(work.db, work.request));
  await lockCustomerDevices(work, customerId, level);
  return lockReporter(work.db, work.request);
}
