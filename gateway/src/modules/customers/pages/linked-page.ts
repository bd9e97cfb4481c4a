import { handlePage } from '../../../platform';
import type { LinkPurpose, Page, PageContext, Router, Services } from '../../../platform';
import { freshLinkPage } from './fresh-link';
import { startVisit } from './visit';
import type { Visit } from './visit';

type Answer = Page | { redirect: string };
export type VisitHandler = (visit: Visit) => Answer | Promise<Answer>;
type Fallback = (context: PageContext) => Page | Promise<Page>;

/** Without a valid link, the visitor is offered a fresh one. */
export const requiringLink =
  (link: LinkPurpose, handler: VisitHandler, otherwise: Fallback = freshLinkPage) =>
  async (context: PageContext): Promise<Answer> => {
    const visit = await startVisit(context, link);
    return visit ? handler(visit) : otherwise(context);
  };

/** Serves a page that a customer opens with a mailed link. */
export function handleLinkedPage(
  router: Router,
  services: Services,
  { path, link, otherwise }: { path: `/pages/${string}`; link: LinkPurpose; otherwise?: Fallback },
  { show, act }: Record<'show' | 'act', VisitHandler>,
): void {
  handlePage(router, services, path, {
    show: requiringLink(link, show, otherwise),
    act: requiringLink(link, act, otherwise),
  });
}
