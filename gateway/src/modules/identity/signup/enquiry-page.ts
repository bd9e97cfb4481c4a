import { accountLinks } from '@portal/shared-contracts/routes';
import { MAX_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { email, requiredText } from '@portal/shared-contracts/schema';
import { html, sendMail, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { salesContact } from './sales-contact';

const name = { schema: requiredText(MAX_NAME_LENGTH), problem: 'validation.required' } as const;
const FIELDS = [
  { ...name, key: 'name', label: 'identity:enquiry.field.name' },
  { ...name, key: 'organization', label: 'identity:enquiry.field.organization' },
  {
    key: 'email',
    label: 'identity:enquiry.field.email',
    schema: email,
    problem: 'validation.email',
  },
] as const;

function form({ input, language }: PageContext, isRefused = false): Page {
  const fields = FIELDS.map(({ key, label, schema, problem }) => {
    const typed = input[key] ?? '';
    const maxLength = key === 'email' ? 254 : MAX_NAME_LENGTH;
    return html`<label>
        ${translate(label, language)}
        <input
          name="${key}"
          autocomplete="${key}"
          value="${typed}"
          maxlength="${maxLength}"
          required
        />
      </label>
      ${isRefused && !schema.safeParse(typed).success && html`<p role="alert">${translate(problem, language)}</p>`}`;
  });
  return {
    title: translate('identity:enquiry.title', language),
    status: isRefused ? 400 : 200,
    content: html`<p>${translate('identity:enquiry.intro', language)}</p>
      <form method="post">
        ${fields}<button>${translate('identity:enquiry.send', language)}</button>
      </form>`,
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
      list: FIELDS.map(({ label }, index) => `${translate(label, 'en-US')}: ${answers[index]}`),
    });
    return {
      title: translate('identity:enquiry.sent', language),
      content: html`<a href="${accountLinks.partnerProgramme()}"
        >${translate('identity:enquiry.back', language)}</a
      >`,
    };
  },
};
