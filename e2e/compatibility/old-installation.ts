import path from 'node:path';
import type { Registry } from '@portal/shared-contracts/host';
import { run } from '@portal/tooling/processes';
import { ROOT } from '@portal/tooling/project';
import { request } from 'playwright/test';
import { API, Caller } from '../faults/installation';
import { linkInOutbox } from '../support/actions';
import { LOGO } from '../support/logo';
import { startPortal, testSettings } from '../support/portal';
import type { Portal } from '../support/portal';
import { readLists } from './lists';
import type { ApiDescription, List } from './lists';

export const INVITED_EMAIL = 'invited@upgrade.example';

/** With these, nothing changes by itself between two readings. */
const STANDING_STILL = { DEMO_SIMULATOR: '0', DEVICE_HEARTBEAT_SECONDS: '86400' };

/** What a released commit has left on disk, and what it answered while it ran. */
export interface OldInstallation {
  dataDir: string;
  backupDir: string;
  description: ApiDescription;
  registry: Registry;
  lists: Record<string, List>;
  /** Whole replies, by request, for the records that were made through its API. */
  records: Record<string, unknown>;
  sessionHeaders: Record<string, string>;
  logoUrl: string;
  deviceToken: string;
  invitationUrl: string;
}

export const startOn = (dataDir: string, checkout = ROOT): Promise<Portal> =>
  startPortal({ ...STANDING_STILL, DATA_DIR: dataDir }, ['start'], checkout);

/** What `npm run <args>` prints. */
export const npmRun = (dataDir: string, args: string[], checkout = ROOT): Promise<string> =>
  run(process.execPath, ['tooling/run.mjs', ...args], {
    cwd: checkout,
    env: testSettings(dataDir),
  });

export const readJson = async <Value>(url: string): Promise<Value> =>
  (await (await fetch(url)).json()) as Value;

async function uploadLogo(admin: Caller): Promise<string> {
  const form = new FormData();
  form.set('file', new Blob([LOGO]), 'logo.png');
  const { token } = (await admin.call('GET /api/v1/face/tracking_objects/get_token')) as {
    token: string;
  };
  const image = await admin.call(`POST /files/uploads?token=${token}`, form);
  const avatar = await admin.call(`POST ${API}/dealers/create_avatar`, { image });
  return (avatar as { logo_url: string }).logo_url;
}

async function addCustomerWithBridge(
  admin: Caller,
): Promise<Pick<OldInstallation, 'records' | 'deviceToken'>> {
  const create = async (collection: string, body: object) =>
    (await admin.call(`POST ${API}/${collection}`, body)) as { id: string; token: string };
  const customer = await create('customers', {
    name: '海港 📷',
    contact_name: 'Sam',
    email: 'sam@upgrade.example',
  });
  const site = await create(`customers/${customer.id}/sites`, {
    name: 'Pier',
    timezone: 'Asia/Shanghai',
  });
  const bridge = await create(`customers/${customer.id}/devices`, {
    kind: 'bridge',
    name: 'Old bridge',
    serial: 'UPGRADE-1',
    mac: '02:00:00:00:77:01',
    site_id: site.id,
  });

  const records: Record<string, unknown> = {};
  for (const read of [`GET ${API}/customers/${customer.id}`, `GET ${API}/devices/${bridge.id}`])
    records[read] = await admin.call(read);
  return { records, deviceToken: bridge.token };
}

async function inviteTechnician(admin: Caller, { outboxUrl = '' }: Portal): Promise<string> {
  const technician = { first_name: 'Demo', last_name: 'Invitee', email: INVITED_EMAIL };
  const { results } = (await admin.call(`GET ${API}/customers?limit=1`)) as {
    results: { id: string }[];
  };
  const customer_ids = results.map(({ id }) => id);
  await admin.call(`POST ${API}/technicians`, { ...technician, customer_ids });
  const client = await request.newContext();
  return linkInOutbox(client, outboxUrl, INVITED_EMAIL).finally(() => client.dispose());
}

async function addData(portal: Portal): Promise<Omit<OldInstallation, 'dataDir' | 'backupDir'>> {
  const admin = await Caller.signIn(portal);
  const description = await readJson<ApiDescription>(`${portal.url}/openapi.json`);
  return {
    description,
    registry: await readJson<Registry>(`${portal.url}/remotes.json`),
    sessionHeaders: admin.headers,
    logoUrl: await uploadLogo(admin),
    invitationUrl: await inviteTechnician(admin, portal),
    ...(await addCustomerWithBridge(admin)),
    lists: await readLists(admin, description),
  };
}

/** Has the checkout's own code make a demo in `folder`, add to it, stop, and back it up. */
export async function makeOldInstallation(
  checkout: string,
  folder: string,
): Promise<OldInstallation> {
  const dataDir = path.join(folder, 'data');
  const backupDir = path.join(folder, 'backup');
  const portal = await startOn(dataDir, checkout);
  const added = await addData(portal).finally(() => portal.stop());
  await npmRun(dataDir, ['backup', backupDir], checkout);
  return { dataDir, backupDir, ...added };
}
