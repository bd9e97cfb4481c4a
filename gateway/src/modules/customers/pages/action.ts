import { Registry } from '../../../platform';
import type { Html, Page, Wording } from '../../../platform';
import type { Visit } from './visit';

/** Something that an active customer can do: a line on their home page, and the page behind it. */
export interface CustomerAction {
  path: `/pages/customer/${string}`;
  title: Wording;
  /** It goes before the lines that are about the account's settings. */
  isFirst?: true;
  /** How things stand, in a sentence. Undefined when this customer isn't offered the action. */
  status: (visit: Visit) => string | undefined | Promise<string | undefined>;
  show: (visit: Visit) => Html | Promise<Html>;
  /** Without a result, the customer returns to the home page. */
  act?: (visit: Visit) => Promise<Page | { redirect: string } | undefined>;
}

export const customerActions = new Registry<CustomerAction>();
