import { requestLicensesAction } from '../license-requests/customer-action';
import { html } from '../platform/pages/html';
import type { Html } from '../platform/pages/html';
import type { Page } from '../platform/pages/pages';
import { words } from '../platform/wording';
import { subscriptionAction } from '../revenue/customer-page';
import type { CustomerAction } from './action';
import { fullAccessAction } from './full-access';
import { monitoringAction } from './monitoring';
import { withToken } from './paths';
import { pageFor } from './visit';
import type { Visit } from './visit';

export const CUSTOMER_ACTIONS: readonly CustomerAction[] = [
  monitoringAction,
  fullAccessAction,
  requestLicensesAction,
  subscriptionAction,
];

const wordings = {
  title: words('{{customer}}', '{{customer}}'),
  intro: words(
    '{{dealer}} looks after your video security system. You decide what they can do.',
    '您的视频安防系统由 {{dealer}} 维护。他们能做什么，由您决定。',
  ),
  activated: words('Your account is active.', '您的账户已激活。'),
  saved: words('Your choice has been saved.', '您的选择已保存。'),
};

export async function homePage(visit: Visit): Promise<Page> {
  const { text, token, input } = visit;
  const lines: Html[] = [];
  for (const action of CUSTOMER_ACTIONS) {
    const status = await action.status(visit);
    if (status !== undefined)
      lines.push(
        html`<li>
          <a href="${withToken(action.path, token)}">${text(action.title)}</a><br />${status}
        </li>`,
      );
  }

  const news = (input.done === 'activated' || input.done === 'saved') && wordings[input.done];
  return pageFor(
    visit,
    wordings.title,
    html`${news && html`<p role="status"><strong>${text(news)}</strong></p>`}
      <p>${text(wordings.intro)}</p>
      <ul class="plain">
        ${lines}
      </ul>`,
  );
}
