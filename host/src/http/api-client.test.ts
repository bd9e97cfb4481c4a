import axios, { AxiosError } from 'axios';
import { createApiClient } from './api-client';

const ADD_NOTE = 'POST /cf/v1/dealer-management/alerts/notes';

function connect() {
  const keys = [];
  const network = { isDown: false };
  axios.defaults.adapter = async ({ headers }) => {
    keys.push(headers['Idempotency-Key']);
    if (network.isDown) throw new AxiosError('Network Error');
    return { status: 200, data: { err: { ec: 0 }, ret: {} } };
  };
  const api = createApiClient({
    language: () => 'en-US',
    isOnLoginPage: () => false,
    session: { temporaryToken: () => undefined },
    onFailure: jest.fn(),
  });
  const add = (note, options) => api.call(ADD_NOTE, { body: { note } }, options);
  async function lose(note) {
    network.isDown = true;
    await expect(add(note)).rejects.toMatchObject({ status: 0 });
    network.isDown = false;
  }
  return { api, keys, add, lose };
}

it('repeats the key after a lost reply, even past a new sign-in, but not after a success', async () => {
  const { api, keys, add, lose } = connect();
  await lose('Called');
  await api.call('POST /api/v1/web/error_reports', {});
  await api.call('POST /auth/', {});
  await api.call('GET /cf/v1/dealer-management/alerts', {});
  await add('Called');
  await add('Called');

  const [lost, retry, again] = keys.filter(Boolean);
  expect(keys.filter(Boolean)).toHaveLength(3);
  expect(retry).toBe(lost);
  expect(again).not.toBe(lost);
});

it('takes a new key once another write may have undone the lost one', async () => {
  const { keys, add, lose } = connect();
  await lose('Called');
  await add('Not called after all');
  await add('Called');
  expect(new Set(keys).size).toBe(3);
});

it("leaves a caller's own key alone", async () => {
  const { keys, add } = connect();
  await add('Called', { headers: { 'Idempotency-Key': 'mine' } });
  expect(keys).toEqual(['mine']);
});
