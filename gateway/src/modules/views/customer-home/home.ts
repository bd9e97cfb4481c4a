import { html } from '../../../platform';
import type { Html, Page } from '../../../platform';
import { customerActions, pageFor, withToken } from '../../customers';
import type { Visit } from '../../customers';

export async function homePage(visit: Visit): Promise<Page> {
  const { text, token, input } = visit;
  const actions = customerActions.all().toSorted((a, b) => Number(!a.isFirst) - Number(!b.isFirst));
  const lines: Html[] = [];
  for (const action of actions) {
    const status = await action.status(visit);
    if (status !== undefined)
      lines.push(
        html`<li>
          <a href="${withToken(action.path, token)}">${text(action.title)}</a><br />${status}
        </li>`,
      );
  }

  const done = (['activated', 'saved'] as const).find((change) => change === input.done);
  return pageFor(
    visit,
    'views:customer-home.title',
    html`${done && html`<p role="status"><strong>${text(`views:customer-home.done.${done}`)}</strong></p>`}
      <p>${text('views:customer-home.intro')}</p>
      <ul class="plain">
        ${lines}
      </ul>`,
  );
}
