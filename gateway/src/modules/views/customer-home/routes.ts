import { handlePage, html, notFound } from '../../../platform';
import type { Feature } from '../../../platform';
import {
  CUSTOMER_PAGES,
  customerActions,
  handleLinkedPage,
  homeLink,
  pageFor,
  requiringLink,
  sendFreshLink,
  withToken,
} from '../../customers';
import type { CustomerAction, Visit, VisitHandler } from '../../customers';
import { homePage } from './home';

function pageOf(action: CustomerAction): { show: VisitHandler; act?: VisitHandler } {
  const { act } = action;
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
          <p><a href="${home(visit)}">${visit.text('views:customer-home.back')}</a></p>`,
      ),
    act:
      act &&
      (async (visit) => {
        await statusIfOffered(visit);
        return (await act(visit)) ?? { redirect: `${home(visit)}&done=saved` };
      }),
  };
}

export const customerHomeFeature: Feature = {
  routes(router, services) {
    handlePage(router, services, CUSTOMER_PAGES.home, {
      show: requiringLink(homeLink, homePage),
      act: sendFreshLink,
    });
    for (const action of customerActions.all())
      handleLinkedPage(router, services, { path: action.path, link: homeLink }, pageOf(action));
  },
};
