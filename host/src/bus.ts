import type { BusEvents, EventBus } from '@portal/shared-contracts/host';
import { filter, Observable, Subject } from 'rxjs';

/** A subscriber that throws harms neither the publisher nor the other subscribers. */
export function createBus(): EventBus {
  const events = new Subject<{ type: keyof BusEvents; payload: unknown }>();
  return {
    publish: (type, payload) => events.next({ type, payload }),
    subscribe(type, react) {
      const subscription = events
        .pipe(filter((event) => event.type === type))
        .subscribe(({ payload }) => react(payload as BusEvents[typeof type]));
      return () => subscription.unsubscribe();
    },
  };
}

export function eventsOf<Type extends keyof BusEvents>(
  bus: EventBus,
  type: Type,
): Observable<BusEvents[Type]> {
  return new Observable((subscriber) => bus.subscribe(type, (payload) => subscriber.next(payload)));
}
