import type { Viewer } from '@portal/shared-contracts/access';
import type { ApiClient } from '@portal/shared-contracts/api';
import type { Account, HostSession, TemporarySession } from '@portal/shared-contracts/host';
import type { Grant } from '@portal/shared-contracts/session';
import { isUnauthorized } from '../http/api-client';
import type { SessionHooks } from '../http/api-client';
import { dropEarlyReads } from '../http/early-reads';
import { State } from '../state';
import { SESSION_KEY, sessionInfoOf, storedSession, storedTemporary } from './stored-session';

export type SessionState =
  /** `signedOut` when the user asked for it, so that there is no page to come back to. */
  | { status: 'anonymous'; signedOut?: boolean }
  | { status: 'loading' }
  | { status: 'failed'; error: unknown }
  | { status: 'ready'; account: Account };

export const accountOf = (state: SessionState): Account | null =>
  state.status === 'ready' ? state.account : null;

export const viewerOf = ({ profile, organization, enteredCustomerId }: Account): Viewer => ({
  enteredCustomerId,
  role: profile.role,
  flags: organization.feature_flags,
});

export class Session implements SessionHooks {
  readonly state = new State<SessionState>({ status: 'anonymous' });
  /** While the user is being asked for proof: takes whether they gave it. */
  readonly proofRequest = new State<((isProved: boolean) => void) | undefined>(undefined);
  private readonly temporary = new State(storedTemporary.read());
  private exchange: Promise<boolean> | undefined;
  /** Grows when a session starts or ends, so that a late reply can't revive an old one. */
  private generation = 0;

  readonly forRemotes: HostSession = {
    account: this.state.select(accountOf),
    start: (grant) => this.start(grant),
    refresh: () => this.loadAccount(),
    signOut: () => this.signOut(),
    enteredCustomerId: this.temporary.select((temporary) => temporary?.customerId ?? null),
    enterCustomer: (temporary) => this.setTemporary(temporary),
    leaveCustomer: async () => {
      await this.returnFromTemporary();
    },
  };

  constructor(
    private readonly api: () => ApiClient,
    /** Called after a sign-in, while its account is being read. */
    private readonly onGranted?: () => void,
  ) {
    // Another tab has signed in or out.
    window.addEventListener('storage', ({ key }) => {
      if (key !== null && key !== SESSION_KEY) return;
      if (storedSession.read()?.id === accountOf(this.state.get())?.profile.id) return;
      this.setTemporary(undefined);
      this.restore();
    });
  }

  /** Resumes the stored session, unless it has expired. */
  restore(): void {
    const info = storedSession.read();
    if (!info || info.expire * 1000 <= Date.now()) return this.expire();

    const generation = ++this.generation;
    this.state.set({ status: 'loading' });
    this.loadAccount().catch((error: unknown) => {
      if (generation !== this.generation) return;
      if (isUnauthorized(error)) this.expire();
      else this.state.set({ status: 'failed', error });
    });
  }

  /** Reads the account again. If the session has ended, the client's handling of a 401 ends it here. */
  recheck(): void {
    const { status } = this.state.get();
    if (status === 'ready' || status === 'failed') this.loadAccount().catch(() => undefined);
  }

  temporaryToken(): string | undefined {
    return this.temporary.get()?.token;
  }

  returnFromTemporary(): Promise<boolean> {
    const temporary = this.temporary.get();
    // A slower call can get its 401 after the exchange is over.
    if (!temporary) return Promise.resolve(this.state.get().status !== 'anonymous');
    this.exchange ??= this.exchangeSecret(temporary.secret).finally(() => {
      this.exchange = undefined;
    });
    return this.exchange;
  }

  askForProof(): Promise<boolean> {
    this.proofRequest.get()?.(false);
    return new Promise((resolve) => this.proofRequest.set(resolve));
  }

  expire(): void {
    this.end({ status: 'anonymous' });
  }

  /** True when the session ended without the user signing out. */
  hasExpired(): boolean {
    const state = this.state.get();
    return state.status === 'anonymous' && !state.signedOut;
  }

  private async exchangeSecret(token: string): Promise<boolean> {
    try {
      await this.api().call('GET /auth/temporary_login_return', { query: { token } });
      this.setTemporary(undefined);
      return true;
    } catch (error) {
      // When the gateway didn't answer, the secret is unspent and the next call tries again.
      if (error !== undefined) throw error;
      return false;
    }
  }

  private async start(grant: Grant): Promise<void> {
    this.generation++;
    this.setTemporary(undefined);
    storedSession.write(sessionInfoOf(grant));
    const loading = this.loadAccount();
    this.onGranted?.();
    await loading;
  }

  private async signOut(): Promise<void> {
    await this.api().call('POST /auth/logout', {});
    this.end({ status: 'anonymous', signedOut: true });
  }

  private async loadAccount(): Promise<void> {
    const { generation } = this;
    const [profile, organizations] = await Promise.all([
      this.api().call('GET /cf/v1/dealer-management/dealers/me', {}),
      this.api().call('GET /api/v1/organization/organizations', {}),
    ]);
    const [organization] = organizations.results;
    if (!organization) throw new Error('The user belongs to no organization');
    if (generation === this.generation) this.setAccount({ profile, organization });
  }

  private setAccount(account: Account): void {
    const enteredCustomerId = this.temporary.get()?.customerId;
    this.state.set({ status: 'ready', account: { ...account, enteredCustomerId } });
  }

  private end(state: SessionState): void {
    this.generation++;
    storedSession.write(undefined);
    this.setTemporary(undefined);
    if (this.state.get().status !== 'anonymous') this.state.set(state);
  }

  private setTemporary(temporary: TemporarySession | undefined): void {
    // Every change of who is calling passes through here.
    dropEarlyReads();
    storedTemporary.write(temporary);
    this.temporary.set(temporary);
    const account = accountOf(this.state.get());
    if (account && account.enteredCustomerId !== temporary?.customerId) this.setAccount(account);
  }
}
