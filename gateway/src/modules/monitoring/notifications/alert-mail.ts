import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import type { Language, Localized } from '@portal/shared-contracts/i18n';
import { links } from '@portal/shared-contracts/routes';
import { formatPhone } from '@portal/shared-contracts/rules';
import { only, say, words } from '../../../platform';
import type { Mail } from '../../../platform';
import type { DescribedAlert } from '../alerts/alert-rows';
import type { Recipient } from './recipients';

const MOST_LISTED = 20;

const WORDING = {
  opening: {
    one: words('{{what}}', '{{what}}'),
    many: words('{{count}} new device health alerts', '{{count}} 条新的设备健康告警'),
    lead: words(
      'This needs attention. Acknowledge it in the portal, so that the others know you have it.',
      '请尽快处理，并在门户中确认，以便其他人知道您已接手。',
    ),
  },
  escalation: {
    one: words('Still unacknowledged: {{what}}', '仍未确认：{{what}}'),
    many: words('Still unacknowledged: {{count}} alerts', '仍未确认：{{count}} 条告警'),
    lead: words(
      'Nobody has acknowledged this yet. You are told because you are an admin.',
      '目前仍无人确认。您是管理员，因此收到此邮件。',
    ),
  },
  assignment: {
    one: words('Assigned to you: {{what}}', '已指派给您：{{what}}'),
    many: words('Assigned to you: {{count}} alerts', '已指派给您：{{count}} 条告警'),
    lead: words('A colleague has asked you to take care of this.', '同事请您负责处理。'),
  },
  recovery: {
    one: words('Resolved: {{what}}', '已解决：{{what}}'),
    many: words('Resolved: {{count}} alerts', '已解决：{{count}} 条告警'),
    lead: words('This is working again, and has stayed stable.', '设备已恢复正常并保持稳定。'),
  },
} satisfies Record<string, Record<'one' | 'many' | 'lead', Localized>>;
export type Occasion = keyof typeof WORDING;

const WHAT = words(
  '{{type}}: {{device}} at {{customer}}, {{site}}',
  '{{type}}：{{customer}} {{site}}的 {{device}}',
);
const SINCE = words(
  'Began {{time}} ({{siteTime}} at the site)',
  '开始于 {{time}}（站点当地 {{siteTime}}）',
);
const AFFECTED = words('{{count}} devices affected', '{{count}} 台设备受影响');
const FLAPS = words('Flaps: {{count}}', '反复次数：{{count}}');
const CONTACT = words('Contact: {{contact}}', '联系人：{{contact}}');
const MORE = words('…and {{count}} more', '……另有 {{count}} 条');

const whatHappened = ({ type, device, customer, site }: DescribedAlert, language: Language) =>
  say(WHAT, language, {
    type: ALERT_TYPE_LABELS[type][language],
    device: device.name,
    customer: customer.name,
    site: site.name,
  });

function particulars(alert: DescribedAlert, language: Language, timeZone: string): string[] {
  const { opened_at: began, customer, site } = alert;
  const clock = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  const contact = [
    customer.contact_name,
    customer.phone && formatPhone(customer.phone),
    customer.email,
  ];
  return [
    say(SINCE, language, {
      time: began.toLocaleString(language, { ...clock, month: 'short', day: 'numeric', timeZone }),
      siteTime: began.toLocaleString(language, { ...clock, timeZone: site.timezone }),
    }),
    alert.affected_devices > 1 && say(AFFECTED, language, { count: alert.affected_devices }),
    alert.flap_count > 0 && say(FLAPS, language, { count: alert.flap_count }),
    say(CONTACT, language, { contact: contact.filter(Boolean).join(' · ') }),
  ].filter((line) => line !== false);
}

export function alertMail(occasion: Occasion, about: DescribedAlert[], user: Recipient): Mail {
  const language = user.lang ?? 'en-US';
  const { one, many, lead } = WORDING[occasion];
  const common = {
    to: user.email,
    language,
    dealerId: user.dealerId,
    paragraphs: [lead[language]],
  };

  if (about.length === 1) {
    const alert = only(about);
    return {
      ...common,
      subject: say(one, language, { what: whatHappened(alert, language) }),
      list: particulars(alert, language, user.timezone),
      action: {
        label: say(words('Open the alert', '查看告警'), language),
        path: links.alert(alert.id),
      },
    };
  }
  const unlisted = about.length - MOST_LISTED;
  return {
    ...common,
    subject: say(many, language, { count: about.length }),
    list: [
      ...about.slice(0, MOST_LISTED).map((alert) => whatHappened(alert, language)),
      ...(unlisted > 0 ? [say(MORE, language, { count: unlisted })] : []),
    ],
    action: {
      label: say(words('Open the alerts', '查看告警'), language),
      path: links.alerts({ state: occasion === 'recovery' ? 'resolved' : 'open' }),
    },
  };
}
