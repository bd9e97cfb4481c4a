import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { PictureVerdict } from '@portal/shared-contracts/devices';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { PictureCheck } from '../picture/picture-check';

/** The next check of the stream takes the frame, which makes five minutes at the usual interval. */
const SETTLED_GAP_MS = 4.5 * MINUTE_MS;

/** Says when one camera's picture is due for a check, and keeps the verdict. */
export class PictureWatch {
  verdict: PictureVerdict | undefined;
  isOn: boolean | undefined;
  private check: PictureCheck;
  private dueAt = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {
    this.check = new PictureCheck(file);
  }

  get isDue(): boolean {
    return !!this.isOn && performance.now() >= this.dueAt;
  }

  /** Turning it off forgets the reference views. */
  async turn(isOn: boolean): Promise<void> {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    if (isOn) return;
    this.verdict = undefined;
    await this.inTurn(async () => {
      [this.check, this.verdict, this.dueAt] = [new PictureCheck(this.file), undefined, 0];
      await rm(this.file, { force: true });
    });
  }

  inspect(frame: Uint8Array): Promise<void> {
    return this.inTurn(async () => {
      if (!this.isOn) return;
      await this.makeFolder();
      this.verdict = await this.check.inspect(frame);
      if (this.verdict === 'clear' && this.check.isSettled) this.postpone();
    });
  }

  postpone(): void {
    this.dueAt = performance.now() + SETTLED_GAP_MS;
  }

  acceptView(): Promise<void> {
    return this.inTurn(async () => {
      await this.makeFolder();
      await this.check.acceptView();
      [this.verdict, this.dueAt] = ['learning', 0];
    });
  }

  private async makeFolder(): Promise<void> {
    await mkdir(path.dirname(this.file), { recursive: true, mode: 0o700 });
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
