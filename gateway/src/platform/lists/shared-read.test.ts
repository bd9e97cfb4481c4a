import { sharedRead } from './shared-read';

const actor = { dealerId: 'a', customerIds: null, role: 'dealer_admin', flags: {} };
const caller = (changes = {}, more = {}) => ({
  actor: { ...actor, ...changes },
  language: 'en-US',
  ...more,
});

it('gives all who ask during a reading the next one, and keeps nothing', async () => {
  const share = sharedRead();
  let readings = 0;
  const ask = (userId) => share(caller({ userId }), async () => ++readings);

  expect(await Promise.all(['a', 'b', 'c', 'd'].map(ask))).toEqual([1, 2, 2, 2]);
  expect(await ask('a')).toBe(3);
});

it.each([
  caller({ dealerId: 'b' }),
  caller({ customerIds: [] }),
  caller({ role: 'dealer_technician' }),
  caller({ flags: { device_health: true } }),
  caller({}, { language: 'zh-CN' }),
  caller({}, { query: { customerId: 'c' } }),
])('never shares with a caller who could see anything else: %j', async (other) => {
  const share = sharedRead();
  const asked = [caller(), caller(), other].map((who) => share(who, async () => who));
  expect((await Promise.all(asked))[2]).toBe(other);
});

it('reads again after a failure', async () => {
  const share = sharedRead();
  const failing = share(caller(), () => Promise.reject(new Error('lost')));
  const next = share(caller(), async () => 'figures');
  await expect(failing).rejects.toThrow('lost');
  expect(await next).toBe('figures');
});
