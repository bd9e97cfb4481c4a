import { TestCustomers, TestGateway } from './testing';

const API = '/cf/v1/dealer-management';

let gateway, admin, elsewhere;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
  elsewhere = await (await gateway.replica()).signIn('admin');
});
afterAll(() => gateway.stop());

const newCustomer = () => new TestCustomers(gateway, admin).installing();
const newSite = async () =>
  admin.call(`GET ${API}/sites/{id}`, { params: { id: (await newCustomer()).siteId } });
const newContact = async () =>
  admin.call(`POST ${API}/customers/{id}/contacts`, {
    params: { id: (await newCustomer()).id },
    body: { name: 'Pat', email: 'pat@customer.example' },
  });
async function ownNames() {
  const { id, first_name, last_name } = await admin.call(`GET ${API}/dealers/me`);
  return { id, first_name, last_name };
}

/** Saves changes as a form does that was opened on `record`. */
const editor =
  (operation, { id, ...record }) =>
  (changes, client = admin) => {
    const original = Object.fromEntries(Object.keys(changes).map((name) => [name, record[name]]));
    return client.call(operation, { params: { id }, body: { ...record, ...changes, original } });
  };

describe.each([
  [`PUT ${API}/customers/{id}`, newCustomer, 'contact_name', 'city'],
  [`PUT ${API}/sites/{id}`, newSite, 'notes', 'address'],
  [`PUT ${API}/contacts/{id}`, newContact, 'job_title', 'name'],
  [
    `PUT ${API}/tpp_config`,
    () => admin.call(`GET ${API}/tpp_config`),
    'support_first_name',
    'support_last_name',
  ],
  ['PUT /api/v1/user/users/{id}', ownNames, 'first_name', 'last_name'],
])('%s', (operation, read, one, other) => {
  it('keeps both of two edits to different fields', async () => {
    const save = editor(operation, await read());
    await Promise.all([save({ [one]: 'One' }), save({ [other]: 'Other' }, elsewhere)]);
    expect(await save({})).toMatchObject({ [one]: 'One', [other]: 'Other' });
  });

  it('refuses the whole of a second edit to one field, unless both agree', async () => {
    const record = await read();
    const save = editor(operation, record);
    await save({ [one]: 'First' }, elsewhere);
    const fields = [{ field: one, current: 'First', message: expect.stringContaining('“First”') }];
    await expect(save({ [one]: 'Second', [other]: 'Second' })).rejects.toMatchObject({
      status: 409,
      extra: { code: 'edit_conflict', fields },
    });
    expect(await save({ [one]: 'First' })).toMatchObject({ [other]: record[other] });
  });

  it('stores the whole record from a client that sends no original', async () => {
    const { id, ...record } = await read();
    await editor(operation, { id, ...record })({ [one]: 'Undone' });
    const saved = await admin.call(operation, { params: { id }, body: record });
    expect(saved[one]).toBe(record[one]);
  });
});

it("treats a site's managers as one field, in any order", async () => {
  const operation = `PUT ${API}/sites/{id}`;
  const managers = ['Ann', 'Bo'].map((name) => ({
    name,
    email: `${name.toLowerCase()}@x.example`,
  }));
  const save = editor(operation, await newSite());
  await save({ managers });
  const site = await save({ name: 'Renamed' });
  expect(site.managers).toMatchObject(managers);

  await expect(save({ managers: [managers[0]] })).rejects.toMatchObject({
    extra: { fields: [{ field: 'managers', current: expect.arrayContaining(managers) }] },
  });
  const reordered = editor(operation, { ...site, managers: site.managers.toReversed() });
  expect((await reordered({ managers: [] })).managers).toEqual([]);
});
