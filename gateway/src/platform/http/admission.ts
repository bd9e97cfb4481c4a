import { finished } from 'node:stream';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/database';
import { inScope } from '../database/scope';
import type { Services } from '../services';
import { endPriority, yieldToPeople } from '../system/priority';
import type { Actor } from './context';
import { tooBusy, Turns } from './turns';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set for a call of the device API. */
    deviceDealerId?: string;
  }
}

/** What an operation asks of the database beyond the usual. */
export interface Demands {
  /** It takes seconds, as an export or an import does. A dealer's heavy transactions run one by one. */
  isHeavy?: boolean;
  /** Replaces STATEMENT_TIMEOUT_SECONDS, if it is longer. */
  statementSeconds?: number;
}

type Transaction = <Result>(run: (db: Db) => Promise<Result>) => Promise<Result>;

const PATIENCE_MS = 10 * SECOND_MS;
/** Heavy work that has begun isn't broken off for the sake of a long import beside it. */
const HEAVY_PATIENCE_MS = { toBegin: 20 * SECOND_MS, toGoOn: 120 * SECOND_MS };
const HEAVY_REQUESTS_PER_USER = 5;
const HEAVY_TRANSACTIONS = { total: 3, each: 1 };
/** Kept out of the dealers' turns, for finding out who is calling. */
const SPARE_CONNECTIONS = 2;
/** So many waiting calls of devices can still be answered in a fraction of a second. */
const DEVICE_QUEUE = { total: 16, each: 8 };
/** A storm outlasts the moment in which its queue is full. */
const CROWDED_MS = 5 * SECOND_MS;

/** Decides when a request gets a connection, so that no dealer can take them all. */
export class Admission {
  private readonly users: Turns;
  private readonly devices: Turns;
  private readonly heavy = new Turns('heavy_turn', HEAVY_TRANSACTIONS);
  private readonly heavyRequests = new Map<string, number>();
  private readonly crowdedUntil = new Map<string, number>();

  constructor(private readonly services: Services) {
    const { WEB_POOL_SIZE, DEVICE_POOL_SIZE, DEALER_CONNECTIONS } = services.config;
    this.users = new Turns('dealer_turn', {
      total: WEB_POOL_SIZE - SPARE_CONNECTIONS,
      each: DEALER_CONNECTIONS,
    });
    this.devices = new Turns('device_turn', {
      total: DEVICE_POOL_SIZE - SPARE_CONNECTIONS,
      each: 1,
    });
  }

  /** Whether a transaction for this device's call would have a long wait, or lately would have. */
  isCrowded({ deviceDealerId = '' }: FastifyRequest): boolean {
    const now = this.services.clock().getTime();
    if (this.devices.waiting(deviceDealerId) >= DEVICE_QUEUE.each)
      this.crowdedUntil.set(deviceDealerId, now + CROWDED_MS);
    return (
      now < (this.crowdedUntil.get(deviceDealerId) ?? 0) ||
      this.devices.waiting() >= DEVICE_QUEUE.total
    );
  }

  /** Gives the request its way to open transactions, in the caller's scope if there is a caller. */
  admit(request: FastifyRequest, reply: FastifyReply, demands: Demands): Transaction {
    const { actor, deviceDealerId } = request;
    const { database } = this.services;
    if (deviceDealerId)
      return (run) =>
        this.devices.run(deviceDealerId, PATIENCE_MS, () =>
          database.through('device').db.transaction(run),
        );
    if (!actor) return (run) => database.db.transaction(this.withLimit(demands, run));

    const transaction: Transaction = (run) =>
      this.users.run(actor.dealerId, PATIENCE_MS, () =>
        inScope(database.db, actor, this.withLimit(demands, run)),
      );
    if (!demands.isHeavy) return transaction;

    endPriority(request);
    this.countHeavyRequest(actor, reply);
    let patienceMs = HEAVY_PATIENCE_MS.toBegin;
    return (run) =>
      this.heavy.run(actor.dealerId, patienceMs, async () => {
        patienceMs = HEAVY_PATIENCE_MS.toGoOn;
        await yieldToPeople();
        return transaction(run);
      });
  }

  private withLimit<Result>(
    { statementSeconds = 0 }: Demands,
    run: (db: Db) => Promise<Result>,
  ): typeof run {
    if (statementSeconds <= this.services.config.STATEMENT_TIMEOUT_SECONDS) return run;
    return async (db) => {
      await db.execute(
        sql`select set_config('statement_timeout', ${`${statementSeconds}s`}, true)`,
      );
      return run(db);
    };
  }

  private countHeavyRequest({ userId, apiKey }: Actor, reply: FastifyReply): void {
    const caller = apiKey?.id ?? userId;
    const count = (): number => this.heavyRequests.get(caller) ?? 0;
    if (count() >= HEAVY_REQUESTS_PER_USER) throw tooBusy();
    this.heavyRequests.set(caller, count() + 1);
    // An export's stream already has nearly as many listeners as Node allows without a warning.
    reply.raw.setMaxListeners(reply.raw.getMaxListeners() + 2);
    finished(reply.raw, () => {
      if (count() > 1) this.heavyRequests.set(caller, count() - 1);
      else this.heavyRequests.delete(caller);
    });
  }
}
