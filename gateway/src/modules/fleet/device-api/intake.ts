import { hash } from 'node:crypto';
import type { Heartbeat } from '@portal/shared-contracts/devices';
import type { FastifyRequest } from 'fastify';
import { gather } from '../../../platform';
import type { Db, Services } from '../../../platform';
import { compareConnected, lastWriteOf, rejectedSerials } from './heartbeat';
import { deferHeartbeats, markHeard, readConnected, readReporters } from './intake-queries';
import type { Reporter } from './intake-queries';
import { hasChanges, observe } from './observe';
import { tokenHashOf, unknownToken } from './reporter';

const REMEMBERED_REPORTERS = 200_000;

interface Arrival {
  request: FastifyRequest;
  body: Heartbeat;
  now: Date;
}

interface Receipt {
  accepted: boolean;
  sequence: number;
  rejected: string[];
}

/** Takes heartbeats without a transaction each. Where it gives nothing, the heartbeat needs one. */
class Intake {
  private readonly readReporter;
  private readonly readConnected;
  private readonly markHeard;
  private readonly store;
  private readonly admitted = new WeakMap<FastifyRequest, Reporter>();
  /** By reporter: a report that changed nothing about its connected devices, in their state of then. */
  private readonly steady = new Map<string, { fingerprint: string; rejected: string[] }>();

  constructor(db: Db) {
    this.readReporter = gather((hashes: string[]) => readReporters(db, hashes));
    this.readConnected = gather((ids: string[]) => readConnected(db, ids));
    this.markHeard = gather((items: Parameters<typeof markHeard>[1]) => markHeard(db, items));
    this.store = gather((items: Parameters<typeof markHeard>[1]) => deferHeartbeats(db, items));
  }

  /** Gives the device's dealer. */
  async admit(request: FastifyRequest): Promise<string> {
    const reporter = await this.readReporter(tokenHashOf(request));
    if (!reporter) throw unknownToken();
    this.admitted.set(request, reporter);
    return reporter.dealerId;
  }

  async takeIfSteady({ request, body, now }: Arrival): Promise<Receipt | undefined> {
    const reporter = this.eligible(request, body);
    if (!reporter || reporter.hasDeferred || hasChanges(observe(reporter, body, now)))
      return undefined;
    const rejected = await this.rejectedIfSteady(reporter, body, now);
    if (!rejected) return undefined;

    const { id, version } = reporter;
    const { sequence } = body;
    const isStored = await this.markHeard({
      id,
      version,
      sequence,
      at: now,
      lastWriteAt: lastWriteOf(body, now),
    });
    return isStored ? { accepted: true, sequence, rejected } : undefined;
  }

  async defer({ request, body, now }: Arrival): Promise<Receipt | undefined> {
    const reporter = this.eligible(request, body);
    if (!reporter) return undefined;
    const { id, version } = reporter;
    const { sequence } = body;
    const serials = await this.store({ id, version, sequence, at: now, heartbeat: body });
    return serials && { accepted: true, sequence, rejected: rejectedSerials(body, serials) };
  }

  private eligible(request: FastifyRequest, { sequence }: Heartbeat): Reporter | undefined {
    const reporter = this.admitted.get(request);
    return reporter && !reporter.hasCommands && sequence > reporter.heartbeatSequence
      ? reporter
      : undefined;
  }

  private async rejectedIfSteady(
    reporter: Reporter,
    body: Heartbeat,
    now: Date,
  ): Promise<string[] | undefined> {
    const report = JSON.stringify([reporter.connectedVersion, reporter.isAgent, body.devices]);
    const fingerprint = hash('sha256', report, 'base64');
    const known = this.steady.get(reporter.id);
    if (known?.fingerprint === fingerprint) return known.rejected;

    const connected = (await this.readConnected(reporter.id)) ?? [];
    const { changed, wentDown, rejected } = compareConnected(connected, reporter, body, now);
    if (changed.length + wentDown.length > 0) return undefined;
    if (this.steady.size >= REMEMBERED_REPORTERS) this.steady.clear();
    this.steady.set(reporter.id, { fingerprint, rejected });
    return rejected;
  }
}

const intakes = new WeakMap<Services, Intake>();

export function intakeOf(services: Services): Intake {
  const intake = intakes.get(services) ?? new Intake(services.database.through('device').db);
  intakes.set(services, intake);
  return intake;
}

export const admitDevice = (services: Services, request: FastifyRequest): Promise<string> =>
  intakeOf(services).admit(request);
