import type { Context } from './http/context';
import type { Router } from './http/router';
import type { Job, Services, Task } from './services';

/** What one folder of a module adds to the gateway. */
export interface Feature {
  /** Subscribes to events, and fills the registries and hooks of lower modules. It runs once. */
  register?: () => void;
  /** Runs at each start, after the migrations. */
  prepare?: (context: Context) => Promise<void>;
  routes?: (router: Router, services: Services) => void;
  jobs?: readonly Job<never>[];
  tasks?: readonly Task[];
}
