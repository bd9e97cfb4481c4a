import type { Context } from './http/context';

// A module imports only those below it. These three are how it reaches the ones above, which
// attach themselves in their features' `register`.

/** Something that has happened. Handlers run in order, in its transaction, and can refuse it by throwing. */
export class DomainEvent<Payload> {
  private readonly handlers: ((context: Context, payload: Payload) => Promise<void>)[] = [];

  on(handler: (context: Context, payload: Payload) => Promise<void>): void {
    this.handlers.push(handler);
  }

  async emit(context: Context, payload: Payload): Promise<void> {
    for (const handler of this.handlers) await handler(context, payload);
  }
}

/** A list that any module can add to, such as the sources of the search. */
export class Registry<Item> {
  private readonly items: Item[] = [];

  add(...items: Item[]): void {
    this.items.push(...items);
  }

  all(): readonly Item[] {
    return this.items;
  }
}

/** A function that one module calls and a higher one implements. */
export class Hook<Input extends unknown[], Result> {
  private implementation?: (...input: Input) => Result;

  constructor(private readonly name: string) {}

  implement(implementation: (...input: Input) => Result): void {
    this.implementation = implementation;
  }

  call(...input: Input): Result {
    if (!this.implementation) throw new Error(`No module implements ${this.name}`);
    return this.implementation(...input);
  }
}
