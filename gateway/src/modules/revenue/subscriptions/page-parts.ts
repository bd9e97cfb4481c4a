import { html } from '../../../platform';
import type { Html, Wording } from '../../../platform';
import type { Visit } from '../../customers';

type Answer =
  | 'subscribe'
  | 'restart'
  | 'retry'
  | 'cancel'
  | 'resume'
  | 'change-card'
  | 'accept-plan'
  | 'decline-plan';

export const answerButton = ({ text }: Visit, answer: Answer, kind?: 'secondary'): Html =>
  html`<button class="${kind}" name="answer" value="${answer}">
    ${text(`revenue:subscription-page.answer.${answer}`)}
  </button>`;

export const providerLink = ({ text }: Visit, url: string, label: Wording): Html =>
  html`<p>
    <a href="${url}"><strong>${text(label)}</strong></a>
  </p>`;

/** While a job talks to the provider. */
export const waiting = ({ text }: Visit): Html =>
  html`<meta http-equiv="refresh" content="1" />
    <p role="status">${text('revenue:subscription-page.waiting')}</p>`;

export const providerDown = ({ text }: Visit): Html =>
  html`<p role="alert">${text('revenue:subscription-page.provider-down')}</p>`;
