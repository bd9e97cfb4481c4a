import { useEffect, useMemo, useRef } from 'react';
import { useHost } from '../core/host-context';

/** A ref and not state, because the mark has to be gone before a navigation that follows in the same tick. */
export function useUnsavedMark(): { mark: () => void; clear: () => void } {
  const { hold } = useHost();
  const release = useRef<() => void>(undefined);

  // A paused remote's effects end and start again, and its form is as unsaved as before.
  useEffect(() => {
    if (release.current) release.current = hold('unsaved');
    return () => release.current?.();
  }, [hold]);

  return useMemo(
    () => ({
      mark() {
        release.current ??= hold('unsaved');
      },
      clear() {
        release.current?.();
        release.current = undefined;
      },
    }),
    [hold],
  );
}
