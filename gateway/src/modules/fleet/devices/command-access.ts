import type { AccessLevel } from '@portal/shared-contracts/customers';
import { COMMAND_TYPES } from '@portal/shared-contracts/devices';
import type { CommandType } from '@portal/shared-contracts/devices';
import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Context } from '../../../platform';
import { readCustomerRecord } from '../../customers';
import { deviceCommands } from './tables';
import type { CommandRow } from './tables';

/** The access that each command needs, when it is asked for and again when it is handed over. */
export const COMMAND_ACCESS: Record<CommandType, 'health' | 'full'> = {
  upgrade: 'health',
  accept_view: 'health',
  format: 'full',
  configure: 'full',
  snapshot: 'full',
  restart: 'full',
  discover: 'full',
};

const allows = (access: AccessLevel, type: CommandType): boolean =>
  access === 'full' || access === COMMAND_ACCESS[type];

/** Those of a customer's open commands that may be handed over. What has begun runs to its end. */
export async function allowedCommands<Command extends CommandRow>(
  context: Context,
  customerId: string,
  open: Command[],
): Promise<Command[]> {
  if (open.length === 0) return open;
  const { access } = await readCustomerRecord(context, customerId);
  return open.filter(({ state, type }) => state === 'running' || allows(access, type));
}

/** Settings are spared: they are already saved, so they wait for full access to return. */
export async function cancelDisallowedCommands(
  { db, now }: Pick<Context, 'db' | 'now'>,
  { customerId, access }: { customerId: string; access: AccessLevel },
): Promise<void> {
  const disallowed = COMMAND_TYPES.filter((type) => !allows(access, type));
  await db
    .update(deviceCommands)
    .set({ state: 'cancelled', finishedAt: now })
    .where(
      and(
        eq(deviceCommands.customerId, customerId),
        eq(deviceCommands.state, 'queued'),
        inArray(deviceCommands.type, disallowed),
        ne(deviceCommands.type, 'configure'),
      ),
    );
}
