import { generateKeyPairSync } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { AgentPublicKey } from '@portal/shared-contracts/agent';
import type { AgentPrivateKey } from '@portal/shared-contracts/camera-login';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { AgentError } from './messages';

export interface Pairing {
  portal: string;
  token: string;
  /** With it, the same command line can start the agent again. */
  code: string;
  /** Checksums of the `--camera` addresses that were added, so that a removed one stays removed. */
  addedCameras: string[];
}

interface Saved {
  privateKey: AgentPrivateKey;
  pairing?: Pairing;
}

const STALE_LOCK_MS = 6000;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

/** Makes the folder its owner's alone, and keeps other agents out until the result is called. */
export async function claimStateFolder(folder: string): Promise<() => Promise<void>> {
  try {
    await mkdir(folder, { recursive: true });
    await chmod(folder, 0o700);
    return await lock(folder, {
      lockfilePath: path.join(folder, 'agent.lock'),
      stale: STALE_LOCK_MS,
      // Long enough for the lock of an agent that was killed to go stale.
      retries: { retries: STALE_LOCK_MS / 500 + 4, minTimeout: 500, factor: 1 },
      // A computer that slept couldn't renew its lock, which is no reason to stop.
      onCompromised: () => undefined,
    });
  } catch (error) {
    const cause = codeOf(error);
    throw new AgentError(cause === 'ELOCKED' ? 'alreadyRunning' : 'stateUnusable', {
      folder,
      cause,
    });
  }
}

/** The agent's key and token. */
export class AgentState {
  private constructor(
    private readonly file: string,
    private readonly saved: Saved,
  ) {}

  static async open(folder: string): Promise<AgentState> {
    const file = path.join(folder, 'agent.json');
    if (existsSync(file)) return new AgentState(file, await read(file));

    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const state = new AgentState(file, {
      privateKey: privateKey.export({ format: 'jwk' }) as AgentPrivateKey,
    });
    // Saved before pairing, so that a pairing whose reply was lost can be repeated.
    await state.write();
    return state;
  }

  get privateKey(): AgentPrivateKey {
    return this.saved.privateKey;
  }

  get publicKey(): AgentPublicKey {
    const { kty, crv, x, y } = this.saved.privateKey;
    return { kty, crv, x, y };
  }

  get pairing(): Pairing | undefined {
    return this.saved.pairing;
  }

  async savePairing(pairing: Pairing): Promise<void> {
    this.saved.pairing = pairing;
    await this.write();
  }

  private write(): Promise<void> {
    return writeFileAtomic(this.file, JSON.stringify(this.saved, null, 2), { mode: 0o600 });
  }
}

async function read(file: string): Promise<Saved> {
  const text = await readFile(file, 'utf8');
  try {
    return JSON.parse(text) as Saved;
  } catch {
    throw new AgentError('stateDamaged', { file });
  }
}
