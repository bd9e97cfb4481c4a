import fc from 'fast-check';
import { invitationPath, readInvitationLink } from './invitation-link';

const read = (path) => readInvitationLink(new URL(path, 'http://portal.example').searchParams);

it.each([
  ['+', 'ab~@x.example', 'YWJ+QHguZXhhbXBsZQ=='],
  ['/', 'ab?@x.example', 'YWI/QHguZXhhbXBsZQ=='],
])('reads a value with %s and =, escaped or not', (_, email, base64) => {
  expect(read(`/register?email=${base64}`).email).toBe(email);
  expect(read(`/register?email=${encodeURIComponent(base64)}`).email).toBe(email);
});

it('reads back any address, escaped or not', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (email) => {
      const link = { email, tpp: 'TP1234567', token: 'a-b_c' };
      expect(read(invitationPath(link))).toEqual(link);
      expect(read(decodeURIComponent(invitationPath(link)))).toEqual(link);
    }),
    { seed: 1 },
  );
});

it('reads a damaged value as empty, and a bare address as no invitation', () => {
  expect(read('/register?email=%25%25&tpp=//8=&jwt=t')).toEqual({ email: '', tpp: '', token: 't' });
  expect(read('/register')).toBeUndefined();
});
