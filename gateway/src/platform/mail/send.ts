import { randomUUID } from 'node:crypto';
import { cleanEmail } from '@portal/shared-contracts/rules';
import type { Context } from '../http/context';
import { seal, unseal } from '../secrets';
import type { Job, Services } from '../services';
import { addToOutbox } from './outbox';
import { renderMail } from './render';
import type { Mail } from './render';
import { findSender, supportNote } from './sender';
import { permanentRefusal, smtpTransport } from './smtp';

const PLATFORM_NAME = 'Kestrel';

/** Hands a mail to the server now. `id` is the same on every try, so that a receiver can drop a repeat. */
export async function transmitMail(
  { config, database: { db }, clock }: Services,
  id: string,
  mail: Mail,
): Promise<void> {
  const dealer = mail.dealerId ? await findSender.call(db, mail.dealerId) : undefined;
  const name = dealer?.name.replace(/\s+/g, ' ') ?? PLATFORM_NAME;
  const contact = mail.isForCustomer ? dealer : undefined;
  const replyTo = contact?.support.email || undefined;
  const rendered = renderMail(mail, {
    name,
    publicUrl: config.PUBLIC_URL,
    logoPath: dealer?.logoPath,
    support: contact && supportNote(contact, mail.language),
  });

  const { attachment } = mail;
  if (!config.SMTP_URL) {
    const text = attachment ? `${rendered.text}\n\n[${attachment.name}]` : rendered.text;
    return addToOutbox(db, {
      id,
      recipient: mail.to,
      replyTo,
      createdAt: clock(),
      ...rendered,
      text,
    });
  }

  const { hostname } = new URL(config.PUBLIC_URL);
  const inReplyTo = mail.inReplyTo && `<${mail.inReplyTo}@${hostname}>`;
  await smtpTransport(config.SMTP_URL).sendMail({
    ...rendered,
    from: { name, address: config.MAIL_FROM ?? `no-reply@${hostname}` },
    to: { name: '', address: mail.to },
    replyTo: replyTo && { name, address: replyTo },
    messageId: `<${id}@${hostname}>`,
    inReplyTo,
    references: inReplyTo,
    attachments: attachment && [
      { filename: attachment.name, content: attachment.base64, encoding: 'base64' },
    ],
  });
}

type MailJob = Job<{ id: string; sealed: string }>;

const deliver: MailJob['run'] = async ({ id, sealed }, services) => {
  const { mail } = await unseal<{ mail: Mail }>(services.config, sealed);
  try {
    await transmitMail(services, id, mail);
  } catch (error) {
    const answer = permanentRefusal(error);
    if (!answer) throw error;
    services.log.warn({ id, answer }, 'the mail server refused a mail for good');
  }
};

const deliverMail: MailJob = { name: 'deliver-mail', run: deliver };
/** A queue of its own, so that it waits behind no other mail. */
const deliverSignInMail: MailJob = { name: 'deliver-sign-in-mail', run: deliver };
export const mailJobs = [deliverSignInMail, deliverMail];

/** Queues the mail in the transaction of `db`: it goes out if, and only if, that commits. */
export async function sendMail(
  { db, jobs, config }: Pick<Context, 'db' | 'jobs' | 'config'>,
  mail: Mail,
): Promise<void> {
  // A waiting mail holds the tokens of its links.
  const sealed = await seal(config, { mail: { ...mail, to: cleanEmail(mail.to) } });
  const job = mail.isForSignIn ? deliverSignInMail : deliverMail;
  await jobs.enqueue(db, job, { id: randomUUID(), sealed }, { group: mail.dealerId });
}
