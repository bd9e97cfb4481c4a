import { words } from '@portal/shared-contracts/i18n';
import type { Language, Localized } from '@portal/shared-contracts/i18n';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { INCIDENT_HISTORY_DAYS } from '@portal/shared-contracts/status';
import { desc, eq, gt, isNull, or } from 'drizzle-orm';
import { found, only } from '../../../platform';
import type { Context, Router } from '../../../platform';
import { incidents } from './tables';

const inBoth = (english: string, chinese = english): Localized => words(english, chinese);

const describe = (incident: typeof incidents.$inferSelect, language: Language) => ({
  id: incident.id,
  title: incident.title[language],
  impact: incident.impact,
  components: incident.components,
  started_at: incident.startedAt,
  resolved_at: incident.resolvedAt,
  updates: incident.updates.map(({ at, message }) => ({ at, message: message[language] })),
});

/** Those that go on, and those that ended lately. Newest first. */
export async function readIncidents({ db, now }: Pick<Context, 'db' | 'now'>, language: Language) {
  const since = new Date(now.getTime() - INCIDENT_HISTORY_DAYS * DAY_MS);
  const rows = await db
    .select()
    .from(incidents)
    .where(or(isNull(incidents.resolvedAt), gt(incidents.resolvedAt, since)))
    .orderBy(desc(incidents.startedAt));
  return rows.map((row) => describe(row, language));
}

export function handleIncidents(router: Router): void {
  router.handle('GET /platform/v1/incidents', async (context) => ({
    results: await readIncidents(context, context.language),
  }));

  router.handle('POST /platform/v1/incidents', async ({ db, now, body, language }) => {
    const opened = await db
      .insert(incidents)
      .values({
        title: inBoth(body.title, body.title_zh),
        impact: body.impact,
        components: [...new Set(body.components)],
        updates: [{ at: now.toISOString(), message: inBoth(body.message, body.message_zh) }],
        startedAt: now,
      })
      .returning();
    return describe(only(opened), language);
  });

  router.handle('POST /platform/v1/incidents/{id}/updates', async (context) => {
    const { db, now, params, body, language } = context;
    const isThis = eq(incidents.id, params.id);
    const { updates, resolvedAt } = found(
      await db.select().from(incidents).where(isThis).for('update'),
    );
    const news = { at: now.toISOString(), message: inBoth(body.message, body.message_zh) };
    const isResolved = body.resolved ?? resolvedAt !== null;
    const changed = await db
      .update(incidents)
      .set({
        updates: [news, ...updates],
        impact: body.impact,
        resolvedAt: isResolved ? (resolvedAt ?? now) : null,
      })
      .where(isThis)
      .returning();
    return describe(only(changed), language);
  });

  router.handle('DELETE /platform/v1/incidents/{id}', async ({ db, params }) => {
    found(await db.delete(incidents).where(eq(incidents.id, params.id)).returning());
    return {};
  });
}
