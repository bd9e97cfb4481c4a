import { beginPriority, endPriority, yieldToPeople } from './priority';

const call = {};
afterEach(() => endPriority(call));

it('holds long work until the call is answered, and not at all without one', async () => {
  expect(yieldToPeople()).toBeUndefined();
  beginPriority(call);
  const order = [];
  const step = yieldToPeople().then(() => order.push('step'));
  await Promise.resolve();
  order.push('answer');
  endPriority(call);
  await step;
  expect(order).toEqual(['answer', 'step']);
});

it('lets long work go on when the calls never end', async () => {
  beginPriority(call);
  let pauses = 0;
  for (let pause = yieldToPeople(); pause && pauses < 20; pause = yieldToPeople(), pauses++)
    await pause;
  expect(pauses).toBeGreaterThan(0);
  expect(pauses).toBeLessThan(20);
});
