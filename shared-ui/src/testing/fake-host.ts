import { FLAGS, passesGate } from '@portal/shared-contracts/access';
import { unwrapEnvelope } from '@portal/shared-contracts/api';

function store(initial) {
  let value = initial;
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function demoAccount({ role = 'dealer_admin', flags = {} } = {}) {
  return {
    profile: {
      id: 'user-1',
      username: 'admin',
      email: 'admin@dealer.example',
      role,
      first_name: 'Demo',
      last_name: 'User',
      lang: null,
      timezone: 'America/Los_Angeles',
      temperature_unit: 'fahrenheit',
      contact: { first_name: '', last_name: '' },
      support_session: null,
    },
    organization: {
      id: 'dealer-1',
      name: 'Demo Dealer',
      tpp_number: 'TP1234567',
      logo_url: null,
      demo: true,
      feature_flags: { ...Object.fromEntries(FLAGS.map((flag) => [flag, true])), ...flags },
    },
  };
}

export const pageOf = (results, total = results.length) => ({
  results,
  total,
  total_capped: false,
  has_next: total > results.length,
});

/** Rejects as the real client does when the gateway refuses. */
export const refusalOf = async (status, em, extra = {}) =>
  unwrapEnvelope(status, { err: { ec: status, em, dm: em }, extra });

/** A host with an in-memory history, whose gateway is `api`: one function for each operation. */
export function fakeHost({
  path = '/',
  api = {},
  account = demoAccount(),
  language = 'en-US',
} = {}) {
  const toLocation = (to, state = null) => {
    const { pathname, search, hash } = new URL(to, 'http://portal.example');
    return { pathname, search, hash, state, key: to };
  };
  const history = [toLocation(path)];
  const location = store(history[0]);
  const preferences = store({
    language,
    theme: 'light',
    themeChoice: 'system',
    timeZone: 'America/Los_Angeles',
  });
  const accountStore = store(account);
  const reactions = new Set();
  const holds = [];
  const toasts = [];

  return {
    history,
    holds,
    toasts,
    location,
    preferences,
    navigate(to, { replace, state } = {}) {
      if (typeof to === 'number') history.splice(to);
      else history.splice(replace ? -1 : history.length, 1, toLocation(to, state));
      location.set(history.at(-1));
    },
    session: {
      account: accountStore,
      enteredCustomerId: store(null),
      start: jest.fn(async () => accountStore.set(demoAccount())),
      refresh: jest.fn(async () => undefined),
      signOut: jest.fn(async () => accountStore.set(null)),
      enterCustomer: jest.fn(),
      leaveCustomer: jest.fn(async () => undefined),
    },
    can(gate) {
      const current = accountStore.get();
      return (
        !!current &&
        passesGate(gate, { role: current.profile.role, flags: current.organization.feature_flags })
      );
    },
    chooseLanguage: (next) => preferences.set({ ...preferences.get(), language: next }),
    chooseTheme: jest.fn(),
    api: {
      call: jest.fn(async (id, input, options) => {
        if (!api[id]) throw new Error(`The test has no answer to ${id}`);
        return api[id](input, options);
      }),
      url: jest.fn((id) => `#${id}`),
    },
    bus: {
      publish(type, payload) {
        if (type === 'toast') toasts.push(payload);
        reactions.forEach((reaction) => reaction.type === type && reaction.react(payload));
      },
      subscribe(type, react) {
        const reaction = { type, react };
        reactions.add(reaction);
        return () => reactions.delete(reaction);
      },
    },
    hold(reason) {
      holds.push(reason);
      return () => holds.splice(holds.indexOf(reason), 1);
    },
    report: jest.fn(),
  };
}
