import { SEVERITY_LABELS } from '@portal/shared-contracts/alerts';
import type { Language } from '@portal/shared-contracts/i18n';
import { alertLinks } from '@portal/shared-contracts/routes';
import { desc } from 'drizzle-orm';
import { only, translate } from '../../../platform';
import type { Message } from '../../integrations';
import { alertRows } from '../alerts/alert-rows';
import type { DescribedAlert } from '../alerts/alert-rows';
import { isOpen } from '../alerts/state';
import { alerts } from '../alerts/tables';
import {
  addressLines,
  detailsOf,
  listedAlert,
  MOST_LISTED,
  whatHappened,
  withRest,
} from '../notifications/wording';
import { isIncident } from './members';
import type { Share } from './share';
import type { ThreadContext } from './steps';

export type News = 'opening' | 'escalation' | 'update' | 'acknowledgement' | 'recovery';

const ACTIONS: Record<News, Message['action']> = {
  opening: 'trigger',
  escalation: 'trigger',
  update: 'update',
  acknowledgement: 'acknowledge',
  recovery: 'resolve',
};

interface Subject {
  what: string;
  lines: string[];
  list: string[];
  path: string;
}

function aboutIncident(
  id: string,
  { summary }: Share,
  listed: DescribedAlert[],
  language: Language,
): Subject {
  const lines = listed.map((alert) => listedAlert(alert, language));
  return {
    what: translate('monitoring:incident.name', language, { count: summary.sites }),
    lines: [],
    list: withRest(lines, summary.alerts, language),
    path: alertLinks.alertIncident(id),
  };
}

function aboutSite(
  { summary, user }: Share,
  listed: DescribedAlert[],
  language: Language,
): Subject {
  const first = only(listed);
  const lines = addressLines(first, language);
  const details = detailsOf(first, language, user?.timezone ?? first.site.timezone);
  if (summary.alerts === 1)
    return {
      what: whatHappened(first, language),
      lines,
      list: details,
      path: alertLinks.alert(first.id),
    };

  const devices = translate('monitoring:thread.devices', language, { count: summary.alerts });
  const names = listed.map(({ device }) => device.name);
  return {
    what: whatHappened(first, language, devices),
    lines,
    list: [...details, ...withRest(names, summary.alerts, language)],
    path: alertLinks.alerts({ siteId: first.site.id, type: first.type, view: 'all' }),
  };
}

/** The message for one recipient, about their share of the thread. */
export async function wordMessage(
  context: ThreadContext,
  share: Share,
  news: News,
  language: Language,
): Promise<Message> {
  const { thread } = context;
  const { summary, condition } = share;
  const listed = await alertRows(context, condition)
    .orderBy(desc(isOpen), desc(alerts.severity), desc(alerts.affectedDevices), alerts.id)
    .limit(MOST_LISTED);
  // Someone who sees only one site of an incident hears of that site.
  const { what, lines, list, path } =
    isIncident(thread) && summary.sites > 1
      ? aboutIncident(thread.id, share, listed, language)
      : aboutSite(share, listed, language);
  const severity = SEVERITY_LABELS[summary.severity][language];
  return {
    language,
    threadKey: thread.id,
    action: ACTIONS[news],
    severity: summary.severity,
    title: translate(`monitoring:thread.${news}.subject`, language, { what, severity }),
    lines: [...lines, translate(`monitoring:thread.${news}.text`, language)],
    list,
    link: { label: translate('monitoring:mail.button', language, { count: summary.alerts }), path },
  };
}

/** Ends a channel's thread whose alerts are no longer watched. It names nothing, since they may be hidden by now. */
export const wordClosing = ({ thread }: ThreadContext, language: Language): Message => ({
  language,
  threadKey: thread.id,
  action: 'resolve',
  severity: 'info',
  title: translate('monitoring:thread.closed.subject', language),
  lines: [translate('monitoring:thread.closed.text', language)],
  link: {
    label: translate('monitoring:mail.button', language, { count: 2 }),
    path: alertLinks.alerts(),
  },
});
