import { createContext, use, useEffect, useEffectEvent, useState } from 'react';
import { useIsNarrow } from '../core/use-is-narrow';

/** Keeps a list's layout and rows in place, until the function that it returns is called. */
type Pin = () => () => void;

export const PinLayoutContext = createContext<Pin | undefined>(undefined);

/**
 * A dialog that belongs to a row, or to the selection, would close and lose its input if the row
 * left the list, or if turning a tablet swapped the table for cards.
 */
export function useRowLayout(): { isCards: boolean; isPinned: boolean; pin: Pin } {
  const isNarrow = useIsNarrow();
  const [pins, setPins] = useState<{ isCards: boolean }[]>([]);
  function pin(): () => void {
    const added = { isCards: isNarrow };
    setPins((others) => [...others, added]);
    return () => setPins((all) => all.filter((each) => each !== added));
  }
  return { isCards: pins[0]?.isCards ?? isNarrow, isPinned: pins.length > 0, pin };
}

/** For a dialog, which may belong to a row or to the selection. */
export function usePinnedRowLayout(): void {
  const pin = use(PinLayoutContext);
  const onOpen = useEffectEvent(() => pin?.());
  useEffect(() => onOpen(), []);
}
