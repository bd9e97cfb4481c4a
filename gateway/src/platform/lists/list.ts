import { Readable } from 'node:stream';
import type { ListId } from '@portal/shared-contracts/api';
import { operations } from '@portal/shared-contracts/operations';
import { DateTime } from 'luxon';
import { recordActivity } from '../activity/record';
import type { Router } from '../http/router';
import { translate } from '../wording';
import { BYTE_ORDER_MARK, csvLine } from './csv';
import type { AnyList, ListOf, ListRow } from './definition';
import { readAll, readPage } from './read';

export type { ListOf, ListRow } from './definition';

// Every list has the same shape, so one of them stands for all while the handlers are typed.
type Representative = 'GET /cf/v1/dealer-management/sites';

/** A page costs as much as all those before it, so from this row on it counts as heavy work. */
const DEEP_OFFSET = 2000;

/** Handles a list and its CSV export. */
export function handleList<Id extends ListId>(
  router: Router,
  id: Id,
  definition: ListOf<Id>,
): void {
  const list = definition as unknown as AnyList;
  const listId = id as Representative;
  const { firstPage } = operations[listId].list;

  router.handle(
    listId,
    async ({ query: { page: number, ...query }, ...context }) => {
      const page = await readPage(list, query, (number - firstPage) * query.limit, context);
      return { ...page, results: page.results as ListRow<Representative>[] };
    },
    {
      demands: ({ page, limit }: { page: number; limit: number }) => ({
        isHeavy: (page - firstPage) * limit >= DEEP_OFFSET,
      }),
    },
  );

  router.handleInSteps(
    `${listId}/export`,
    async ({ query, transaction, reply, ...context }) => {
      const language = query.lang ?? context.language;
      const { timeZone } = context.actor;
      const name = id.split('/').at(-1) ?? id;
      await transaction((db) => recordActivity({ ...context, db }, 'list.exported', { name }));

      async function* lines(): AsyncGenerator<string> {
        // Sent with the first rows, so that a failure to read them can still be answered as one.
        let headings =
          BYTE_ORDER_MARK +
          csvLine(
            list.csv.map(([heading]) => translate(heading, language, { timeZone })),
            timeZone,
          );
        for await (const rows of readAll(list, query, (step) =>
          transaction((db) => step({ ...context, language, db })),
        )) {
          yield (
            headings +
            rows
              .map((row) =>
                csvLine(
                  list.csv.map(([, cell]) => cell(row, language)),
                  timeZone,
                ),
              )
              .join('')
          );
          headings = '';
        }
      }

      const today = DateTime.fromJSDate(context.now, { zone: timeZone }).toISODate();
      void reply.header('content-disposition', `attachment; filename="${name}-${today}.csv"`);
      return Readable.from(lines(), { objectMode: false });
    },
    { demands: { isHeavy: true } },
  );
}
