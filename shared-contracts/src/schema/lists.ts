import { z } from 'zod';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../rules';
import { language, text } from './fields';
import type { Access } from './operation';

interface ListDeclaration<Row, Filters, Sort extends string, Allowed> {
  /** What the rows are, such as "customers". */
  of: string;
  access: Allowed;
  row: Row;
  filters: Filters;
  sorts: readonly Sort[];
  /** A leading minus sorts in descending order. */
  defaultSort: NoInfer<Sort | `-${Sort}`>;
  pageSize?: number;
  firstPage?: 0 | 1;
}

const MAX_PAGE = 1_000_000;

/** Declares a list and, at `<path>/export`, the CSV of all its filtered rows. */
export function listOperations<
  const Path extends string,
  Row extends z.ZodObject,
  Filters extends z.ZodRawShape,
  const Sort extends string,
  const Allowed extends Access,
>(path: Path, declaration: ListDeclaration<Row, Filters, Sort, Allowed>) {
  const {
    of,
    access,
    row,
    filters,
    sorts,
    defaultSort,
    pageSize = DEFAULT_PAGE_SIZE,
    firstPage = 1,
  } = declaration;

  const orders = sorts.flatMap((sort): (Sort | `-${Sort}`)[] => [sort, `-${sort}`]);
  const selection = {
    ...z.object(filters).partial().shape,
    q: text(200).optional().describe('Words to search for'),
    sort: z.enum(orders).prefault(defaultSort as never),
  };

  const list = {
    summary: `List ${of}`,
    access,
    list: { firstPage },
    query: z.object({
      ...selection,
      page: z.coerce.number<number>().int().min(firstPage).max(MAX_PAGE).default(firstPage),
      limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(pageSize),
    }),
    response: z.object({
      results: z.array(row),
      total: z.int(),
      total_capped: z.boolean().describe('True when there are more rows than `total`'),
      has_next: z.boolean(),
    }),
  };
  const csv = {
    summary: `Export ${of}`,
    access,
    query: z.object({ ...selection, lang: language.optional() }),
    produces: 'text/csv',
    response: z.string(),
  };

  return { [`GET ${path}`]: list, [`GET ${path}/export`]: csv } as Record<
    `GET ${Path}`,
    typeof list
  > &
    Record<`GET ${Path}/export`, typeof csv>;
}
