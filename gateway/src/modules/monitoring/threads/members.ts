import { and, eq, isNull, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOpen } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { passesFilter } from '../rules/rules';
import type { RuleFilter } from '../rules/rules';
import type { Thread } from './tables';

export const isIncident = (thread: Thread): boolean => thread.likeness === null;

export const isInThread = (thread: Thread): SQL =>
  eq(isIncident(thread) ? alerts.incidentId : alerts.threadId, thread.id);

/** The thread's alerts that any of these rules is for. A site's thread has only alerts that match alike. */
export const isCoveredBy = (thread: Thread, filters: RuleFilter[]): SQL | undefined =>
  and(isInThread(thread), isIncident(thread) ? or(...filters.map(passesFilter)) : undefined);

/** The alerts that a rule's steps still go on for. An incident takes over those that have joined it. */
export const isAwaitingAnswer = (thread: Thread, filter: RuleFilter): SQL | undefined =>
  and(
    isCoveredBy(thread, [filter]),
    isOpen,
    isNull(alerts.acknowledgedAt),
    isIncident(thread) ? undefined : isNull(alerts.incidentId),
  );
