import { randomUUID } from 'node:crypto';
import { expect } from 'playwright/test';
import type { APIRequestContext } from 'playwright/test';

export const API = '/cf/v1/dealer-management';

/** Posts as whoever is signed in, and gives the id of what that made. */
async function create(request: APIRequestContext, path: string, data: object): Promise<string> {
  const reply = await request.post(API + path, { data });
  expect(reply.status(), await reply.text()).toBe(200);
  return ((await reply.json()) as { ret: { id: string } }).ret.id;
}

/** A customer under installation, so with full access, and its one site. */
export async function createCustomerWithSite(request: APIRequestContext) {
  const key = randomUUID().slice(0, 8);
  const customerId = await create(request, '/customers', {
    name: `Test devices ${key}`,
    contact_name: 'Test contact',
    email: `${key}@devices.example`,
  });
  const siteId = await create(request, `/customers/${customerId}/sites`, {
    name: 'Main Street',
    timezone: 'America/New_York',
  });
  let count = 10;
  const addDevice = (kind: string, name: string, parentId?: string): Promise<string> =>
    create(request, `/customers/${customerId}/devices`, {
      ...{ kind, name, serial: `T-${++count}`, mac: `0200000000${count}` },
      site_id: siteId,
      parent_id: parentId,
    });
  return { customerId, siteId, addDevice };
}
