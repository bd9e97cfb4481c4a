import { createContext, use, useEffect, useEffectEvent, useState } from 'react';
import { useIsNarrow } from '../core/use-is-narrow';

/** Keeps a list's layout as it is, until the function that it returns is called. */
type Pin = () => () => void;

export const PinLayoutContext = createContext<Pin | undefined>(undefined);

/** Turning a tablet swaps a table for cards, which would close a row's dialog and lose its input. */
export function useRowLayout(): { isCards: boolean; pin: Pin } {
  const isNarrow = useIsNarrow();
  const [pinned, setPinned] = useState<boolean>();
  function pin(): () => void {
    setPinned(isNarrow);
    return () => setPinned(undefined);
  }
  return { isCards: pinned ?? isNarrow, pin };
}

/** For a dialog, which may belong to a row. */
export function usePinnedRowLayout(): void {
  const pin = use(PinLayoutContext);
  const onOpen = useEffectEvent(() => pin?.());
  useEffect(() => onOpen(), []);
}
