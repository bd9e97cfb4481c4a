import type { EventBus } from '@portal/shared-contracts/host';
import { SCROLL_THROTTLE_MS } from '@portal/shared-contracts/rules';
import { fromEvent, throttleTime } from 'rxjs';
import type { PortalHistory } from './portal-history';

/** How long a page that was returned to may take to grow back to its height. */
const RESTORE_TIMEOUT_MS = 1000;

function scrollBackTo(
  y: number,
  isWanted: () => boolean,
  deadline = performance.now() + RESTORE_TIMEOUT_MS,
): void {
  requestAnimationFrame(() => {
    if (!isWanted()) return;
    const isTallEnough = document.documentElement.scrollHeight - innerHeight >= y;
    if (isTallEnough) scrollTo(0, y);
    else if (performance.now() < deadline) scrollBackTo(y, isWanted, deadline);
  });
}

/** A new page starts at its top, and Back returns to where the user was. */
export function handleScrolling(
  history: PortalHistory,
  bus: EventBus,
  keepsPage = (): boolean => false,
): void {
  const positions = new Map<string, number>();

  fromEvent(window, 'scroll', { passive: true })
    .pipe(throttleTime(SCROLL_THROTTLE_MS, undefined, { leading: true, trailing: true }))
    .subscribe(() => bus.publish('scrolled', { y: scrollY }));

  history.moves.subscribe(({ from, to, isReturn }) => {
    positions.set(from.key, scrollY);
    if (to.pathname === from.pathname || keepsPage()) return;
    if (isReturn) scrollBackTo(positions.get(to.key) ?? 0, () => history.location.get() === to);
    else scrollTo(0, 0);
  });
}
