import type { Page } from 'playwright';
import { signIn } from '../../support/actions';
import { withBrowser } from '../browser';
import { percentile } from '../figure';
import type { Figure } from '../figure';
import { throttle, timeBareTransfer } from '../slow-network';

const RUNS = 5;

interface Request {
  name: string;
  startTime: number;
  responseEnd: number;
  encodedBodySize: number;
}

interface Load {
  /** From the start of the navigation to the frame that shows the content. */
  readyAt: number;
  requests: Request[];
}

const SCREENS = [
  { path: '/login', content: '#password', isSignedIn: false },
  { path: '/customers', content: 'tbody tr[data-row-key]', isSignedIn: true },
];

/** Runs in the page, so that the time doesn't include Playwright's own polling. */
const watchFor = (content: string): string => `
  window.load = new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector('[data-remote] ${content}')) return requestAnimationFrame(look);
      const requests = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
      setTimeout(() => resolve({ readyAt: performance.now(), requests: requests.map((entry) => entry.toJSON()) }));
    };
    look();
  });`;

async function load(page: Page, { path, content, isSignedIn }: (typeof SCREENS)[0]): Promise<Load> {
  if (isSignedIn) await signIn(page);
  await page.addInitScript(watchFor(content));
  await throttle(page);
  await page.goto(path, { waitUntil: 'commit' });
  const result = await page.evaluate<Load>('window.load');
  await page.close();
  return result;
}

/** The longest run of requests in which each was made only after the one before had been answered. */
function longestSequence(requests: Request[]): number {
  const [page, ...others] = requests;
  const depths = new Map<Request, number>();
  for (const request of others.toSorted((a, b) => a.startTime - b.startTime)) {
    const before = [...depths].filter(([earlier]) => earlier.responseEnd <= request.startTime);
    depths.set(request, 1 + Math.max(0, ...before.map(([, depth]) => depth)));
  }
  return Number(page !== undefined) + Math.max(...depths.values());
}

const bytesOf = ({ requests }: Load): number =>
  requests
    .filter(({ name }) => /\.(js|css)$/.test(name))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);

export default function firstLoad(): Promise<Figure[]> {
  return withBrowser(async (newPage) => {
    const figures: Figure[] = [];
    for (const screen of SCREENS) {
      const runs = [];
      while (runs.length < RUNS) {
        const loaded = await load(await newPage(), screen);
        runs.push({ ...loaded, bare: await timeBareTransfer(await newPage(), bytesOf(loaded)) });
      }
      const [time = NaN, bare = NaN, sequence = NaN] = [
        runs.map(({ readyAt }) => readyAt),
        runs.map((run) => run.bare),
        runs.map(({ requests }) => longestSequence(requests)),
      ].map((values) => percentile(values, 50));

      const { path, isSignedIn } = screen;
      figures.push(
        { name: `${path}: throttled time`, value: time, unit: 'ms' },
        { name: `${path}: bare transfer and one round trip`, value: bare, unit: 'ms' },
        {
          name: `${path}: the first against the second`,
          value: time / bare,
          unit: '×',
          target: 1.6,
        },
        {
          name: `${path}: requests in sequence`,
          value: sequence,
          unit: '',
          target: isSignedIn ? undefined : 3,
        },
      );
    }
    return figures;
  });
}
