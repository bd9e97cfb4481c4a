import type { EventBus } from '@portal/shared-contracts/host';
import { VERSION_CHECK_INTERVAL_MS } from '@portal/shared-contracts/rules';
import { filter, fromEvent, merge, throttleTime, timer } from 'rxjs';
import type { Observable } from 'rxjs';
import { eventsOf } from '../bus';

/** When to look for new versions: at start, hourly, on focus, back online, and when the gateway says so. */
export function versionChecks(bus: EventBus): Observable<unknown> {
  const shown = fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden));
  return merge(
    timer(0, VERSION_CHECK_INTERVAL_MS),
    fromEvent(window, 'focus'),
    fromEvent(window, 'online'),
    shown,
    eventsOf(bus, 'released'),
    eventsOf(bus, 'reconnected'),
  ).pipe(
    // Returning to a tab fires two of these.
    throttleTime(100, undefined, { leading: true, trailing: true }),
  );
}
