import { setTimeout as sleep } from 'node:timers/promises';
import { noteBacklog, yieldToBacklog } from './backlog';

it("holds what can wait until every dealer's urgent work is done", async () => {
  noteBacklog('a', true);
  noteBacklog('b', true);
  const order = [];
  const waiting = yieldToBacklog().then(() => order.push('went on'));
  for (const dealerId of ['a', 'b']) {
    await sleep(60);
    order.push(dealerId);
    noteBacklog(dealerId, false);
  }
  await waiting;
  expect(order).toEqual(['a', 'b', 'went on']);
});

it('goes on in the end, although the backlog never does', async () => {
  const batches = setInterval(() => noteBacklog('a', true), 20);
  noteBacklog('a', true);
  await expect(yieldToBacklog()).resolves.toBeUndefined();
  clearInterval(batches);
  noteBacklog('a', false);
});
