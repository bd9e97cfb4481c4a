import type { EventBus } from '@portal/shared-contracts/host';
import { SCROLL_THROTTLE_MS } from '@portal/shared-contracts/rules';
import { fromEvent, throttleTime } from 'rxjs';
import { NavigationType } from 'react-router-dom';
import type { Router } from '../create-shell';

/** How long a page that was returned to may take to grow back to its height. */
const RESTORE_PATIENCE_MS = 1000;

function scrollBackTo(
  y: number,
  isWanted: () => boolean,
  deadline = performance.now() + RESTORE_PATIENCE_MS,
): void {
  requestAnimationFrame(() => {
    if (!isWanted()) return;
    const isTallEnough = document.documentElement.scrollHeight - innerHeight >= y;
    if (isTallEnough) scrollTo(0, y);
    else if (performance.now() < deadline) scrollBackTo(y, isWanted, deadline);
  });
}

/** A new page starts at its top, and Back returns to where the user was. */
export function handleScrolling(router: Router, bus: EventBus): void {
  const positions = new Map<string, number>();
  let shown = router.state.location;

  fromEvent(window, 'scroll', { passive: true })
    .pipe(throttleTime(SCROLL_THROTTLE_MS, undefined, { leading: true, trailing: true }))
    .subscribe(() => bus.publish('scrolled', { y: scrollY }));

  router.subscribe(({ location, historyAction }) => {
    if (location === shown) return;
    const isAnotherPage = location.pathname !== shown.pathname;
    positions.set(shown.key, scrollY);
    shown = location;
    if (!isAnotherPage) return;
    if (historyAction === NavigationType.Pop)
      scrollBackTo(positions.get(location.key) ?? 0, () => shown === location);
    else scrollTo(0, 0);
  });
}
