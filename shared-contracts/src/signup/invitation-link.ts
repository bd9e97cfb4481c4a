export interface InvitationLink {
  /** Shown only. The token alone says whose invitation it is. */
  email: string;
  tpp: string;
  token: string;
}

const encode = (text: string): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)));

/** An unescaped `+` arrives as a space. What isn't base64 of UTF-8 reads as nothing. */
function decode(value: string | null): string {
  try {
    const base64 = (value ?? '').replace(/[ -]/g, '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return '';
  }
}

export function invitationPath({ email, tpp, token }: InvitationLink): string {
  const query = new URLSearchParams({ email: encode(email), tpp: encode(tpp), jwt: token });
  return `/register?${query.toString()}`;
}

/** Undefined for an address that is no invitation at all. */
export function readInvitationLink(query: URLSearchParams): InvitationLink | undefined {
  if (!['email', 'tpp', 'jwt'].some((name) => query.has(name))) return undefined;
  return {
    email: decode(query.get('email')),
    tpp: decode(query.get('tpp')),
    // It travels in a header, which can't hold every character.
    token: (query.get('jwt') ?? '').replace(/[^\w.-]/g, ''),
  };
}
