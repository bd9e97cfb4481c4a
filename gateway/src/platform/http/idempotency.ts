import { createHmac } from 'node:crypto';
import { splitOperationId } from '@portal/shared-contracts/api';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import type { Operation } from '@portal/shared-contracts/schema';
import { and, eq, isNull, lte } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { CompactEncrypt, compactDecrypt } from 'jose';
import type { Config } from '../config';
import type { Db } from '../database/database';
import { only } from '../database/queries';
import { unscoped } from '../database/scope';
import type { Task } from '../services';
import { refusal } from './refusal';
import { idempotencyKeys } from './tables';

export const IDEMPOTENCY_KEY = /^[\x20-\x7e]{1,255}$/;

const KEEP_REPLY_MS = DAY_MS;
/** How long a gateway that died between two steps keeps the key from a retry. */
const CLAIM_MS = 2 * MINUTE_MS;

const invalidKey = refusal({
  status: 400,
  code: 'idempotency_key_invalid',
  wording: 'platform:idempotency.invalid',
});
const keyReused = refusal({
  status: 409,
  code: 'idempotency_key_reused',
  wording: 'platform:idempotency.reused',
});
const stillRunning = refusal({
  status: 409,
  code: 'request_in_progress',
  wording: 'platform:idempotency.in-progress',
});
const accessNarrowed = refusal({
  status: 403,
  code: 'reply_withheld',
  wording: 'platform:idempotency.withheld',
});

/** An operation that declares the header, as placing an order does, deals with it itself. */
export const takesIdempotencyKey = (id: string, operation: Operation): boolean =>
  splitOperationId(id).method !== 'GET' &&
  operation.access !== 'public' &&
  operation.access !== 'device' &&
  !operation.produces &&
  !operation.headers?.shape['Idempotency-Key'];

interface Write {
  config: Config;
  request: FastifyRequest;
  now: Date;
  params: unknown;
  query: unknown;
  body: unknown;
  file?: Buffer;
  options?: unknown;
}

type KeyRecord = typeof idempotencyKeys.$inferSelect;

/** A write that came with an `Idempotency-Key`. It runs once, and a repeat gets the first reply. */
export class IdempotentWrite {
  private readonly claim: KeyRecord;
  private readonly encryptionKey: Buffer;
  private readonly now: Date;

  static of(operationId: string, write: Write): IdempotentWrite | undefined {
    const key = write.request.headers['idempotency-key'];
    // A preview changes nothing, and its reply is too large to keep for a day.
    const isPreview = (write.query as { dry_run?: boolean } | undefined)?.dry_run;
    if (key === undefined || isPreview) return undefined;
    if (typeof key !== 'string' || !IDEMPOTENCY_KEY.test(key)) throw invalidKey();
    return new IdempotentWrite(key, operationId, write);
  }

  private constructor(key: string, operationId: string, write: Write) {
    const { config, request, now, params, query, body, file, options } = write;
    const caller = request.actor?.apiKey?.id ?? request.actor?.userId ?? 'operator';
    // Keyed, because a request can hold a password, and a reply a token.
    const hmac = (purpose: string) =>
      createHmac('sha256', config.SESSION_SECRET).update(
        JSON.stringify([`idempotency ${purpose}`, caller, key]),
      );
    this.now = now;
    this.encryptionKey = hmac('reply').digest();
    this.claim = {
      id: hmac('id').digest('hex'),
      requestHash: hmac('request')
        .update(JSON.stringify([operationId, params, query, body ?? options]))
        .update(file ?? '')
        .digest('hex'),
      customerIds: request.actor?.customerIds ?? null,
      encryptedReply: null,
      expiresAt: new Date(now.getTime() + CLAIM_MS),
    };
  }

  /** The key commits with the write or not at all, and a simultaneous repeat waits for that. */
  async runInTransaction(db: Db, write: () => Promise<unknown>): Promise<unknown> {
    const earlier = await unscoped(db, () => this.claimOrFind(db));
    if (earlier) return this.replay(earlier);
    const reply = await write();
    await unscoped(db, () => this.store(db, reply));
    return reply;
  }

  /** For a write of several transactions. A simultaneous repeat is told to try again. */
  async runInSteps(db: Db, write: () => Promise<unknown>): Promise<unknown> {
    const earlier = await db.transaction((transaction) => this.claimOrFind(transaction));
    if (earlier) return this.replay(earlier);
    const reply = await write().catch(async (error: unknown) => {
      await this.release(db);
      throw error;
    });
    await this.store(db, reply);
    return reply;
  }

  private async claimOrFind(db: Db): Promise<KeyRecord | undefined> {
    const claimed = await db
      .insert(idempotencyKeys)
      .values(this.claim)
      .onConflictDoUpdate({
        target: idempotencyKeys.id,
        set: this.claim,
        setWhere: lte(idempotencyKeys.expiresAt, this.now),
      })
      .returning({ id: idempotencyKeys.id });
    if (claimed.length > 0) return undefined;
    return only(
      await db.select().from(idempotencyKeys).where(eq(idempotencyKeys.id, this.claim.id)),
    );
  }

  private async release(db: Db): Promise<void> {
    const isUnanswered = isNull(idempotencyKeys.encryptedReply);
    await db
      .delete(idempotencyKeys)
      .where(and(eq(idempotencyKeys.id, this.claim.id), isUnanswered));
  }

  private async store(db: Db, reply: unknown): Promise<void> {
    const encryptedReply = await new CompactEncrypt(Buffer.from(JSON.stringify(reply)))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.encryptionKey);
    await db
      .update(idempotencyKeys)
      .set({ encryptedReply, expiresAt: new Date(this.now.getTime() + KEEP_REPLY_MS) })
      .where(eq(idempotencyKeys.id, this.claim.id));
  }

  private async replay(earlier: KeyRecord): Promise<unknown> {
    if (earlier.requestHash !== this.claim.requestHash) throw keyReused();
    if (earlier.encryptedReply === null) throw stillRunning();
    if (!this.stillSees(earlier.customerIds)) throw accessNarrowed();
    const { plaintext } = await compactDecrypt(earlier.encryptedReply, this.encryptionKey);
    return JSON.parse(Buffer.from(plaintext).toString());
  }

  /** A stored reply may be about any customer that its caller could see then. */
  private stillSees(customerIds: KeyRecord['customerIds']): boolean {
    if (this.claim.customerIds === null) return true;
    const visible = new Set(this.claim.customerIds);
    return customerIds?.every((id) => visible.has(id)) ?? false;
  }
}

export const removeExpiredKeys: Task = {
  name: 'remove-expired-idempotency-keys',
  everyMs: HOUR_MS,
  async run({ database: { db }, clock }) {
    await db.delete(idempotencyKeys).where(lte(idempotencyKeys.expiresAt, clock()));
  },
};
