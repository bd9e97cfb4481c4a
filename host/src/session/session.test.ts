import { passesGate } from '@portal/shared-contracts/access';
import { waitFor } from '@testing-library/react';
import axios, { AxiosError } from 'axios';
import { createApiClient } from '../http/api-client';
import { Session, viewerOf } from './session';

const CUSTOMERS = 'GET /cf/v1/dealer-management/customers';
const RETURN_PATH = '/auth/temporary_login_return';

const ok = (ret) => ({ status: 200, data: { err: { ec: 0 }, ret } });
const refused = (status) => ({ status, data: { err: { ec: status, em: 'Refused' } } });

/** A signed-in session and its client, on a gateway that `answer` stands for. */
async function signedIn(answer, { isOnLoginPage = false } = {}) {
  const requests = [];
  axios.defaults.adapter = async (config) => {
    if (config.url.endsWith('/dealers/me')) return ok({ id: 'user-1' });
    if (config.url.endsWith('/organizations')) return ok({ results: [{}] });
    requests.push(config);
    return answer(config);
  };
  const onFailure = jest.fn();
  const session = new Session(() => api);
  const api = createApiClient({
    language: () => 'zh-CN',
    isOnLoginPage: () => isOnLoginPage,
    session,
    onFailure,
  });
  const claims = Buffer.from(
    JSON.stringify({ sub: 'user-1', username: 'dealer;TP1234567;王', role: 'dealer_admin' }),
  ).toString('base64url');
  await session.forRemotes.start({ token: `header.${claims}.signature`, expire: 4_000_000_000 });

  const changes = [];
  session.state.subscribe(() => changes.push(session.state.get().status));
  const fiveCalls = () =>
    Promise.allSettled(Array.from({ length: 5 }, () => api.call(CUSTOMERS, {})));
  return { api, session, requests, changes, onFailure, fiveCalls };
}

const enterCustomer = (session) =>
  session.forRemotes.enterCustomer({ token: 'temporary', secret: 'secret', customerId: 'c1' });

afterEach(() => sessionStorage.clear());

it('stores four fields of the session, and never the token', async () => {
  await signedIn(ok);
  expect(JSON.parse(localStorage.getItem('portal.session'))).toEqual({
    id: 'user-1',
    username: '王',
    role: 'dealer_admin',
    expire: 4_000_000_000,
  });
});

it('sends credentials, the language and bracketed arrays, with a 30 s timeout', async () => {
  const { api, requests } = await signedIn(() => ok('rows'));
  expect(
    await api.call('GET /cf/v1/dealer-management/alerts', { query: { range: ['a', 'b'] } }),
  ).toBe('rows');
  expect(requests[0]).toMatchObject({
    timeout: 30_000,
    withCredentials: true,
    headers: { 'Accept-Language': 'zh-CN' },
  });
  expect(decodeURIComponent(axios.getUri(requests[0]))).toBe(
    '/cf/v1/dealer-management/alerts?range[]=a&range[]=b',
  );
});

it('reports a failure, and names one without a response', async () => {
  const { api, onFailure } = await signedIn(() =>
    Promise.reject(new AxiosError('timeout', 'ECONNABORTED')),
  );
  await expect(api.call(CUSTOMERS, {})).rejects.toMatchObject({
    message: 'request failed with no response',
    timedOut: true,
  });
  expect(onFailure).toHaveBeenCalledTimes(1);
});

it.each([401, 405])(
  'signs out once for five calls that get %i together, and rejects each with no error',
  async (status) => {
    const { fiveCalls, changes } = await signedIn(() => refused(status));
    expect(await fiveCalls()).toEqual(Array(5).fill({ status: 'rejected', reason: undefined }));
    expect(changes).toEqual(['anonymous']);
    expect(localStorage).toHaveLength(0);
  },
);

it('leaves a 401 on the sign-in page to the form', async () => {
  const { api, changes } = await signedIn(() => refused(401), { isOnLoginPage: true });
  await expect(api.call('POST /auth/', { body: {} })).rejects.toMatchObject({ status: 401 });
  expect(changes).toEqual([]);
});

it('keeps an admin from dealer-wide screens while inside a customer', async () => {
  const { session } = await signedIn(() => ok({}));
  const viewer = () => ({ ...viewerOf(session.forRemotes.account.get()), role: 'dealer_admin' });
  enterCustomer(session);
  expect(passesGate('admin', viewer())).toBe(false);
  await session.returnFromTemporary();
  expect(passesGate('admin', viewer())).toBe(true);
});

describe('when a temporary session ends', () => {
  it('five calls share one exchange, and each retries once', async () => {
    const { session, fiveCalls, requests, changes } = await signedIn(({ url, headers }) =>
      url !== RETURN_PATH && headers.Authorization ? refused(401) : ok('rows'),
    );
    enterCustomer(session);

    expect(await fiveCalls()).toEqual(Array(5).fill({ status: 'fulfilled', value: 'rows' }));
    expect(requests.filter(({ url }) => url === RETURN_PATH)).toMatchObject([
      { params: { token: 'secret' } },
    ]);
    expect(requests).toHaveLength(11);
    // Entering and leaving change what the gates allow, and the page stays mounted.
    expect([changes, sessionStorage.length]).toEqual([['ready', 'ready'], 0]);
  });

  it('a refused secret signs out', async () => {
    const { session, fiveCalls, requests, changes } = await signedIn(() => refused(401));
    enterCustomer(session);
    await fiveCalls();
    expect(changes.filter((status) => status !== 'ready')).toEqual(['anonymous']);
    expect([sessionStorage.length, requests.length]).toEqual([0, 6]);
  });
});

it("offers Retry, and keeps the session, when the account can't be read", async () => {
  const { session } = await signedIn(ok);
  const api = { call: () => Promise.reject(new Error('down')) };
  const reloaded = new Session(() => api);
  reloaded.restore();
  await waitFor(() => expect(reloaded.state.get().status).toBe('failed'));
  expect([session.state.get().status, localStorage.length]).toEqual(['ready', 1]);
});
