import { createHash, randomUUID } from 'node:crypto';
import { cleanEmail } from '@portal/shared-contracts/rules';
import { EncryptJWT, jwtDecrypt } from 'jose';
import { createTransport } from 'nodemailer';
import type { Config } from '../config';
import type { Context } from '../http/context';
import type { Job } from '../services';
import { renderMail } from './render';
import type { Mail } from './render';
import { findSender, supportNote } from './sender';
import { outbox } from './tables';

const PLATFORM_NAME = 'Kestrel';
const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export const smtpTransport = (url: string) => createTransport({ url, ...SMTP_TIMEOUTS });

/** A waiting mail holds the tokens of its links, so it is stored encrypted. */
const sealingKey = (config: Config): Buffer =>
  createHash('sha256').update(`mail ${config.SESSION_SECRET}`).digest();

export const deliverMail: Job<{ id: string; sealed: string }> = {
  name: 'deliver-mail',
  async run({ id, sealed }, { config, database: { db }, clock }) {
    const { mail } = (await jwtDecrypt<{ mail: Mail }>(sealed, sealingKey(config))).payload;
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

    if (!config.SMTP_URL) {
      await db
        .insert(outbox)
        .values({ id, recipient: mail.to, replyTo, createdAt: clock(), ...rendered })
        .onConflictDoNothing();
      return;
    }
    const { hostname } = new URL(config.PUBLIC_URL);
    await smtpTransport(config.SMTP_URL).sendMail({
      ...rendered,
      from: { name, address: config.MAIL_FROM ?? `no-reply@${hostname}` },
      to: { name: '', address: mail.to },
      replyTo: replyTo && { name, address: replyTo },
      // The same on every try, so that a receiver can drop a repeat.
      messageId: `<${id}@${hostname}>`,
    });
  },
};

/** Queues the mail in the transaction of `db`: it goes out if, and only if, that commits. */
export async function sendMail(
  { db, jobs, config }: Pick<Context, 'db' | 'jobs' | 'config'>,
  mail: Mail,
): Promise<void> {
  const sealed = await new EncryptJWT({ mail: { ...mail, to: cleanEmail(mail.to) } })
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(sealingKey(config));
  await jobs.enqueue(db, deliverMail, { id: randomUUID(), sealed });
}
