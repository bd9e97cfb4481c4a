import type { Language } from '@portal/shared-contracts/i18n';
import { html } from '../pages/html';
import type { SupportNote } from './sender';

/** A mail as plain text in one language. Rendering does all the escaping. */
export interface Mail {
  to: string;
  language: Language;
  /** The dealer on whose behalf it is sent, whose name and logo head it. */
  dealerId?: string;
  /** Such a mail ends with the dealer's support contact, who also gets the replies. */
  isForCustomer?: boolean;
  /** Someone is waiting for it in order to sign in, so it goes before all other mail. */
  isForSignIn?: boolean;
  /** The id of the mail that began its thread. */
  inReplyTo?: string;
  subject: string;
  paragraphs: string[];
  list?: string[];
  attachment?: { name: string; base64: string };
  /** `path` follows PUBLIC_URL. */
  action?: { label: string; path: string };
}

export interface RenderedMail {
  subject: string;
  html: string;
  text: string;
}

export function renderMail(
  { language, subject, paragraphs, list = [], action }: Mail,
  sender: { name: string; publicUrl: string; logoPath?: string | null; support?: SupportNote },
): RenderedMail {
  const url = action && sender.publicUrl + action.path;
  const document = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
      </head>
      <body
        style="margin:0;padding:16px;background:#f4f6f8;font:16px/1.6 system-ui,'Segoe UI',Helvetica,Arial,sans-serif;color:#16232e"
      >
        <div
          style="max-width:560px;margin:auto;padding:24px;border:1px solid #dde3e8;border-radius:12px;background:#fff;overflow-wrap:anywhere"
        >
          ${sender.logoPath && html`<img src="${sender.publicUrl + sender.logoPath}" alt="" height="48" style="display:block;max-width:200px;margin-bottom:12px;object-fit:contain" />`}
          <p style="margin-top:0;font-weight:700;color:#0a6c74">${sender.name}</p>
          <h1 style="font-size:20px;line-height:1.3">${subject}</h1>
          ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
          ${
            list.length > 0 &&
            html`<ul>
              ${list.map((item) => html`<li>${item}</li>`)}
            </ul>`
          }
          ${action && html`<a href="${url}" style="display:inline-block;padding:10px 20px;border-radius:8px;background:#0a6c74;color:#fff;text-decoration:none">${action.label}</a>`}
          ${sender.support && html`<p style="margin:24px 0 0;padding-top:16px;border-top:1px solid #dde3e8;font-size:14px">${sender.support.html}</p>`}
        </div>
      </body>
    </html>`;

  return {
    subject: subject.replace(/\s+/g, ' '),
    html: document.markup,
    text: [
      ...paragraphs,
      list.map((item) => `- ${item}`).join('\n'),
      action && `${action.label}: ${url}`,
      sender.support?.text ?? sender.name,
    ]
      .filter(Boolean)
      .join('\n\n'),
  };
}
