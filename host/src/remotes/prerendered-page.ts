import { PRERENDERED_ID } from '@portal/shared-contracts/host';
import { UserInput } from './user-input';

const GESTURE_CHECK_MS = 50;

/** A control that needs the scripts, and has the focus from a click and not from the keyboard. */
const CLICKED = ':focus:not(:focus-visible, [href], [type=submit])';

function fill(field: HTMLInputElement, value: string): void {
  // React ignores an event after its own setter has been used.
  Reflect.set(HTMLInputElement.prototype, 'value', value, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The sign-in page that came in the HTML. It stays in use until a remote's own page replaces it. */
export class PrerenderedPage {
  private shown: { page: HTMLDialogElement; input: UserInput } | undefined;

  constructor() {
    const page = document.querySelector<HTMLDialogElement>(`#${PRERENDERED_ID}`);
    if (page) this.shown = { page, input: new UserInput(page) };
  }

  isShown(): boolean {
    return this.shown !== undefined;
  }

  remove(): void {
    this.shown?.page.remove();
    this.shown = undefined;
  }

  /** A click, or a word in an input method, can't be carried over halfway. */
  async betweenGestures(): Promise<void> {
    while (this.shown?.input.isMidGesture())
      await new Promise((resolve) => setTimeout(resolve, GESTURE_CHECK_MS));
  }

  /** Carries over what was typed and where, and then does what the visitor has asked for meanwhile. */
  replaceWith(nextPage: HTMLElement): void {
    if (!this.shown) return;
    const { page, input } = this.shown;
    const wasClicked = page.querySelector(CLICKED) !== null;
    const wasEmpty = page.querySelector<HTMLInputElement>('input:focus')?.value === '';
    // The browser has refused to submit, and has put the focus in the first empty field.
    const wasHeldBack = page.querySelector('input:focus:user-invalid') !== null;
    for (const { id, value } of page.querySelectorAll('input')) {
      const field = nextPage.querySelector<HTMLInputElement>(`input[id="${id}"]`);
      if (field && value) fill(field, value);
    }
    input.moveFocusTo(nextPage);
    // The remote may have filled it in from the link, just as the visitor starts to type.
    if (wasEmpty) nextPage.querySelector<HTMLInputElement>('input:focus')?.select();
    this.remove();
    // Or the focus ring would fade in a second time.
    for (const animation of nextPage.getAnimations({ subtree: true })) animation.cancel();

    const isComplete = [...nextPage.querySelectorAll('input')].every(({ value }) => value);
    if (!page.open || (wasHeldBack && isComplete)) nextPage.querySelector('form')?.requestSubmit();
    else if (wasClicked) nextPage.querySelector<HTMLElement>(':focus')?.click();
  }
}
