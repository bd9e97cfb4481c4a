import type { PictureVerdict } from '@portal/shared-contracts/devices';
import { compare, OTHER_LIGHT, SAME_LIGHT, type Finding } from './compare';
import { emptyMemory, loadMemory, saveMemory, type Memory } from './memory';
import { blend, brightness, DARK, isBlank, readFrame, type Lighting, type View } from './view';

export { FRAME } from './view';

const CHECKS_TO_LEARN = 3;
const CHECKS_TO_RAISE = 3;
const CHECKS_TO_CLEAR = 2;
const CHECKS_TO_CHANGE_KIND = 10;
/** A reference that only follows slow change is written about once an hour. */
const CHECKS_BETWEEN_SAVES = 12;

/** How much of each clear frame enters the reference: the scene within an hour, focus over days. */
const FOLLOW = { luma: 1 / 8, sharpness: 1 / 500 };
/** A softer frame is not followed, so that a lens can't drift out of focus unnoticed. */
const MIN_FOCUS_TO_FOLLOW = 0.9;
/** A color picture this dim, in gray levels and against its reference, is dusk or lamplight. */
const DUSK = { brightness: 80, share: 0.6 };

/** Watches one camera's picture for a cover, defocus or a turn. See docs/dealer/picture-check.md. */
export class PictureCheck {
  private memory?: Memory;
  /** The latest findings in a row that speak for another verdict. */
  private dissent: Finding[] = [];
  /** A view that becomes a reference once enough frames in a row agree with it. */
  private candidate?: { view: View; lighting: Lighting; frames: number };
  private checksUntilSave = CHECKS_BETWEEN_SAVES;
  private queue: Promise<unknown> = Promise.resolve();

  /** @param file Where this camera's reference views and standing verdict are kept. */
  constructor(private readonly file: string) {}

  /** False while learning or while a change is suspected: the next frame should come soon. */
  get isSettled(): boolean {
    const verdict = this.memory?.verdict ?? 'learning';
    return verdict !== 'learning' && this.dissent.length === 0 && !this.candidate;
  }

  /** One check. It rejects a frame of the wrong size, and when the file can't be read or written. */
  inspect(frame: Uint8Array): Promise<PictureVerdict> {
    return this.inTurn(async () => {
      const { view, lighting } = readFrame(frame);
      const memory = (this.memory ??= await loadMemory(this.file));
      if (memory.isAccepting) this.noteAcceptedView(memory, view);
      const finding = this.examine(memory, view, lighting);
      if (finding) this.weigh(memory, finding);
      else this.dissent = [];
      if (--this.checksUntilSave <= 0) {
        this.checksUntilSave = CHECKS_BETWEEN_SAVES;
        await saveMemory(this.file, memory);
      }
      return memory.verdict;
    });
  }

  /** Forgets both references, and learns the present view. */
  acceptView(): Promise<void> {
    return this.inTurn(() => {
      this.memory = { ...emptyMemory(), isAccepting: true };
      this.dissent = [];
      this.candidate = undefined;
      return saveMemory(this.file, this.memory);
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private noteAcceptedView(memory: Memory, view: View): void {
    memory.isAccepting = false;
    if (isBlank(view)) {
      memory.acceptedBlank = kindOfBlank(view);
      memory.verdict = 'clear';
    }
    this.checksUntilSave = 0;
  }

  /** Gives no finding when the frame says nothing about the camera. */
  private examine(memory: Memory, view: View, lighting: Lighting): Finding | undefined {
    const candidate = this.candidate;
    // Any frame that isn't learned from breaks the row.
    this.candidate = undefined;
    const blank = isBlank(view) && kindOfBlank(view);
    if (blank === memory.acceptedBlank) return undefined;

    const own = memory.references[lighting];
    const other = memory.references[lighting === 'day' ? 'night' : 'day'];
    // A standing fault must not end, or be learned, just because the light changed.
    const changedLight = memory.verdict === 'clear' ? OTHER_LIGHT : SAME_LIGHT;

    if (own) {
      const { finding, offset, focus } = compare(own, view, SAME_LIGHT);
      if (finding === 'clear') {
        const isSound = memory.verdict === 'clear' && focus >= MIN_FOCUS_TO_FOLLOW;
        if (isSound) blend(own, view, offset, FOLLOW);
        return finding;
      }
      if (lighting === 'day' && isDusk(own, view)) return compare(own, view, changedLight).finding;
      // A gray day can pass for monochrome.
      const isGrayDay =
        lighting === 'night' && other && compare(other, view, SAME_LIGHT).finding === 'clear';
      return isGrayDay ? 'clear' : finding;
    }
    if (other) {
      const { finding } = compare(other, view, changedLight);
      if (finding === 'clear') this.learn(memory, view, lighting, candidate);
      return finding;
    }
    if (blank) return 'blocked';
    this.learn(memory, view, lighting, candidate);
    return undefined;
  }

  private learn(memory: Memory, view: View, lighting: Lighting, earlier: typeof this.candidate) {
    const comparison = earlier?.lighting === lighting && compare(earlier.view, view, SAME_LIGHT);
    if (!comparison || comparison.finding !== 'clear') {
      this.candidate = { view, lighting, frames: 1 };
      return;
    }
    const frames = earlier.frames + 1;
    blend(earlier.view, view, comparison.offset, { luma: 1 / frames, sharpness: 1 / frames });
    if (frames < CHECKS_TO_LEARN) {
      this.candidate = { ...earlier, frames };
      return;
    }
    memory.references[lighting] = earlier.view;
    this.decide(memory, 'clear');
  }

  private weigh(memory: Memory, finding: Finding): void {
    if (finding === memory.verdict) {
      this.dissent = [];
      return;
    }
    if (memory.verdict === 'clear' || memory.verdict === 'learning') {
      // Faults of any kind count together, and the most frequent kind is named.
      this.dissent.push(finding);
      if (this.dissent.length >= CHECKS_TO_RAISE) this.decide(memory, mostFrequent(this.dissent));
      return;
    }
    this.dissent = this.dissent[0] === finding ? [...this.dissent, finding] : [finding];
    const needed = finding === 'clear' ? CHECKS_TO_CLEAR : CHECKS_TO_CHANGE_KIND;
    if (this.dissent.length >= needed) this.decide(memory, finding);
  }

  private decide(memory: Memory, verdict: Finding): void {
    memory.verdict = verdict;
    this.dissent = [];
    this.checksUntilSave = 0;
  }
}

function isDusk(reference: View, view: View): boolean {
  const limit = Math.min(DUSK.brightness, DUSK.share * brightness(reference.luma));
  return brightness(view.luma) < limit;
}

function kindOfBlank(view: View): 'dark' | 'plain' {
  return brightness(view.luma) < DARK ? 'dark' : 'plain';
}

/** The latest one wins a tie. */
function mostFrequent(findings: Finding[]): Finding {
  const count = (finding: Finding) => findings.filter((each) => each === finding).length;
  return findings.reduce((best, finding) => (count(finding) >= count(best) ? finding : best));
}
