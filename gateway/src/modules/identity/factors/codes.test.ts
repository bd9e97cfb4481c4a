import { stepOfCode } from './codes';

/** RFC 6238, appendix B, for SHA-1: its secret in base32, and the last six of each eight digits. */
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
const VECTORS = [
  [59, '287082'],
  [1111111109, '081804'],
  [1111111111, '050471'],
  [1234567890, '005924'],
  [2000000000, '279037'],
  [20000000000, '353130'],
];

it.each(VECTORS)('at %d s, takes %s', (seconds, code) => {
  expect(stepOfCode(SECRET, code, new Date(seconds * 1000))).toBe(Math.floor(seconds / 30));
});

it('allows a clock to be one step off, and a code to be typed with a space or in full width', () => {
  const at = (offset) => new Date((1234567890 + offset) * 1000);
  const steps = [-60, -30, 30, 60].map((offset) => stepOfCode(SECRET, '００５ ９２４', at(offset)));
  expect(steps).toEqual([undefined, 41152263, 41152263, undefined]);
});
