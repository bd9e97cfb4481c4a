import type { Page } from 'playwright';
import { goToMenu, openAs } from '../../support/actions';
import { withBrowser } from '../browser';
import { percentile } from '../figure';
import type { Figure } from '../figure';

const ROUNDS = 7;
/** Long enough for the page to read its data again, which is when it could shift. */
const SETTLE_MS = 600;

const ROWS = 'tbody tr[data-row-key]';
const SCREENS = [
  { remote: 'remote-customers', menu: ['Customers'], content: ROWS },
  { remote: 'remote-alerts', menu: ['Device Health Alerts'], content: ROWS },
  { remote: 'remote-licenses', menu: ['License Orders', 'License Pool'], content: ROWS },
  {
    remote: 'remote-revenue',
    menu: ['Customer Subscription', 'Subscription Plans'],
    content: ROWS,
  },
  { remote: 'remote-auth', menu: ['Org Settings', 'Users'], content: ROWS },
  { remote: 'remote-discover', menu: ['Discover'], content: 'li a' },
];

interface Visit {
  time: number;
  shift: number;
}

/** From the click on the link to the frame with the content. Shifts count even right after input. */
const watchFor = (selector: string): string => `void (window.visit = new Promise((resolve) => {
  let start;
  let shift = 0;
  const onClick = (event) => {
    if (!event.target.closest('a')) return;
    removeEventListener('click', onClick, true);
    start = performance.now();
    look();
  };
  const look = () => {
    if (!document.querySelector('${selector}')) return requestAnimationFrame(look);
    setTimeout(() => {
      const time = performance.now() - start;
      setTimeout(() => (shifts.disconnect(), resolve({ time, shift })), ${SETTLE_MS});
    });
  };
  const shifts = new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (entry.startTime > start) shift += entry.value;
  });
  shifts.observe({ type: 'layout-shift' });
  addEventListener('click', onClick, true);
}))`;

async function visit(page: Page, { remote, menu, content }: (typeof SCREENS)[0]): Promise<Visit> {
  await page.evaluate(watchFor(`[data-remote="${remote}"] ${content}`));
  await goToMenu(page, ...menu);
  return page.evaluate<Visit>('window.visit');
}

export default function returnToRemote(): Promise<Figure[]> {
  return withBrowser(async (newPage) => {
    const page = await newPage();
    await openAs(page, '/discover');
    await page.locator('[data-remote]').waitFor();
    for (const screen of SCREENS) await visit(page, screen);

    const visits = SCREENS.map((screen) => ({ screen, all: [] as Visit[] }));
    for (let round = 0; round < ROUNDS; round++)
      for (const { screen, all } of visits) all.push(await visit(page, screen));

    return [
      ...visits.map(({ screen, all }) => ({
        name: `Return to ${screen.remote}, median`,
        value: percentile(
          all.map(({ time }) => time),
          50,
        ),
        unit: 'ms',
        target: 100,
      })),
      {
        name: 'The largest layout shift of any return',
        value: Math.max(...visits.flatMap(({ all }) => all.map(({ shift }) => shift))),
        unit: '',
        target: 0,
      },
    ];
  });
}
