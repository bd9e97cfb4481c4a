import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import writeFileAtomic from 'write-file-atomic';
import { say } from '../messages';

/** Cameras lock an account after about five wrong logins in half an hour. */
const MINUTES_AFTER_REFUSAL = [15, 30, 60];

interface Remembered {
  revision?: number;
  /** The host that the dealer gave, and the one at which the unit last answered. */
  givenHost?: string;
  host?: string;
  /** Its names in discovery. */
  endpoints: string[];
  /** By host. */
  refusals: Record<string, { at: number; count: number; byStranger?: boolean }>;
}

function load(file: string): Remembered {
  const nothing = { endpoints: [], refusals: {} };
  try {
    return { ...nothing, ...(JSON.parse(readFileSync(file, 'utf8')) as Partial<Remembered>) };
  } catch {
    // All of it can be learned again.
    return nothing;
  }
}

/** What must outlast a restart: where a source has moved, and when its password was refused. */
export class SourceMemory {
  private state: Remembered;

  constructor(
    private readonly file: string,
    private readonly log: (message: string) => void,
  ) {
    this.state = load(file);
  }

  get host(): string | undefined {
    return this.state.host;
  }

  get endpoints(): string[] {
    return this.state.endpoints;
  }

  useLogin(revision: number, givenHost: string): void {
    if (givenHost !== this.state.givenHost) this.update({ givenHost, host: undefined });
    if (revision !== this.state.revision) this.update({ revision, refusals: {} });
  }

  mayLogIn(host: string): boolean {
    const refusal = this.state.refusals[host];
    if (!refusal) return true;
    const minutes =
      MINUTES_AFTER_REFUSAL[Math.min(refusal.count, MINUTES_AFTER_REFUSAL.length) - 1] ?? 0;
    // This computer's clock may have been set back.
    return Math.abs(Date.now() - refusal.at) >= minutes * MINUTE_MS;
  }

  noteRefusal(host: string): void {
    if (!this.mayLogIn(host)) return;
    const count = (this.state.refusals[host]?.count ?? 0) + 1;
    this.update({ refusals: { ...this.state.refusals, [host]: { at: Date.now(), count } } });
  }

  /** The refusal at this host came from another unit. */
  noteStranger(host: string): void {
    const refusal = this.state.refusals[host];
    if (refusal)
      this.update({
        refusals: { ...this.state.refusals, [host]: { ...refusal, byStranger: true } },
      });
  }

  wasRefusedByStranger(host: string): boolean {
    return !!this.state.refusals[host]?.byStranger;
  }

  forgetRefusal(host: string): void {
    const { [host]: _, ...refusals } = this.state.refusals;
    this.update({ refusals });
  }

  noteHost(host: string): void {
    this.update({ host });
  }

  noteEndpoints(endpoints: string[]): void {
    if (endpoints.length > 0) this.update({ endpoints });
  }

  private update(change: Partial<Remembered>): void {
    const before = JSON.stringify(this.state);
    this.state = { ...this.state, ...change };
    const text = JSON.stringify(this.state);
    if (text === before) return;
    try {
      mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(this.file, text, { mode: 0o600 });
    } catch (error) {
      this.log(`${say('cannotSave')} ${(error as Error).message}`);
    }
  }
}
