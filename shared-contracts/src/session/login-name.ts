export interface LoginName {
  /** With its prefix: TP1234567. */
  tpp: string;
  username: string;
}

const DEALER_PREFIX = 'dealer';
export const TPP_PREFIX = 'TP';

/** What the TPP field keeps of anything typed or pasted. Full-width digits count as digits. */
export const tppDigits = (input: string): string => input.normalize('NFKC').replace(/\D/g, '');

export const isTppNumber = (tpp: string): boolean => /^TP\d{7}$/.test(tpp);

export const normalizeUsername = (username: string): string => username.trim().toLowerCase();

export function formatLoginName({ tpp, username }: LoginName): string {
  return [DEALER_PREFIX, tpp.trim().toUpperCase(), normalizeUsername(username)].join(';');
}

export function parseLoginName(loginName: string): LoginName | undefined {
  const [prefix, tpp, username, ...rest] = loginName.split(';');
  if (prefix !== DEALER_PREFIX || !tpp || !username || rest.length > 0) return undefined;
  return { tpp: tpp.trim().toUpperCase(), username: normalizeUsername(username) };
}
