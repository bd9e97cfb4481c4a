import { createHash, randomUUID } from 'node:crypto';
import { AGENT_MODEL, PAIRING_CODE_MINUTES } from '@portal/shared-contracts/agent';
import type { AgentPublicKey } from '@portal/shared-contracts/agent';
import { OWN_MANUFACTURER } from '@portal/shared-contracts/devices';
import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, lt } from 'drizzle-orm';
import {
  found,
  hashToken,
  newToken,
  only,
  plainKey,
  randomKey,
  recordActivity,
} from '../../../platform';
import type { Context, Db, RequestContext, StepsContext } from '../../../platform';
import { customers, isLiveSite, requireAccess, sites } from '../../customers';
import { LOCK_MINUTES, recordAttempt } from '../../identity';
import { isInService } from '../devices/device-rows';
import { lockCustomerDevices } from '../devices/guards';
import { recordChange } from '../devices/record-change';
import { devices } from '../devices/tables';
import { expiredCode, pairedElsewhere, tooManyGuesses, unknownCode, usedCode } from './refusals';
import { pairingCodes, siteAgents } from './tables';

type Pairing = StepsContext<'POST /device/v1/pairings'>;

const CODE_LENGTH = 8;
/** For this long an old code is told apart from a mistyped one. */
const REMEMBERED_MS = 7 * DAY_MS;

const hashCode = (code: string): string => hashToken(plainKey(code));

/** The key's fingerprint, so one state folder is always one bridge. */
function agentSerial({ x, y }: AgentPublicKey): string {
  const fingerprint = createHash('sha256').update(`${x}.${y}`).digest('hex');
  return `AGENT-${fingerprint.slice(0, 12).toUpperCase()}`;
}

const selectSite = (db: Db, id: string) =>
  db
    .select({ id: sites.id, name: sites.name, customerId: customers.id, customer: customers.name })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(and(eq(sites.id, id), isLiveSite));

export async function makePairingCode(
  context: RequestContext<'POST /cf/v1/dealer-management/sites/{id}/pairing_codes'>,
) {
  const { db, now, actor, params, config } = context;
  const site = found(await selectSite(db, params.id));
  await requireAccess(context, site.customerId, 'full');

  const isForgotten = lt(pairingCodes.expiresAt, new Date(now.getTime() - REMEMBERED_MS));
  await db.delete(pairingCodes).where(and(eq(pairingCodes.siteId, site.id), isForgotten));
  const code = randomKey(4, CODE_LENGTH);
  const { id, expiresAt } = only(
    await db
      .insert(pairingCodes)
      .values({
        dealerId: actor.dealerId,
        customerId: site.customerId,
        siteId: site.id,
        codeHash: hashCode(code),
        authorId: actor.userId,
        authorName: actor.name,
        expiresAt: new Date(now.getTime() + PAIRING_CODE_MINUTES * MINUTE_MS),
      })
      .returning(),
  );
  await recordActivity(context, 'agent.code-made', site);
  return { id, code, expires_at: expiresAt, portal_url: config.PUBLIC_URL };
}

/** A guess is counted in a transaction of its own, which the refusal doesn't undo. */
async function findCode({ transaction, request, body, now }: Pairing) {
  const { code, locked } = await transaction(async (db) => {
    const [code] = await db
      .select()
      .from(pairingCodes)
      .where(eq(pairingCodes.codeHash, hashCode(body.code)));
    // The address is in the name, so that nobody's guesses can lock another site out.
    const attempt = { loginName: `pairing ${request.ip}`, address: request.ip, succeeded: !!code };
    return { code, ...(await recordAttempt(db, attempt, now)) };
  });
  if (locked) throw tooManyGuesses({ minutes: LOCK_MINUTES });
  if (!code) throw unknownCode();
  return code;
}

async function addBridge(
  { db, now }: Context,
  { dealerId, customerId, siteId }: typeof pairingCodes.$inferSelect,
  { hostname, public_key: publicKey }: Pairing['body'],
) {
  const id = randomUUID();
  const inserted = await db
    .insert(devices)
    .values({
      id,
      dealerId,
      customerId,
      siteId,
      kind: 'bridge',
      isAgent: true,
      name: hostname,
      serial: agentSerial(publicKey),
      manufacturer: OWN_MANUFACTURER,
      model: AGENT_MODEL,
      capabilities: [],
      createdAt: now,
    })
    .returning();
  await db
    .insert(siteAgents)
    .values({ deviceId: id, dealerId, customerId, publicKey, attendedAt: now });
  return only(inserted);
}

/** An agent that is already this site's bridge stays so, and gets a new token. */
export async function pairAgent(context: Pairing) {
  const { now, body, config, jobs, transaction } = context;
  const { id: codeId, customerId } = await findCode(context);

  return transaction(async (db) => {
    const context = { db, now, config, jobs };
    await lockCustomerDevices(context, customerId);
    const code = found(await db.select().from(pairingCodes).where(eq(pairingCodes.id, codeId)));
    const serial = agentSerial(body.public_key);
    const [known] = await db
      .select()
      .from(devices)
      .where(and(eq(devices.customerId, customerId), eq(devices.serial, serial), isInService));
    // The same agent may ask again, since the first reply may have been lost.
    if (code.bridgeId && code.bridgeId !== known?.id) throw usedCode();
    if (code.expiresAt <= now) throw code.bridgeId ? usedCode() : expiredCode();
    if (known && (known.siteId !== code.siteId || !known.isAgent))
      throw pairedElsewhere({ name: known.name });
    const [site] = await selectSite(db, code.siteId).for('share', { of: sites });
    if (!site) throw expiredCode();

    const bridge = known ?? (await addBridge(context, code, body));
    const token = newToken();
    await db
      .update(devices)
      .set({ tokenHash: hashToken(token), heartbeatSequence: 0 })
      .where(eq(devices.id, bridge.id));
    await db.update(pairingCodes).set({ bridgeId: bridge.id }).where(eq(pairingCodes.id, code.id));
    const actor = { dealerId: code.dealerId, userId: code.authorId, name: code.authorName };
    if (!code.bridgeId) await recordChange({ ...context, actor }, 'agent.paired', bridge);
    return { token, serial, customer: site.customer, site: site.name };
  });
}
