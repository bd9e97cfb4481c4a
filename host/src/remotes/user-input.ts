/** Longer than the pause after which a search box sends what was typed. */
const TYPING_PAUSE_MS = 1000;
const CONTROLS = 'a, button, input, select, textarea, [tabindex]';
const OPEN_POPUP = '[role=combobox][aria-expanded=true], .ant-picker-focused';

/** What a control is known by in another version's page. Generated ids differ, so they are no use. */
function nameOf(control: Element): string {
  const attributes = ['type', 'name', 'aria-label', 'placeholder'].map((name) =>
    control.getAttribute(name),
  );
  const row = control.closest('[data-row-key]')?.getAttribute('data-row-key');
  return [control.tagName, row, ...attributes, control.textContent].join();
}

function counterpartOf(control: Element, page: Element, nextPage: Element): Element | undefined {
  const name = nameOf(control);
  const namesakes = (root: Element): Element[] =>
    [...root.querySelectorAll(CONTROLS)].filter((other) => nameOf(other) === name);
  return namesakes(nextPage)[namesakes(page).indexOf(control)];
}

function valueOf(control: Element | undefined): string {
  const { value = '', checked = false } = (control ?? {}) as Partial<HTMLInputElement>;
  return `${checked} ${value.trim()}`;
}

/** Follows what the user does in a remote's page, so that a swap can wait for it or carry it over. */
export class UserInput {
  private readonly edited = new Set<Element>();
  /** The controls that the next version showed differently, and what they held then. */
  private unmatched = new Map<Element, string>();
  private typedAt = -Infinity;
  private isComposing = false;

  constructor(private readonly page: HTMLElement) {
    // A prerendered page can be in the middle of a word already.
    for (const type of ['compositionstart', 'compositionupdate'])
      page.addEventListener(type, () => (this.isComposing = true));
    page.addEventListener('compositionend', () => (this.isComposing = false));
    page.addEventListener('input', ({ target }) => {
      this.typedAt = performance.now();
      for (const control of this.edited) if (!control.isConnected) this.edited.delete(control);
      // A form says itself whether it is unsaved.
      if (target instanceof Element && !target.closest('form')) this.edited.add(target);
    });
  }

  isMidGesture(): boolean {
    return this.isComposing || this.page.matches(':active');
  }

  isUnderWay(): boolean {
    const selection = getSelection();
    const hasSelectedText =
      selection?.isCollapsed === false && this.page.contains(selection.anchorNode);
    const isTyping = performance.now() - this.typedAt < TYPING_PAUSE_MS;
    const stillUnmatched = [...this.unmatched].some(
      ([control, value]) => control.isConnected && valueOf(control) === value,
    );
    return (
      isTyping ||
      this.isMidGesture() ||
      hasSelectedText ||
      stillUnmatched ||
      !!this.page.querySelector(OPEN_POPUP)
    );
  }

  /** Finds the input that the next version's page lacks. It counts as under way until it changes. */
  compareWith(nextPage: HTMLElement): void {
    const differing = [...this.edited].filter(
      (control) =>
        control.isConnected &&
        valueOf(control) !== valueOf(counterpartOf(control, this.page, nextPage)),
    );
    this.unmatched = new Map(differing.map((control) => [control, valueOf(control)]));
  }

  moveFocusTo(nextPage: HTMLElement): void {
    const focused = document.activeElement;
    if (!focused || !this.page.contains(focused)) return;
    const next = counterpartOf(focused, this.page, nextPage) as HTMLInputElement | undefined;
    next?.focus({ preventScroll: true });

    const { value, selectionStart = null, selectionEnd } = focused as HTMLInputElement;
    if (!next || selectionStart === null) return;
    // A search keeps its text in the address, without the space that was typed last.
    if (next.value !== value && next.value === value.trim()) {
      next.select();
      document.execCommand('insertText', false, value);
    }
    next.setSelectionRange(selectionStart, selectionEnd);
  }
}
