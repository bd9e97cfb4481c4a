import { createHash } from 'node:crypto';
import path from 'node:path';
import { run } from '@portal/tooling/processes';
import type { Postgres } from '@portal/tooling/servers/postgres';

// These describe what large-fleet.sql makes.

export const CUSTOMERS = 500;
const SITES_PER_CUSTOMER = 5;
export const BRIDGES = CUSTOMERS * SITES_PER_CUSTOMER;
export const CAMERAS_PER_BRIDGE = 40;

const md5 = (text: string): string => createHash('md5').update(text).digest('hex');

export const benchId = (kind: string, number: number): string =>
  md5(`${kind} ${number}`).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

export const cameraSerial = (site: number, camera: number): string =>
  `CAM-${String(site).padStart(4, '0')}-${String(camera).padStart(2, '0')}`;

export const macOf = (serial: string): string => `02a4${md5(serial).slice(0, 8)}`;

type Server = Pick<Postgres, 'url' | 'programs'>;

/** Runs a script of this folder as the superuser, who may leave the foreign keys of a million rows unchecked. */
export async function runScript(
  { url, programs }: Server,
  file: string,
  values: object,
): Promise<void> {
  const variables = Object.entries({ ON_ERROR_STOP: 1, ...values });
  await run(path.join(programs, 'psql'), [
    url.replace('//portal@', '//postgres@'),
    ...variables.map(([name, value]) => `--set=${name}=${value}`),
    `--file=${path.join(__dirname, file)}`,
  ]);
}

/** Adds the customers with these numbers, and all that belongs to them, to the demo's main dealer. */
export const seedLargeFleet = (
  server: Server,
  { first = 0, end = CUSTOMERS } = {},
): Promise<void> => runScript(server, 'large-fleet.sql', { first, end });
