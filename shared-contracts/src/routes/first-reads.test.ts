import { firstReadsOf } from './first-reads';

const ID = 'abb5cd81-93c4-4f73-83c3-3754305c03c4';
const remotes = [
  { redirects: { '/': '/sites' } },
  {
    reads: {
      '/sites': ['/api/sites?sort=name', '/api/totals'],
      '/sites/{id}': ['/api/sites/{id}'],
    },
  },
];

it.each([
  ['/', ['/api/sites?sort=name', '/api/totals']],
  ['/Sites/?q=a%26b&sort=-name', ['/api/sites?sort=-name&q=a%26b', '/api/totals']],
  [`/sites/${ID}#top`, [`/api/sites/${ID}`]],
  ['/sites/..%2Fother', []],
  ['/other?q=1', []],
])('finds the reads of %s', (address, reads) => {
  const found = firstReadsOf(remotes, new URL(address, 'https://portal.example'));
  expect(found.map(({ pathname, search }) => pathname + search)).toEqual(reads);
});
