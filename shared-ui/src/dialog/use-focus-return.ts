import { useEffect, useState } from 'react';

/** antd gives the focus back when a dialog's `open` turns false, and ours are unmounted instead. */
export function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () =>
      // Deferred until the dialog's focus trap has been removed.
      queueMicrotask(() => {
        if (document.activeElement !== document.body) return;
        // The opener may be gone, such as with the row that the dialog deleted.
        const target = opener?.isConnected ? opener : document.querySelector('main');
        if (target instanceof HTMLElement) target.focus({ preventScroll: true });
      }),
    [opener],
  );
}
