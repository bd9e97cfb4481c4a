import { API } from '../faults/installation';
import type { Caller } from '../faults/installation';

type Row = Record<string, unknown>;

export interface List {
  total: number;
  rows: Row[];
}

export interface ApiDescription {
  paths: Record<string, Record<string, { parameters?: Parameter[] }>>;
}

interface Parameter {
  name: string;
  required?: boolean;
  schema?: { default?: unknown };
}

interface Page {
  results: Row[];
  total: number;
  has_next: boolean;
}

/** Stored fields. Counts and states are left out, since time and newer demo data change them. */
const STORED_FIELD =
  /^(id|name|title|username|email|role|kind|type|serial|mac|sku|number|code|company|address|timezone|total|gross|charged|dealer_net|at|created_at|opened_at|acquired_at|ends_on)$/;

const storedFieldsOf = (row: Row): Row =>
  Object.fromEntries(Object.entries(row).filter(([field]) => STORED_FIELD.test(field)));

async function readList(caller: Caller, path: string, firstPage: number): Promise<List> {
  const rows: Row[] = [];
  for (let page = firstPage; ; page++) {
    const reply = (await caller.call(`GET ${path}?limit=200&page=${page}`)) as Page;
    rows.push(...reply.results.map(storedFieldsOf));
    if (!reply.has_next) return { total: reply.total, rows };
  }
}

/** Every row of every dealer's list that the description has and that needs no parameter, by path. */
export async function readLists(
  caller: Caller,
  { paths }: ApiDescription,
): Promise<Record<string, List>> {
  const lists: Record<string, List> = {};
  for (const [path, methods] of Object.entries(paths)) {
    const parameters = methods.get?.parameters ?? [];
    const page = parameters.find(({ name }) => name === 'page');
    if (!path.startsWith(API) || !page || parameters.some(({ required }) => required)) continue;
    lists[path] = await readList(caller, path, Number(page.schema?.default));
  }
  return lists;
}
