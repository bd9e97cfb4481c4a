import { cleanCode } from '@portal/shared-contracts/rules';
import { namesBlockedAddress, Refusal } from '../../platform';
import type { Config, Wording } from '../../platform';

export const invalid = (field: string, wording: Wording): Refusal =>
  new Refusal({ status: 400, code: 'invalid_input', field, wording });

/** Refuses what can be seen to be wrong. Where a name leads is judged at each connection. */
export function readWebAddress(config: Config, field: string, typed: string): URL {
  const text = cleanCode(typed);
  const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url) throw invalid(field, 'integrations:address.invalid');
  if (url.username || url.password) throw invalid(field, 'integrations:address.has-login');
  if (namesBlockedAddress(url, config.OUTBOUND_ALLOW))
    throw invalid(field, 'integrations:address.private');
  return url;
}

/** The demo data's addresses, which are reserved for examples and can't exist. */
export const isExampleAddress = (url: string): boolean =>
  URL.canParse(url) && new URL(url).hostname.endsWith('.example');
