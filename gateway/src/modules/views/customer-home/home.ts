import { html, words } from '../../../platform';
import type { Html, Page } from '../../../platform';
import { customerActions, pageFor, withToken } from '../../customers';
import type { Visit } from '../../customers';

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
  for (const action of customerActions.all()) {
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
