import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';

// A module's index exports tables so that others can join them. Imports can't tell that from a write.

const moduleOf = (file) => /^(platform|modules\/[^/]+)\//.exec(file)?.[1];
const files = readdirSync(__dirname, { recursive: true }).filter(
  (file) => moduleOf(file) && /(?<!\.test)\.ts$/.test(file),
);

/** By each table's name in the code, and in SQL. */
const owners = new Map(
  files
    .filter((file) => file.endsWith('tables.ts'))
    .flatMap((file) =>
      Object.entries(jest.requireActual(path.join(__dirname, file)))
        .filter(([, table]) => is(table, PgTable))
        .flatMap(([name, table]) =>
          [name, getTableName(table)].map((key) => [key, moduleOf(file)]),
        ),
    ),
);

const WRITES = [
  /\.(?:insert|update|delete)\((\w+)\)/g,
  /(?:insertAll|InBulk)\(\s*[\w.]+,\s*(\w+)/g,
  /(?:insert into|update|delete from) (?:\$\{)?(\w+)/g,
];

function writesIn(file) {
  const source = readFileSync(path.join(__dirname, file), 'utf8');
  const names = WRITES.flatMap((pattern) => [...source.matchAll(pattern)].map(([, name]) => name));
  return names.filter((table) => owners.has(table)).map((table) => ({ file, table }));
}

it('writes each table only in the module that owns it', () => {
  const writes = files.flatMap(writesIn);
  expect(writes.length).toBeGreaterThan(150);
  expect(writes.filter(({ file, table }) => owners.get(table) !== moduleOf(file))).toEqual([]);
});
