import { useSyncExternalStore } from 'react';

/** Below this the menu is a drawer and a list is a stack of cards. Stylesheets use the same width. */
const NARROW = '(max-width: 899px)';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(NARROW);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function useIsNarrow(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(NARROW).matches);
}
