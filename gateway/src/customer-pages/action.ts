import type { Html } from '../platform/pages/html';
import type { Page } from '../platform/pages/pages';
import type { Wording } from '../platform/wording';
import type { Visit } from './visit';

/** Something that an active customer can do: a line on their home page, and the page behind it. */
export interface CustomerAction {
  path: `/pages/customer/${string}`;
  title: Wording;
  /** How things stand, in a sentence. Undefined when this customer isn't offered the action. */
  status: (visit: Visit) => string | undefined | Promise<string | undefined>;
  show: (visit: Visit) => Html | Promise<Html>;
  /** Without a result, the customer returns to the home page. */
  act: (visit: Visit) => Promise<Page | { redirect: string } | undefined>;
}
