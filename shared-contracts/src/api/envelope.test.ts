import { isApiError, noResponseError, unwrapEnvelope } from '.';

const failureOf = (status, body) => {
  try {
    return unwrapEnvelope(status, body);
  } catch (error) {
    return error;
  }
};

it('returns ret when ec is 0', () => {
  expect(unwrapEnvelope(200, { err: { ec: 0 }, ret: { id: 1 } })).toEqual({ id: 1 });
});

it('rejects any other ec with that code, whatever the HTTP status', () => {
  const extra = { request_id: 'r' };
  expect(failureOf(403, { err: { ec: 408, em: 'Not active', dm: 'x' }, extra })).toMatchObject({
    status: 408,
    message: 'Not active',
    extra,
  });
  expect(failureOf(200, { err: { ec: 7, em: '', dm: 'Detail' } })).toMatchObject({
    status: 7,
    message: 'Detail',
  });
});

it.each(['<html>', null, {}, { err: null }])('rejects %j, which has no err object', (body) => {
  expect(failureOf(502, body)).toMatchObject({
    status: 502,
    message: 'request failed with no content',
  });
});

it('names a failure without a response', () => {
  expect(noResponseError(false).message).toBe('request failed with no response');
  expect(isApiError(noResponseError(true))).toBe(true);
  expect(isApiError(new Error('other'))).toBe(false);
});
