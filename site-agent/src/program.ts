import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFile, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { agentVersion } from '@portal/shared-contracts/agent';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { AgentError } from './messages';

const TRIAL_MS = MINUTE_MS;

const checksumOf = (content: Buffer): string => createHash('sha256').update(content).digest('hex');

/** The agent's own file. */
export class Program {
  private constructor(
    readonly file: string,
    readonly version: string,
  ) {}

  static async at(file: string): Promise<Program> {
    return new Program(await realpath(file), agentVersion(checksumOf(await readFile(file))));
  }

  /**
   * Puts a new version in the file's place, once a trial run of it has reported to the portal.
   * Until then the old file is untouched, so not even a power cut leaves a broken one.
   */
  async replace(content: Buffer, sha256: string, trialArguments: string[]): Promise<void> {
    if (checksumOf(content) !== sha256) throw new AgentError('wrongChecksum');
    const candidate = this.beside('next');
    try {
      await writeFile(candidate, content, { flush: true });
      await copyFile(this.file, this.beside('previous'));
    } catch {
      throw new AgentError('programReadOnly');
    }

    try {
      const { stdout } = await promisify(execFile)(
        process.execPath,
        [candidate, '--trial', ...trialArguments],
        { timeout: TRIAL_MS, killSignal: 'SIGKILL' },
      );
      // A file that does nothing at all would exit well too.
      if (!stdout.includes(sha256.slice(0, 8))) throw new Error('No report');
    } catch {
      await rm(candidate);
      throw new AgentError('trialFailed');
    }
    await rename(candidate, this.file);
  }

  restore(): Promise<void> {
    return rename(this.beside('previous'), this.file);
  }

  private beside(role: string): string {
    return `${this.file.replace(/\.mjs$/, '')}.${role}.mjs`;
  }
}
