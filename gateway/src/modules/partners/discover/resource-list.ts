import { RESOURCE_KIND_LABELS } from '@portal/shared-contracts/discover';
import type { Language } from '@portal/shared-contracts/i18n';
import { and, sql } from 'drizzle-orm';
import { contains, equals, inLanguage, isOneOf, sortKey } from '../../../platform';
import type { ListOf } from '../../../platform';
import { resources } from './tables';

export function presentResource(
  { id, kind, title, summary, sections, updatedAt }: typeof resources.$inferSelect,
  language: Language,
) {
  return {
    id,
    kind,
    title: title[language],
    summary: summary[language],
    sections: sections[language],
    updated_at: updatedAt,
  };
}

/** The sections' words without their JSON keys, so that a search for "steps" doesn't match all. */
const bodyText = (language: Language) =>
  sql`jsonb_path_query_array(${resources.sections} -> ${language}::text, '$[*].*')::text`;

export const resourceList: ListOf<'GET /cf/v1/dealer-management/resources'> = {
  table: resources,

  where: ({ kind, q }, { language }) =>
    and(
      equals(resources.kind, kind),
      contains(
        q,
        inLanguage(resources.title, language),
        inLanguage(resources.summary, language),
        bodyText(language),
      ),
    ),

  sorts: ({ language }) => ({
    position: resources.position,
    title: sortKey(inLanguage(resources.title, language)),
    updated_at: resources.updatedAt,
  }),

  async load(ids, { db, language }) {
    const rows = await db.select().from(resources).where(isOneOf(resources.id, ids));
    return rows.map((row) => presentResource(row, language));
  },

  csv: [
    ['partners:column.title', (row) => row.title],
    ['partners:column.kind', (row, language) => RESOURCE_KIND_LABELS[row.kind][language]],
    ['partners:column.summary', (row) => row.summary],
    ['partners:column.updated', (row) => row.updated_at],
  ],
};
