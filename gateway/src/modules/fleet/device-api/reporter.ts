import { and, eq, isNull, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { bearerToken, hashToken, refusal } from '../../../platform';
import type { Db } from '../../../platform';
import { devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';

export const unknownToken = refusal({
  status: 401,
  code: 'unauthorized',
  wording: 'fleet:device-api.unknown-token',
});

export const tokenHashOf = (request: FastifyRequest): string =>
  hashToken(bearerToken(request) ?? '');

const holdsToken = (request: FastifyRequest): SQL => eq(devices.tokenHash, tokenHashOf(request));

export async function findReporter(db: Db, request: FastifyRequest): Promise<DeviceRow> {
  const [device] = await db.select().from(devices).where(holdsToken(request));
  if (!device) throw unknownToken();
  return device;
}

/** The calling device, locked against its other reports, the sweep and people's edits. */
export async function lockReporter(db: Db, request: FastifyRequest): Promise<DeviceRow> {
  const [device] = await db.select().from(devices).where(holdsToken(request)).for('no key update');
  if (!device) throw unknownToken();
  return device;
}

export const isConnectedTo = (reporter: { id: string }): SQL | undefined =>
  and(eq(devices.parentId, reporter.id), isNull(devices.removedAt));

/** All that a token may speak for: its own device, and those connected to it. */
export const isReportedBy = (reporter: { id: string }): SQL | undefined =>
  or(eq(devices.id, reporter.id), isConnectedTo(reporter));
