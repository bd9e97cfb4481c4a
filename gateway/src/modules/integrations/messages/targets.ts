import type { ContactMethod } from '@portal/shared-contracts/integrations';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform';
import { users } from '../../identity';
import { channels } from '../channels/tables';
import { pushSubscriptions, smsNumbers } from '../contact-methods/tables';
import type { DeliveryRow } from './tables';

/** Without `methods`, a person is reached in every way that they have set up. */
export type Recipient =
  { channelId: string } | { userId: string; methods?: readonly ContactMethod[] };

export type Target = Pick<DeliveryRow, 'kind' | 'targetId' | 'userId' | 'recipientName'>;

export interface Reach {
  targets: Target[];
  /** The methods that were asked for by name, and that the person hasn't set up. */
  missing: Target[];
}

function findPerson(db: Db, dealerId: string, id: string) {
  return db
    .select({
      id: users.id,
      name: sql<string>`${users.firstName} || ' ' || ${users.lastName}`,
      number: smsNumbers.number,
      browserIds: sql<string[]>`(select coalesce(json_agg(${pushSubscriptions.id}), '[]')
        from ${pushSubscriptions} where ${pushSubscriptions.userId} = ${users.id})`,
    })
    .from(users)
    .leftJoin(smsNumbers, eq(smsNumbers.userId, users.id))
    .where(and(eq(users.dealerId, dealerId), eq(users.id, id), eq(users.status, 'active')));
}

type Person = Awaited<ReturnType<typeof findPerson>>[number];

function reachPerson(person: Person, methods?: readonly ContactMethod[]): Reach {
  const by = (kind: ContactMethod, targetId = person.id): Target => ({
    kind,
    targetId,
    userId: person.id,
    recipientName: person.name,
  });
  const setUp = {
    mail: [by('mail')],
    sms: person.number ? [by('sms')] : [],
    push: person.browserIds.map((id) => by('push', id)),
  };
  if (!methods) return { targets: Object.values(setUp).flat(), missing: [] };

  const targets = methods.flatMap((method) => setUp[method]);
  const missing = methods.filter((method) => setUp[method].length === 0).map((kind) => by(kind));
  return { targets: targets.length > 0 ? targets : setUp.mail, missing };
}

/**
 * Where a message to this recipient would go. Someone who has none of the named methods gets
 * mail. A deleted channel, or a user who isn't active, has no targets.
 */
export async function findReach(db: Db, dealerId: string, to: Recipient): Promise<Reach> {
  if ('userId' in to) {
    const [person] = await findPerson(db, dealerId, to.userId);
    return person ? reachPerson(person, to.methods) : { targets: [], missing: [] };
  }
  const found = await db
    .select({ kind: channels.kind, targetId: channels.id, recipientName: channels.name })
    .from(channels)
    .where(and(eq(channels.dealerId, dealerId), eq(channels.id, to.channelId)));
  return { targets: found.map((channel) => ({ ...channel, userId: null })), missing: [] };
}
