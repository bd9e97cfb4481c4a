import type { Page } from 'playwright';
import { signIn, submitLogin } from '../../support/actions';
import { WEIGHT_LIMITS } from '../../support/weight';
import { withBrowser } from '../browser';
import { percentile } from '../figure';
import type { Figure } from '../figure';
import { bytesOf, lastKeyAt, longestSequence, watchFor, whenShown } from '../page-loads';
import { throttle, timeBareTransfer } from '../slow-network';

const RUNS = 5;
const TYPING_MS = 4000;
/** What a sign-in form that waits for its scripts has to download. */
const SCRIPTED_FORM_BYTES = 257_000;

const FORM = '#password';
const SCRIPTED_FORM = '[data-remote] #password';
/** Of a list, or a tile of Discover's. */
const ROW = '[data-remote] :is(tr[data-row-key], section[aria-busy] ul[aria-label] > li)';

type NewPage = () => Promise<Page>;

async function signInAt(newPage: NewPage, path: string): Promise<Figure[]> {
  const page = await newPage();
  await watchFor(page, FORM, SCRIPTED_FORM, ROW);
  await throttle(page);
  await page.goto(path, { waitUntil: 'commit' });
  const form = await whenShown(page, FORM);
  await page.waitForTimeout(TYPING_MS);
  await submitLogin(page);
  const afterEnter = (await whenShown(page, ROW)).readyAt - (await lastKeyAt(page));
  const scripted = await whenShown(page, SCRIPTED_FORM);
  await page.close();
  const bare = await timeBareTransfer(await newPage(), SCRIPTED_FORM_BYTES);

  return [
    { name: 'the form is usable', value: form.readyAt, unit: 'ms' },
    { name: 'bare transfer of 257 kB', value: bare, unit: 'ms' },
    { name: 'the first against the second', value: form.readyAt / bare, unit: '×', target: 0.5 },
    { name: 'the scripts take over', value: scripted.readyAt, unit: 'ms' },
    {
      name: 'requests in sequence until then',
      value: longestSequence(scripted),
      unit: '',
      target: 3,
    },
    { name: 'from Enter to the next screen', value: afterEnter, unit: 'ms', target: 600 },
  ].map((figure) => ({ ...figure, name: `${path}, signed out: ${figure.name}` }));
}

async function openList(newPage: NewPage, path: string): Promise<Figure[]> {
  const page = await newPage();
  await signIn(page);
  await watchFor(page, ROW);
  await throttle(page);
  await page.goto(path, { waitUntil: 'commit' });
  const cold = await whenShown(page, ROW);
  await page.waitForLoadState('networkidle');
  await page.goto('/healthz');
  await page.goto(path, { waitUntil: 'commit' });
  const again = await whenShown(page, ROW);
  await page.close();
  const bytes = bytesOf(cold);
  const bare = await timeBareTransfer(await newPage(), bytes);

  return [
    { name: 'rows show', value: cold.readyAt, unit: 'ms' },
    { name: 'bare transfer of its JS + CSS', value: bare, unit: 'ms' },
    { name: 'the first against the second', value: cold.readyAt / bare, unit: '×', target: 1.3 },
    { name: 'JS + CSS', value: bytes / 1000, unit: 'kB', target: WEIGHT_LIMITS.list },
    { name: 'requests in sequence', value: longestSequence(cold), unit: '' },
    { name: 'rows show on a second visit', value: again.readyAt, unit: 'ms', target: 500 },
  ].map((figure) => ({ ...figure, name: `${path}, signed in: ${figure.name}` }));
}

async function medianOf(measure: () => Promise<Figure[]>): Promise<Figure[]> {
  const runs: Figure[][] = [];
  while (runs.length < RUNS) runs.push(await measure());
  return (runs[0] ?? []).map((figure, index) => ({
    ...figure,
    value: percentile(
      runs.map((run) => run[index]?.value ?? NaN),
      50,
    ),
  }));
}

export default function firstLoad(): Promise<Figure[]> {
  return withBrowser(async (newPage) => [
    ...(await medianOf(() => signInAt(newPage, '/login'))),
    ...(await medianOf(() => signInAt(newPage, '/customers'))),
    ...(await medianOf(() => openList(newPage, '/customers'))),
  ]);
}
