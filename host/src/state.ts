import type { Store } from '@portal/shared-contracts/host';
import { BehaviorSubject, skip } from 'rxjs';
import type { Observable } from 'rxjs';

/** A value that React reads as a store, and services as a stream. */
export class State<Value> implements Store<Value> {
  private readonly subject: BehaviorSubject<Value>;
  /** The present value, then each change. */
  readonly values: Observable<Value>;

  constructor(initial: Value) {
    this.subject = new BehaviorSubject(initial);
    this.values = this.subject.asObservable();
  }

  readonly get = (): Value => this.subject.value;

  readonly subscribe = (onChange: () => void): (() => void) => {
    const subscription = this.subject.pipe(skip(1)).subscribe(() => onChange());
    return () => subscription.unsubscribe();
  };

  set(value: Value): void {
    if (value !== this.subject.value) this.subject.next(value);
  }

  /** A read-only view of a part of the value. */
  select<Part>(partOf: (value: Value) => Part): Store<Part> {
    return { get: () => partOf(this.get()), subscribe: this.subscribe };
  }
}
