import { createTransport } from 'nodemailer';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** A password needs TLS. The address's own options come first, so `?requireTLS=false` waives that. */
export const smtpTransport = (url: string) =>
  createTransport({ url, ...TIMEOUTS, requireTLS: new URL(url).password !== '' });

interface SmtpError {
  command?: string;
  responseCode?: number;
  response?: string;
}

/**
 * The server's answer, if it has refused this recipient or this mail for good. A refused sign-in or
 * sender isn't such a refusal: the mail can go once the operator has corrected the settings.
 */
export function permanentRefusal(error: unknown): string | undefined {
  const { command, responseCode = 0, response } = error as SmtpError;
  const isAboutMail = command === 'RCPT TO' || command === 'DATA';
  const asksForSignIn = responseCode === 530;
  return isAboutMail && responseCode >= 500 && !asksForSignIn ? response : undefined;
}
