import { shellLinks } from '@portal/shared-contracts/routes';

/** What this tab's sign-in page had when the user left it. Never the password. */
interface LoginDraft {
  redirect?: string;
  /** The sign-in page that the user left for their company's provider. */
  from?: string;
  tpp?: string;
  username?: string;
}

const KEY = 'portal.login-draft';

export function readLoginDraft(): LoginDraft {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as LoginDraft;
  } catch {
    return {};
  }
}

/** Null discards the draft. */
export function updateLoginDraft(changes: LoginDraft | null): void {
  try {
    if (changes) sessionStorage.setItem(KEY, JSON.stringify({ ...readLoginDraft(), ...changes }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Signing in works without storage.
  }
}

/** For a page that the sign-in page links to. It keeps the address that the user was going to. */
export function backToLogin(path = shellLinks.login()): string {
  const { redirect } = readLoginDraft();
  return redirect ? `${path}?${new URLSearchParams({ redirect }).toString()}` : path;
}
