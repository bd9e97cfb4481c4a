import { links } from '@portal/shared-contracts/routes';
import { MAX_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { email, requiredText } from '@portal/shared-contracts/schema';
import { html, say, sendMail, words } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { salesContact } from './sales-contact';

const name = { schema: requiredText(MAX_NAME_LENGTH), problem: 'validation.required' } as const;
const FIELDS = [
  { ...name, key: 'name', label: words('Your name', '您的姓名') },
  { ...name, key: 'organization', label: words('Business name', '企业名称') },
  { key: 'email', label: words('Email', '邮箱'), schema: email, problem: 'validation.email' },
] as const;

const wordings = {
  title: words('Join the partner program', '加入合作伙伴计划'),
  intro: words(
    'Tell us who you are. A sales representative will get in touch and, once you are approved, send you a master license key.',
    '请留下您的信息。销售代表会与您联系，并在审核通过后向您发送主许可证密钥。',
  ),
  send: words('Send', '提交'),
  sent: words('Thank you. We will be in touch', '感谢您，我们会尽快与您联系'),
  back: words('Back to the partner program', '返回合作伙伴计划'),
};

function form({ input, language }: PageContext, isRefused = false): Page {
  const fields = FIELDS.map(({ key, label, schema, problem }) => {
    const typed = input[key] ?? '';
    const maxLength = key === 'email' ? 254 : MAX_NAME_LENGTH;
    return html`<label>
        ${say(label, language)}
        <input
          name="${key}"
          autocomplete="${key}"
          value="${typed}"
          maxlength="${maxLength}"
          required
        />
      </label>
      ${isRefused && !schema.safeParse(typed).success && html`<p role="alert">${say(problem, language)}</p>`}`;
  });
  return {
    title: say(wordings.title, language),
    status: isRefused ? 400 : 200,
    content: html`<p>${say(wordings.intro, language)}</p>
      <form method="post">${fields}<button>${say(wordings.send, language)}</button></form>`,
  };
}

/** The programme's sign-up form, unless one is configured. It only writes to the sales team. */
export const enquiryPage = {
  show: (context: PageContext) =>
    Promise.resolve(
      context.config.PARTNER_PROGRAM_URL
        ? { redirect: context.config.PARTNER_PROGRAM_URL }
        : form(context),
    ),

  async act(context: PageContext): Promise<Page> {
    const { config, input, language } = context;
    const answers = FIELDS.map(({ key, schema }) => schema.safeParse(input[key]).data);
    if (answers.includes(undefined)) return form(context, true);

    await sendMail(context, {
      to: salesContact(config).email,
      language: 'en-US',
      subject: 'A business wants to join the partner program',
      paragraphs: [`They read the form in ${language}.`],
      list: FIELDS.map(({ label }, index) => `${label['en-US']}: ${answers[index]}`),
    });
    return {
      title: say(wordings.sent, language),
      content: html`<a href="${links.partnerProgramme()}">${say(wordings.back, language)}</a>`,
    };
  },
};
