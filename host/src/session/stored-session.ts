import type { Role } from '@portal/shared-contracts/access';
import type { TemporarySession } from '@portal/shared-contracts/host';
import type { Language } from '@portal/shared-contracts/i18n';
import { parseLoginName } from '@portal/shared-contracts/session';
import type { Grant, TokenClaims } from '@portal/shared-contracts/session';

/** All that is kept of a session. The token itself stays in its httpOnly cookie. */
export interface SessionInfo {
  id: string;
  username: string;
  role: Role;
  /** Epoch seconds. */
  expire: number;
}

export const SESSION_KEY = 'portal.session';

/** A record in web storage, which may be corrupt, full or forbidden: all of that reads as none. */
function stored<Value extends object>(
  storage: () => Storage,
  key: string,
  types: Record<keyof Value, 'string' | 'number'>,
) {
  return {
    read(): Value | undefined {
      try {
        const value = JSON.parse(storage().getItem(key) ?? '') as Record<string, unknown>;
        return Object.entries(types).every(([field, type]) => typeof value[field] === type)
          ? (value as Value)
          : undefined;
      } catch {
        return undefined;
      }
    },
    write(value: Value | undefined): void {
      try {
        if (value) storage().setItem(key, JSON.stringify(value));
        else storage().removeItem(key);
      } catch {
        // The session then lasts as long as the page.
      }
    },
  };
}

export const storedSession = stored<SessionInfo>(() => localStorage, SESSION_KEY, {
  id: 'string',
  username: 'string',
  role: 'string',
  expire: 'number',
});

/** In sessionStorage, which belongs to this tab alone. */
export const storedTemporary = stored<TemporarySession>(
  () => sessionStorage,
  'portal.temporary-session',
  { token: 'string', secret: 'string', customerId: 'string' },
);

/** Picked before signing in, and so meant for the profile of whoever signs in next in this tab. */
export const storedLanguagePick = stored<{ language: Language }>(
  () => sessionStorage,
  'portal.language-pick',
  { language: 'string' },
);

export function sessionInfoOf({ token, expire }: Grant): SessionInfo {
  const base64 = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const { sub, username, role } = JSON.parse(new TextDecoder().decode(bytes)) as TokenClaims;
  return { id: sub, username: parseLoginName(username)?.username ?? username, role, expire };
}
