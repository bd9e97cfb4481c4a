import type { LinkPurpose } from '../mail/links';
import { notFound } from '../platform/http/refusal';
import { html } from '../platform/pages/html';
import { handlePage } from '../platform/pages/pages';
import type { Page, PageWork } from '../platform/pages/pages';
import type { Domain } from '../platform/services';
import { words } from '../platform/wording';
import type { CustomerAction } from './action';
import { activationPage, spentActivationPage } from './activation';
import { freshLinkPage, sendFreshLink } from './fresh-link';
import { accessRequestPage } from './full-access';
import { CUSTOMER_ACTIONS, homePage } from './home';
import { accessRequestLink, activationLink, homeLink } from './mails';
import { CUSTOMER_PAGES, withToken } from './paths';
import { pageFor, startVisit } from './visit';
import type { Visit } from './visit';

type Answer = Page | { redirect: string };
type VisitHandler = (visit: Visit) => Answer | Promise<Answer>;
type Fallback = (work: PageWork) => Page | Promise<Page>;

const back = words('Back to your account', '返回账户');

/** Without a valid link, the visitor is offered a fresh one. */
const behind =
  (link: LinkPurpose, handler: VisitHandler, otherwise: Fallback = freshLinkPage) =>
  async (work: PageWork): Promise<Answer> => {
    const visit = await startVisit(work, link);
    return visit ? handler(visit) : otherwise(work);
  };

function pageOf(action: CustomerAction): Record<'show' | 'act', VisitHandler> {
  const home = ({ token }: Visit): string => withToken(CUSTOMER_PAGES.home, token);
  async function statusIfOffered(visit: Visit): Promise<string> {
    const status = await action.status(visit);
    if (status === undefined) throw notFound();
    return status;
  }

  return {
    show: async (visit) =>
      pageFor(
        visit,
        action.title,
        html`<p><strong>${await statusIfOffered(visit)}</strong></p>
          ${await action.show(visit)}
          <p><a href="${home(visit)}">${visit.text(back)}</a></p>`,
      ),
    async act(visit) {
      await statusIfOffered(visit);
      return (await action.act(visit)) ?? { redirect: `${home(visit)}&done=saved` };
    },
  };
}

export const customerPagesDomain: Domain = {
  routes(router, services) {
    const serve = (
      path: `/pages/${string}`,
      link: LinkPurpose,
      { show, act }: Record<'show' | 'act', VisitHandler>,
      otherwise?: Fallback,
    ): void =>
      handlePage(router, services, path, {
        show: behind(link, show, otherwise),
        act: behind(link, act, otherwise),
      });

    handlePage(router, services, CUSTOMER_PAGES.home, {
      show: behind(homeLink, homePage),
      act: sendFreshLink,
    });
    serve(CUSTOMER_PAGES.activate, activationLink, activationPage, spentActivationPage);
    serve(CUSTOMER_PAGES.accessRequest, accessRequestLink, accessRequestPage);
    for (const action of CUSTOMER_ACTIONS) serve(action.path, homeLink, pageOf(action));
  },
};
