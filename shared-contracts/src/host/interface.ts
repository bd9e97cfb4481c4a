import type { Gate } from '../access';
import type { ApiClient } from '../api';
import type { Language } from '../i18n';
import type { Organization, Profile } from '../profile';
import type { ErrorTag } from '../rules';
import type { Grant } from '../session';
import type { EventBus } from './events';

/** The version of {@link Host}. Adding a member raises the minor; the major never has to change. */
export const HOST_INTERFACE_VERSION = '1.0.0';

/** A value that changes, in the shape that `useSyncExternalStore` takes. */
export interface Store<Value> {
  get: () => Value;
  subscribe: (onChange: () => void) => () => void;
}

export interface PortalLocation {
  pathname: string;
  search: string;
  hash: string;
  state: unknown;
  key: string;
}

export interface Account {
  profile: Profile;
  organization: Organization;
  /** Set while this tab is in a temporary session. */
  enteredCustomerId?: string;
}

export const THEME_CHOICES = ['system', 'light', 'dark'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

export interface Preferences {
  language: Language;
  themeChoice: ThemeChoice;
  /** The choice, with `system` resolved. */
  theme: 'light' | 'dark';
  timeZone: string;
}

export interface TemporarySession {
  token: string;
  /** Single-use: it returns this tab to the dealer's own session. */
  secret: string;
  customerId: string;
}

export interface HostSession {
  /** Null while nobody is signed in. */
  account: Store<Account | null>;
  /** Starts the session that the gateway has just granted, and resolves once the account is known. */
  start: (grant: Grant) => Promise<void>;
  /** Reads the profile and the organization again. */
  refresh: () => Promise<void>;
  signOut: () => Promise<void>;
  /** The customer whom this tab has entered with full admin access, if any. */
  enteredCustomerId: Store<string | null>;
  enterCustomer: (session: TemporarySession) => void;
  leaveCustomer: () => Promise<void>;
}

/**
 * Why a remote must not go away just now. Both delay a hot swap. `dialog` is for whatever else
 * is under way, such as a selection of rows. `unsaved` also asks before the user leaves the page.
 */
export type HoldReason = 'unsaved' | 'dialog';

/** Everything that a remote gets from the host. */
export interface Host {
  location: Store<PortalLocation>;
  navigate: (to: string | number, options?: { replace?: boolean; state?: unknown }) => void;
  session: HostSession;
  can: (gate: Gate) => boolean;
  preferences: Store<Preferences>;
  chooseLanguage: (language: Language) => void;
  chooseTheme: (theme: ThemeChoice) => void;
  api: ApiClient;
  bus: EventBus;
  /** Returns the function that releases the hold. */
  hold: (reason: HoldReason) => () => void;
  report: (error: unknown, tag: ErrorTag) => void;
  /** The browser tab's root host. Subscriptions made on it outlive the remote, unlike those on `bus`. */
  tab?: Host;
}

export interface RemoteProps {
  host: Host;
  /** True while it waits, off the page and with its state kept, for its user to sign in again. */
  isPaused: Store<boolean>;
  /** The remote's name and version, which keep its wording apart from any other version's. */
  namespace: string;
  /** The remote can't go on; the host takes over its area. */
  onFailure: (error: unknown) => void;
}

type Lifecycle = (props: RemoteProps) => Promise<unknown>;

/** The default export of a remote's `src/index.tsx`: a single-spa parcel. */
export interface RemoteLifecycles {
  bootstrap: Lifecycle;
  mount: Lifecycle;
  unmount: Lifecycle;
  /** Fetches the code of the page at this path, ahead of a visit. */
  preload?: (pathname: string) => Promise<void>;
}
