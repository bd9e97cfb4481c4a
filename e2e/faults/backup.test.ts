import { appendFileSync, cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { startSeaweedFs } from '@portal/tooling/servers/seaweedfs';
import { LOGO, pngHeader } from '../support/logo';
import { temporaryDirectory } from '../support/portal';
import { API, Caller, Installation, uploadLogo } from './installation';
import { startS3WithoutListing } from './s3-without-listing';

const backups = temporaryDirectory();
const started = [];
afterAll(async () => {
  for (const part of started.reverse()) await (part.remove ? part.remove() : part.stop());
  rmSync(backups, { recursive: true });
});

function track(part) {
  started.push(part);
  return part;
}

/** Adds a logo and a customer to the demo, and gives the logo's address. */
async function addOwnData(gateway) {
  const admin = await Caller.signIn(gateway);
  const customer = { name: '海港 📷', contact_name: 'Sam', email: 'sam@backup.example' };
  await admin.call(`POST ${API}/customers`, customer);
  return uploadLogo(admin);
}

/** Each user signs in, and exports the customers in their scope. */
async function whatUsersSee(gateway) {
  const seen = [];
  for (const user of [['admin'], ['tech'], ['admin', 'TP7654321']]) {
    const caller = await Caller.signIn(gateway, ...user);
    const { results } = await caller.call(`GET ${API}/customers?limit=200`);
    seen.push(results.map(({ id, name }) => `${id} ${name}`));
  }
  return seen;
}

async function expectRestored(gateway, { logoUrl, seen }) {
  expect(await whatUsersSee(gateway)).toEqual(seen);
  const [ofAdmin, ofTechnician, ofOtherDealer] = seen;
  expect([ofAdmin.length, ofTechnician.length]).toEqual([41, 8]);
  expect(ofOtherDealer.filter((customer) => ofAdmin.includes(customer))).toEqual([]);

  const logo = await fetch(gateway.url + logoUrl);
  expect(pngHeader(new Uint8Array(await logo.arrayBuffer()))).toBe(pngHeader(LOGO));
  // An order needs the sequence's grant, and its number goes on from the last.
  const buyer = (await Caller.signIn(gateway)).with({ 'idempotency-key': 'after-the-restore' });
  const items = [{ sku: 'CORE-1Y', quantity: 1 }];
  expect(await buyer.call(`POST ${API}/orders`, { items })).toMatchObject({ state: 'pending' });
}

describe('PostgreSQL', () => {
  const folder = path.join(backups, 'of postgres');
  let source, target, original, restored, gateway, before, bucket;

  /** A digest of each table's rows, with its grants, row security and policies. */
  const fingerprint = (postgres) =>
    postgres.query(`
      select concat_ws(' ', oid::regclass, relrowsecurity, relacl,
        (select string_agg(concat(polroles::regrole[], pg_get_expr(polqual, polrelid)), ',') from pg_policy where polrelid = pg_class.oid),
        query_to_xml(format('select count(*), md5(string_agg(t::text, %L order by t::text)) from %s t', '', oid::regclass), false, true, ''))
      from pg_class where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'pgboss')
      order by oid::regclass::text`);

  beforeAll(async () => {
    [source, target] = (await Promise.all([startPostgres(), startPostgres()])).map(track);
    const PATH = `${source.programs}${path.delimiter}${process.env.PATH}`;
    original = track(new Installation({ DEMO: '1', DATABASE_URL: source.url, PATH }));
    const s3 = track(await startSeaweedFs());
    await s3.createBucket('logos');
    bucket = track(await startS3WithoutListing(s3.port));
    restored = track(
      new Installation({
        DEMO: '1',
        DATABASE_URL: target.url,
        PATH,
        S3_BUCKET: 'logos',
        S3_ENDPOINT: bucket.url,
        S3_ACCESS_KEY_ID: s3.credentials.accessKeyId,
        S3_SECRET_ACCESS_KEY: s3.credentials.secretAccessKey,
      }),
    );
    gateway = await original.startGateway();
    before = { logoUrl: await addOwnData(gateway), seen: await whatUsersSee(gateway) };
  }, 300_000);

  it('is backed up while a gateway runs, and never over an earlier backup', async () => {
    const live = path.join(backups, 'live');
    expect(await original.npmRun(['backup', live])).toContain('Stored files: 1.');
    await expect(original.npmRun(['backup', live])).rejects.toThrow("isn't empty");
  });

  it('refuses a damaged backup, and a database that holds anything', async () => {
    // Stopped, so that the two databases can be compared row by row.
    await gateway.kill('SIGTERM');
    await original.npmRun(['backup', folder]);
    const damaged = path.join(backups, 'damaged');
    cpSync(folder, damaged, { recursive: true });
    appendFileSync(path.join(damaged, 'database.dump'), '.');

    await expect(restored.npmRun(['restore', damaged])).rejects.toThrow('is damaged');
    await expect(original.npmRun(['restore', folder])).rejects.toThrow("isn't empty");
    expect(await fingerprint(target)).toBe('');
  });

  it("restores nothing into a bucket that it may not read, where it can't see what it would replace", async () => {
    expect(await target.query(`select count(*) from pg_roles where rolname ~ 'dealer'`)).toBe('0');
    bucket.allowsReading = false;
    await expect(restored.npmRun(['restore', folder])).rejects.toThrow('may not read');
    bucket.allowsReading = true;
    expect(await fingerprint(target)).toBe('');
  });

  it('is restored in a new cluster and bucket, with its rows, files, grants and row security', async () => {
    await restored.npmRun(['restore', folder]);

    const copy = await fingerprint(target);
    expect(copy).toMatch(/^customers t .*portal_dealer.*scope_dealer/m);
    expect(copy).toBe(await fingerprint(source));
    await expectRestored(await restored.startGateway(), before);
  });

  it('takes its files from S3, and fails when it is pointed at a store that lacks them', async () => {
    const backUp = (name, settings) =>
      restored.npmRun(['backup', path.join(backups, name)], settings);
    expect(await backUp('from s3')).toContain('Stored files: 1.');
    await expect(backUp('from disk', { S3_BUCKET: '' })).rejects.toThrow('The file store lacks');
  });
});

it("backs up and restores the embedded database's DATA_DIR, once the portal has stopped", async () => {
  const folder = path.join(backups, 'embedded');
  const [original, restored] = [1, 2].map(() => track(new Installation({ DEMO: '1' })));
  const gateway = await original.startGateway();
  const before = { logoUrl: await addOwnData(gateway), seen: await whatUsersSee(gateway) };

  await expect(original.npmRun(['backup', folder])).rejects.toThrow('is in use by process');
  await gateway.kill('SIGTERM');
  await original.npmRun(['backup', folder]);
  await expect(original.npmRun(['restore', folder])).rejects.toThrow('already holds a database');

  await restored.npmRun(['restore', folder]);
  await expectRestored(await restored.startGateway(), before);
}, 300_000);
