import { handlePage, Refusal, refusalPage } from '../../../platform';
import type {
  LinkPurpose,
  Page,
  PageAnswer,
  PageContext,
  Router,
  Services,
} from '../../../platform';
import type { CustomerRecord } from '../accounts/records';
import { freshLinkPage } from './fresh-link';
import { customerOfLink, startVisit } from './visit';
import type { Visit } from './visit';

export type VisitHandler = (visit: Visit) => PageAnswer | Promise<PageAnswer>;
type Fallback = (context: PageContext, customer?: CustomerRecord) => Page;

const offerFreshLink: Fallback = (context) => freshLinkPage(context);

/** A refusal is rolled back and shown here, where the customer and their language are known. */
async function answerVisit(visit: Visit, handler: VisitHandler): Promise<PageAnswer> {
  try {
    return await visit.db.transaction(async (db) => handler({ ...visit, db }));
  } catch (error) {
    if (error instanceof Refusal) return refusalPage(error, visit.language);
    throw error;
  }
}

/** Without a valid link, the visitor is offered a fresh one. Either page names the support contact. */
export const requiringLink =
  (link: LinkPurpose, handler: VisitHandler, otherwise = offerFreshLink) =>
  async (context: PageContext): Promise<PageAnswer> => {
    const customer = await customerOfLink(context, link);
    const visit = customer && (await startVisit(context, link, customer));
    const answer = visit ? await answerVisit(visit, handler) : otherwise(context, customer);
    return 'title' in answer ? { ...answer, dealerId: customer?.dealerId } : answer;
  };

/** Serves a page that a customer opens with a mailed link. */
export function handleLinkedPage(
  router: Router,
  services: Services,
  { path, link, otherwise }: { path: `/pages/${string}`; link: LinkPurpose; otherwise?: Fallback },
  { show, act }: { show: VisitHandler; act?: VisitHandler },
): void {
  handlePage(router, services, path, {
    show: requiringLink(link, show, otherwise),
    act: act && requiringLink(link, act, otherwise),
  });
}
