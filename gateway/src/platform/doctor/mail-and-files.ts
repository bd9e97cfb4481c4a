import type { Config } from '../config';
import { smtpTransport } from '../mail/smtp';
import type { Services } from '../services';
import { tryFileStore } from '../storage/file-store';
import { reasonFor } from './check';
import type { Check, Fix } from './check';

/** It connects and signs in, and sends nothing. */
async function checkMail({ SMTP_URL, demo }: Config): Promise<Fix> {
  if (!SMTP_URL) return undefined;
  // Compose's default.
  if (!demo && new URL(SMTP_URL).hostname === 'mailpit') return ['platform:doctor.mail.caught'];
  try {
    await smtpTransport(SMTP_URL).verify();
    return undefined;
  } catch (error) {
    const isSignIn = (error as { code?: string }).code === 'EAUTH';
    const values = { reason: reasonFor(error) };
    return [isSignIn ? 'platform:doctor.mail.sign-in' : 'platform:doctor.mail.fix', values];
  }
}

async function checkFiles(config: Config): Promise<Fix> {
  try {
    await tryFileStore(config);
    return undefined;
  } catch (error) {
    const reason = reasonFor(error);
    return config.S3_BUCKET
      ? ['platform:doctor.files.bucket', { reason, bucket: config.S3_BUCKET }]
      : ['platform:doctor.files.folder', { reason, folder: config.DATA_DIR }];
  }
}

export async function examineMailAndFiles({ config }: Services): Promise<Check[]> {
  const [mail, files] = await Promise.all([checkMail(config), checkFiles(config)]);
  return [
    { name: 'platform:doctor.mail', fix: mail },
    { name: 'platform:doctor.files', fix: files },
  ];
}
