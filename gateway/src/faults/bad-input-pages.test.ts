import { Random } from '../demo/random';
import { DEMO_PASSWORD, TestGateway } from '../testing';
import { badRequestsFor } from './bad-requests';
import { SEED } from './bad-values';
import { readDescription } from './description';
import { pageAddresses } from './page-addresses';
import { toQueryString, toRequest } from './request';
import { RollbackGateway } from './rollback-gateway';

const TYPED = {
  email: 'admin@harborlight.example',
  password: `${DEMO_PASSWORD}2`,
  confirm: `${DEMO_PASSWORD}2`,
  quantity: '1',
  code: '',
};

let gateway, replica, pages;

/** The address, taken apart as the route would. */
function inputFor(route, address) {
  const match = new RegExp(`^${route.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(address.pathname);
  const query = { lang: 'en-US', ...Object.fromEntries(address.searchParams) };
  return match ? { params: { ...match.groups }, query } : [];
}

beforeAll(async () => {
  gateway = await TestGateway.start();
  const addresses = await pageAddresses(gateway);
  await gateway.runJobs();
  replica = await RollbackGateway.beside(gateway);
  const operations = (await readDescription(gateway)).map(({ id }) => id.replace(/\/$/, ''));

  pages = replica.routes
    .map(({ method, url }) => ({ method, url, path: url.replace(/:(\w+)/g, '{$1}') }))
    .filter(({ method, path }) => !operations.includes(`${method} ${path.replace(/\/$/, '')}`))
    .filter(({ url }) => url !== '/ws')
    .flatMap(({ url, ...route }) => {
      const known = addresses.flatMap((address) => inputFor(url, address));
      const inputs = known.length > 0 ? known : [inputFor(url, new URL(url, addresses[0]))];
      return inputs.map((input) => ({ route, input }));
    });
}, 300_000);
afterAll(async () => {
  await replica.stop();
  await gateway.stop();
});

/** What a visitor would send from the page: each field filled in, and the first button pressed. */
function formIn(markup) {
  const controls = markup.matchAll(
    /<(input|select|textarea|button)\b([^>]*)>(?=(\s*<option[^>]*>)?)/g,
  );
  const fields = [...controls].flatMap(([, , attributes, option = '']) => {
    const name = /name="([^"]+)"/.exec(attributes)?.[1];
    const offered = /value="([^"]*)"/.exec(attributes + option)?.[1];
    return name ? [[name, TYPED[name] ?? (option ? offered : offered || 'sample')]] : [];
  });
  return Object.fromEntries(fields.reverse());
}

/** A page has no schema, so each of its fields gets what a text and what a number would. */
const slotsOf = (input) =>
  Object.entries(input).flatMap(([part, fields]) =>
    Object.entries(fields).flatMap(([name, valid]) =>
      [{ type: 'string', maxLength: 500 }, { type: 'integer' }].map((schema) => ({
        fieldPath: [part, name],
        schema,
        valid,
        put: (value) => ({ ...input, [part]: { ...fields, [name]: value } }),
      })),
    ),
  );

const asForm = (input) => ({
  raw: input.body && {
    type: 'application/x-www-form-urlencoded',
    payload: toQueryString(input.body, ''),
  },
  ...input,
});

it(`every page and form takes bad input (seed ${SEED})`, async () => {
  const random = new Random(SEED);
  const faults = [];
  const nameOf = ({ method, path }) => `${method} ${path}`;
  const unreached = new Set(pages.map(({ route }) => nameOf(route)));
  expect(unreached.size).toBeGreaterThan(25);

  for (const { route, input: address } of pages) {
    const name = nameOf(route);
    const shown = await replica.try(toRequest({ ...route, method: 'GET' }, address));
    const isForm = route.method === 'POST';
    const input = isForm ? { ...address, body: formIn(shown.body) } : address;

    const { status } = await replica.try(toRequest(route, asForm(input)));
    if (status < 400) unreached.delete(name);

    // A form's address takes JSON too, and with it values that aren't text.
    for (const bad of badRequestsFor({ input, slots: slotsOf(input) }, isForm, random)) {
      const isInBody = bad.slot?.fieldPath[0] === 'body';
      for (const variant of [asForm(bad.input), ...(isInBody ? [bad.input] : [])]) {
        let answer;
        const complaints = await replica.withRollback(async () => {
          answer = await replica.send(toRequest(route, variant));
          if (isForm) await replica.runJobs();
        });
        if (answer.status >= 500 || complaints.length > 0)
          faults.push(`${name} ${bad.what} → ${answer.status} ${complaints[0]}`);
      }
    }
  }
  expect(faults).toEqual([]);
  // A page that is left here needs a working address in page-addresses.ts.
  expect([...unreached]).toEqual([]);
}, 600_000);
