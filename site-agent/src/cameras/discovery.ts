import { MAX_SOURCES_PER_AGENT } from '@portal/shared-contracts/agent';
import type { CameraIdentity } from '@portal/shared-contracts/agent';
import { outcomeOf } from './access';
import { OnvifClient } from './onvif/client';
import { readIdentity } from './onvif/identity';
import { probe, readProbeMatch } from './onvif/probe';
import type { ProbeMatch } from './onvif/probe';

const IDENTITY_TIMEOUT_MS = 2000;

/** Searches the network, once for all who ask at the same time. */
export class Discovery {
  latest: ProbeMatch[] = [];
  private searchedAt = -Infinity;
  private running: Promise<ProbeMatch[]> | undefined;
  /** By host and endpoint, so that a device is asked only once. */
  private identities = new Map<string, CameraIdentity>();

  constructor(private readonly isEnabled: boolean) {}

  search(signal: AbortSignal, maxAgeMs = 0): Promise<ProbeMatch[]> {
    if (!this.isEnabled || performance.now() - this.searchedAt < maxAgeMs)
      return Promise.resolve(this.latest);
    this.running ??= this.searchNow(signal).finally(() => (this.running = undefined));
    return this.running;
  }

  private async searchNow(signal: AbortSignal): Promise<ProbeMatch[]> {
    const earlier = this.identities;
    this.identities = new Map();
    const answers = new Map<string, Promise<ProbeMatch | undefined>>();
    await probe(signal, (message, host) => {
      if (answers.has(host) || answers.size >= MAX_SOURCES_PER_AGENT) return;
      const described = readProbeMatch(message, host).then(
        (match) => match && this.describe(match, earlier, signal),
      );
      answers.set(host, described);
    });
    const matches = (await Promise.all(answers.values())).filter((match) => match !== undefined);
    this.latest = matches.sort((a, b) => a.host.localeCompare(b.host, 'en', { numeric: true }));
    this.searchedAt = performance.now();
    return this.latest;
  }

  /** Adds what the device tells without a login, which for most is nothing. */
  private async describe(
    match: ProbeMatch,
    earlier: Map<string, CameraIdentity>,
    signal: AbortSignal,
  ): Promise<ProbeMatch> {
    const key = `${match.host} ${match.endpoint}`;
    const client = new OnvifClient(new URL(match.sighting.address));
    const identity =
      earlier.get(key) ??
      (await readIdentity(client, { signal, timeoutMs: IDENTITY_TIMEOUT_MS }).catch(
        (error: unknown) => (outcomeOf(error) === 'unreachable' ? undefined : {}),
      ));
    if (!identity) return match;
    this.identities.set(key, identity);
    const told = Object.entries(identity).filter(([, value]) => value !== undefined);
    return { ...match, sighting: { ...match.sighting, ...Object.fromEntries(told) } };
  }
}
