import {
  ALERT_NAME_LABELS,
  ALERT_STATE_LABELS,
  alertName,
  SEVERITY_LABELS,
} from '@portal/shared-contracts/alerts';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import {
  alternativesAcross,
  during,
  equals,
  idsHolding,
  isOneOf,
  refersToAny,
  searchTextHolds,
  translate,
} from '../../../platform';
import type { DealerContext, ListOf, Search } from '../../../platform';
import { customersNamed, sitesNamed } from '../../customers';
import { devices, pastPlacements } from '../../fleet';
import { standsForItsIncident } from '../incidents/summary';
import { alertsWithIncidents } from './alert-rows';
import { joinOpenAtSite, worstFirst } from './severity';
import { isInState, isOpen, isVisible } from './state';
import { alerts } from './tables';

const devicesThatHadSerial = (search: Search): SQL =>
  sql`(select ${pastPlacements.deviceId} from ${pastPlacements} where ${searchTextHolds(pastPlacements, search)})`;

const mentions = (text: string | undefined, { db, actor }: DealerContext) =>
  alternativesAcross(db, text, {
    own: (words) => refersToAny(db, [alerts.deviceId, idsHolding(devices, actor, words)]),
    related: (word) => [
      [alerts.deviceId, devicesThatHadSerial(word)],
      [alerts.siteId, sitesNamed(word, actor)],
      [alerts.customerId, customersNamed(word, actor)],
    ],
  });

export const alertList: ListOf<'GET /cf/v1/dealer-management/alerts'> = {
  table: alerts,

  async where(query, context) {
    const condition = and(
      isVisible(context),
      equals(alerts.type, query.type),
      equals(alerts.severity, query.severity),
      equals(alerts.incidentId, query.alertIncidentId),
      query.incidents === 'only' ? isNotNull(alerts.incidentId) : undefined,
      equals(alerts.customerId, query.customerId),
      equals(alerts.siteId, query.siteId),
      query.state && isInState(query.state, context.now),
      query.assignee &&
        (query.assignee === 'me'
          ? eq(alerts.assigneeId, context.actor.userId)
          : isNull(alerts.assigneeId)),
      during(alerts.openedAt, query, context),
    );
    const alternatives = (await mentions(query.q, context)).map((found) => and(condition, found));
    const isShown = query.incidents && standsForItsIncident(context, or(...alternatives));
    return alternatives.map((alternative) => and(alternative, isShown));
  },

  sorts: () => ({
    opened_at: alerts.openedAt,
    type: [alerts.type, alerts.openedAt],
    severity: worstFirst,
  }),
  joins: { severity: joinOpenAtSite },
  sortGroups: {
    severity: [
      { where: isOpen, keys: worstFirst },
      {
        where: isNotNull(alerts.resolvedAt),
        keys: [alerts.openedAt, alerts.siteId, alerts.severity],
      },
    ],
  },

  load: (ids, context) => alertsWithIncidents(context, isOneOf(alerts.id, ids)),

  csv: [
    [
      'monitoring:column.alert',
      (row, language) => ALERT_NAME_LABELS[alertName(row.type, row.device.kind)][language],
    ],
    // The file keeps its released word, which programs match.
    [
      'monitoring:column.state',
      ({ state }, language) =>
        state === 'unread'
          ? translate('monitoring:exported.unread', language)
          : ALERT_STATE_LABELS[state][language],
    ],
    ['monitoring:column.customer', (row) => row.customer.name],
    ['monitoring:column.site', (row) => row.site.name],
    ['monitoring:column.opened', (row) => row.opened_at],
    ['monitoring:column.acknowledged', (row) => row.acknowledged_at],
    ['monitoring:column.recovered', (row) => row.recovered_at],
    ['monitoring:column.resolved', (row) => row.resolved_at],
    ['monitoring:column.device', (row) => row.device.name],
    ['monitoring:column.serial', (row) => row.device.serial],
    ['monitoring:column.affected-devices', (row) => row.affected_devices],
    ['monitoring:column.flaps', (row) => row.flap_count],
    ['monitoring:column.assignee', (row) => row.assignee?.name],
    ['monitoring:column.contact', (row) => row.customer.contact_name],
    ['monitoring:column.email', (row) => row.customer.email],
    ['monitoring:column.phone', (row) => row.customer.phone && formatPhone(row.customer.phone)],
    ['monitoring:column.severity', (row, language) => SEVERITY_LABELS[row.severity][language]],
  ],
};
