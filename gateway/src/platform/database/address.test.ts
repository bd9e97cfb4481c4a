import { addressForLibpq, addressForNode } from './address';

const BASE = 'postgres://portal:p%40ss@db.example/portal';
const COMPATIBLE = '&uselibpqcompat=true';

it.each([
  ['', '', ''],
  ['?options=-c%20jit%3Doff', '?options=-c%20jit%3Doff', '?options=-c%20jit%3Doff'],
  ['?sslmode=require', '?sslmode=require', `?sslmode=require${COMPATIBLE}`],
  ['?sslmode=no-verify&sslrootcert=a', '?sslmode=require', `?sslmode=require${COMPATIBLE}`],
  ['?uselibpqcompat=true&sslmode=require', '?sslmode=require', `?sslmode=require${COMPATIBLE}`],
  ['?sslmode=verify-ca', '?sslmode=verify-ca', `?sslmode=verify-full${COMPATIBLE}`],
  ['?sslrootcert=system', '?sslrootcert=system', `?sslmode=verify-full${COMPATIBLE}`],
])('reads "%s" for libpq and for node-postgres', (given, forLibpq, forNode) => {
  expect(addressForLibpq(BASE + given)).toBe(BASE + forLibpq);
  expect(addressForNode(BASE + given)).toBe(BASE + forNode);
});
