import type { Config } from '../../../platform';

const DEMO_CONTACT = { email: 'partners@kestrel.example', phone: '8005550142' };

/** Production shows no phone number but its own. */
export function salesContact(config: Config): { email: string; phone: string | null } {
  const fallback = config.demo
    ? DEMO_CONTACT
    : { email: `partners@${new URL(config.PUBLIC_URL).hostname}`, phone: null };
  return {
    email: config.SALES_EMAIL ?? fallback.email,
    phone: config.SALES_PHONE ?? fallback.phone,
  };
}
