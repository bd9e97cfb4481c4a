import type { Account, Host, Store, Topic } from '@portal/shared-contracts/host';
import { QueryClient } from '@tanstack/react-query';
import type { Query } from '@tanstack/react-query';
import { useHost } from '../core/host-context';

/** A burst of changes, as from a site going down, causes one more read and not hundreds. */
const CHANGE_BATCH_MS = 250;
const REST_MS = 1000;

const clients = new WeakMap<Host['api'], QueryClient>();

function whenChanged<Value>(
  store: Store<Value>,
  select: (value: Value) => unknown,
  react: () => void,
): void {
  let last = select(store.get());
  store.subscribe(() => {
    const next = select(store.get());
    if (next === last) return;
    last = next;
    react();
  });
}

function clearOnUserChange(client: QueryClient, account: Store<Account | null>): void {
  let owner = account.get()?.profile.id;
  account.subscribe(() => {
    const user = account.get()?.profile.id;
    if (user === undefined) {
      // A form that waits for its user to sign in again needs its page's reads, however long that takes.
      for (const query of client.getQueryCache().findAll({ type: 'active' }))
        query.setOptions({ ...query.options, gcTime: Infinity });
    } else if (user !== owner) {
      owner = user;
      client.clear();
    }
  });
}

/** A query is read again only when its last read has been answered, and at most once a second. */
function readAgainOnChange(client: QueryClient, bus: Host['bus']): void {
  const outdated = new Set<Query>();
  const resting = new Set<Query>();

  function readOutdated(): void {
    for (const query of outdated) {
      if (resting.has(query) || query.state.fetchStatus === 'fetching') continue;
      outdated.delete(query);
      resting.add(query);
      setTimeout(() => resting.delete(query), REST_MS);
      void client.invalidateQueries({ predicate: (each) => each === query });
    }
    if (outdated.size > 0) setTimeout(readOutdated, CHANGE_BATCH_MS);
  }

  bus.subscribe('changed', ({ topic }) => {
    for (const query of client.getQueryCache().getAll()) {
      if (!(query.meta?.live as Topic[] | undefined)?.includes(topic)) continue;
      if (outdated.size === 0) setTimeout(readOutdated, CHANGE_BATCH_MS);
      outdated.add(query);
    }
  });
}

function createClient({ bus, session, preferences }: Host): QueryClient {
  const client = new QueryClient({
    // A failure shows at once, with Retry, also when the browser thinks it is offline.
    defaultOptions: { queries: { retry: false, networkMode: 'always', refetchOnReconnect: true } },
  });
  client.mount();
  const readAllAgain = (): void => void client.invalidateQueries();

  readAgainOnChange(client, bus);
  bus.subscribe('reconnected', readAllAgain);
  whenChanged(preferences, ({ language }) => language, readAllAgain);
  whenChanged(session.enteredCustomerId, (id) => id, readAllAgain);
  clearOnUserChange(client, session.account);
  return client;
}

/** One cache for the whole tab, so that a remote has its rows at once on return and after a swap. */
export function useQueryClient(): QueryClient {
  const host = useHost();
  // The cache outlives this remote, so it must not use the remote's own subscriptions.
  const rootHost = host.tab ?? host;
  const client = clients.get(host.api) ?? createClient(rootHost);
  clients.set(host.api, client);
  return client;
}
