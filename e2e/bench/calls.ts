import { passesGate, FLAGS } from '@portal/shared-contracts/access';
import type { Gate, Viewer } from '@portal/shared-contracts/access';
import { splitOperationId } from '@portal/shared-contracts/api';
import { operations } from '@portal/shared-contracts/operations';
import { DAY_MS } from '@portal/shared-contracts/rules';
import type { Operation } from '@portal/shared-contracts/schema';
import { API } from '../support/devices';
import { benchId, BRIDGES, cameraSerial, CUSTOMERS, macOf } from './large-fleet';

/** A call's address changes from turn to turn where it can, so that it doesn't read one warm spot. */
export interface Call {
  name: string;
  path: (turn: number) => string;
}

type Value = (turn: number) => string;

const site = (turn: number): number => (turn * 131) % BRIDGES;
const serial: Value = (turn) => cameraSerial(site(turn), turn % 40);
const pastMonth: Value = (turn) =>
  new Date(Date.now() - (turn % 12) * 30 * DAY_MS).toISOString().slice(0, 7);
const anyOf =
  (...values: string[]): Value =>
  (turn) =>
    values[turn % values.length] ?? '';

/** What people search for. */
const TEXTS = {
  'a serial': serial,
  'a MAC': (turn) => macOf(serial(turn)).replace(/(..)(?=.)/g, '$1-'),
  'a customer': anyOf('amber bakery', 'mesa hotel', 'onyx motors', 'slate realty', 'kiln dairy'),
  // Each is in the names of 4,300 cameras.
  'a common name': anyOf('loading dock', 'stairwell', 'parking', 'reception'),
  'a person': anyOf('novak', 'gita', 'hugo quinn'),
  'a customer and a camera': anyOf('amber parking', 'hotel lobby 2', 'onyx motors gate'),
  // In no name, and at the start of thousands.
  'two characters': anyOf('仓库', '大堂', 'lo', 'st'),
  'no match': anyOf('xylophone', 'zeppelin'),
} satisfies Record<string, Value>;
type Text = keyof typeof TEXTS;

const DEVICE_TEXTS: Text[] = ['a serial', 'a common name'];
/** Every list is also searched for a text that nothing matches. */
const SEARCHES: Record<string, Text[]> = {
  customers: ['a customer', 'a serial', 'a MAC'],
  sites: ['a customer'],
  contacts: ['a person'],
  devices: [...DEVICE_TEXTS, 'a MAC', 'a customer and a camera'],
  servers: ['a customer'],
  alerts: [...DEVICE_TEXTS, 'a customer'],
  camera_licenses: [...DEVICE_TEXTS, 'a customer'],
  trials: ['a customer'],
  activity: ['a common name', 'a person'],
  orders: ['a person'],
  subscriptions: ['a customer'],
  payments: ['a customer'],
  margins: ['a customer'],
};

const RECORDS: Record<string, Value> = {
  customerId: (turn) => benchId('customer', (turn * 13) % CUSTOMERS),
  siteId: (turn) => benchId('site', site(turn)),
  deviceId: (turn) => benchId('camera', site(turn) * 40),
  authorId: (turn) => benchId('user', turn % 50),
};

const call = (path: string, name?: string, [label, value]: [string, Value] | [] = []): Call => ({
  name: name ? `${path}: ${name} ${label}` : path,
  path: (turn) =>
    `${API}/${path}${name && value ? `?${name}=${encodeURIComponent(value(turn))}` : ''}`,
});

const searches = (path: string, texts: Text[]): Call[] =>
  [...texts, 'no match' as const].map((text) => call(path, 'q', [`for ${text}`, TEXTS[text]]));

/** The values of a parameter that has a fixed set of them. */
function optionsOf(schema: unknown): string[] {
  const { type, options, unwrap } = schema as {
    type: string;
    options?: string[];
    unwrap?: () => unknown;
  };
  if (type === 'array') return [];
  return options ?? (unwrap ? optionsOf(unwrap.call(schema)) : []);
}

/** Each filter and each sort of a list. One with fixed values takes them all, in turn. */
function variations(path: string, { query }: Operation): Call[] {
  return Object.entries(query?.shape ?? {}).flatMap(([name, schema]) => {
    const options = optionsOf(schema);
    if (name === 'sort')
      return options
        .filter((sort) => !sort.startsWith('-'))
        .map((sort) => call(path, name, [`by ${sort}`, anyOf(sort, `-${sort}`)]));
    const value = RECORDS[name] ?? (options.length > 0 ? anyOf(...options) : undefined);
    return value ? call(path, name, ['filter', value]) : [];
  });
}

const LISTS = Object.entries<Operation>(operations)
  .filter(([, { list }]) => list)
  .map(([id, operation]) => ({ operation, path: splitOperationId(id).path.slice(API.length + 1) }));

const OVERVIEWS = ['dashboard', 'alerts/unread', 'license_summary'].map((path) => call(path));
const SEARCH = searches('search', [
  'two characters',
  'a customer',
  'a serial',
  'a MAC',
  'a common name',
  'a customer and a camera',
]);

/** Each list's first page, as it opens. */
export const FIRST_PAGES: Call[] = LISTS.map(({ path }) => call(path));

export const ADMIN_CALLS: Call[] = [
  ...OVERVIEWS,
  call('statements'),
  call('margins/summary'),
  call('margins', 'month', ['of the past year', pastMonth]),
  ...SEARCH,
  ...LISTS.flatMap(({ path, operation }) => [
    call(path),
    ...variations(path, operation),
    ...searches(path, SEARCHES[path] ?? []),
  ]),
];

const TECHNICIAN: Viewer = {
  role: 'dealer_technician',
  flags: Object.fromEntries(FLAGS.map((flag) => [flag, true])),
};

export const TECHNICIAN_CALLS: Call[] = [
  ...OVERVIEWS,
  ...SEARCH,
  ...LISTS.filter(({ operation }) => passesGate(operation.access as Gate, TECHNICIAN)).map(
    ({ path }) => call(path),
  ),
  ...searches('devices', DEVICE_TEXTS),
  ...searches('alerts', DEVICE_TEXTS),
];
