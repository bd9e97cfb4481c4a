import axios from 'axios';
import { catchUpAfterEarlyReads } from '../live/catch-up';
import { Session } from '../session/session';
import { createApiClient } from './api-client';
import { dropEarlyReads, startEarlyReads } from './early-reads';

const reply = (ret) => ({ err: { ec: 0 }, ret });

function start({ language = 'en-US', token, answer } = {}) {
  globalThis.fetch = answer ?? (async () => ({ status: 200, json: async () => reply('early') }));
  axios.defaults.adapter = async () => ({ status: 200, data: reply('fresh') });
  const publish = jest.fn();
  const api = createApiClient({
    language: () => language,
    isOnLoginPage: () => false,
    session: { temporaryToken: () => token },
    onFailure: jest.fn(),
    onEarlyRead: catchUpAfterEarlyReads({ publish }),
  });
  const url = new URL('/cf/v1/dealer-management/sites?limit=20&q=a%20b', location.href);
  startEarlyReads([url], 'en-US');
  const read = (q = 'a b') =>
    api.call('GET /cf/v1/dealer-management/sites', { query: { q, limit: 20 } });
  return { read, publish };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  dropEarlyReads();
  jest.useRealTimers();
});

it('answers the same call once, and no other', async () => {
  const { read, publish } = start();
  expect([await read('c'), await read(), await read()]).toEqual(['fresh', 'early', 'fresh']);
  jest.advanceTimersByTime(5000);
  expect(publish).not.toHaveBeenCalled();
});

it.each([
  ['in another language', { language: 'zh-CN' }, () => undefined],
  ['in a temporary session', { token: 'temporary' }, () => undefined],
  ['after ten seconds', {}, () => jest.advanceTimersByTime(10_000)],
  ['once the session has ended', {}, () => new Session(jest.fn()).expire()],
])('is not used %s', async (_, options, meanwhile) => {
  const { read } = start(options);
  meanwhile();
  expect(await read()).toBe('fresh');
});

it('has the screen read again after a reply that had to wait', async () => {
  const { read, publish } = start();
  jest.advanceTimersByTime(2000);
  expect(await read()).toBe('early');
  jest.advanceTimersByTime(1);
  expect(publish.mock.calls).toEqual([['reconnected', undefined]]);
});

it('fails as any other call does', async () => {
  const { read } = start({ answer: () => Promise.reject(new DOMException('', 'TimeoutError')) });
  await expect(read()).rejects.toMatchObject({ status: 0, timedOut: true });
  expect(await read()).toBe('fresh');
});
