import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { Language } from '@portal/shared-contracts/i18n';
import { alertLinks } from '@portal/shared-contracts/routes';
import { formatPhone } from '@portal/shared-contracts/rules';
import { only, translate } from '../../../platform';
import type { Mail } from '../../../platform';
import type { DescribedAlert } from '../alerts/alert-rows';
import type { Recipient } from './recipients';

const MOST_LISTED = 20;

export type Occasion = 'opening' | 'escalation' | 'assignment' | 'recovery';

const whatHappened = ({ type, device, customer, site }: DescribedAlert, language: Language) =>
  translate('monitoring:mail.what-happened', language, {
    type: ALERT_NAME_LABELS[alertName(type, device.kind)][language],
    device: device.name,
    customer: customer.name,
    site: site.name,
  });

function detailsOf(alert: DescribedAlert, language: Language, timeZone: string): string[] {
  const { opened_at: began, customer, site } = alert;
  const clock = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  const contact = [
    customer.contact_name,
    customer.phone && formatPhone(customer.phone),
    customer.email,
  ];
  return [
    translate('monitoring:mail.began', language, {
      time: began.toLocaleString(language, { ...clock, month: 'short', day: 'numeric', timeZone }),
      siteTime: began.toLocaleString(language, { ...clock, timeZone: site.timezone }),
    }),
    alert.affected_devices > 1 &&
      translate('monitoring:mail.affected-devices', language, { count: alert.affected_devices }),
    alert.flap_count > 0 &&
      translate('monitoring:mail.flaps', language, { count: alert.flap_count }),
    translate('monitoring:mail.contact', language, {
      contact: contact.filter(Boolean).join(' · '),
    }),
  ].filter((line) => line !== false);
}

/** Not a plural: Chinese has no singular, and a mail about one alert names it in every language. */
function subjectOf(occasion: Occasion, about: DescribedAlert[], language: Language): string {
  if (about.length !== 1)
    return translate(`monitoring:mail.${occasion}.digest-subject`, language, {
      count: about.length,
    });
  const what = whatHappened(only(about), language);
  return translate(`monitoring:mail.${occasion}.subject`, language, { what });
}

export function alertMail(occasion: Occasion, about: DescribedAlert[], user: Recipient): Mail {
  const language = user.lang ?? 'en-US';
  const count = about.length;
  const lines = about.slice(0, MOST_LISTED).map((alert) => whatHappened(alert, language));
  const label = translate('monitoring:mail.button', language, { count });
  const common = {
    to: user.email,
    language,
    dealerId: user.dealerId,
    subject: subjectOf(occasion, about, language),
    paragraphs: [translate(`monitoring:mail.${occasion}.text`, language)],
  };

  if (count === 1) {
    const alert = only(about);
    const list = detailsOf(alert, language, user.timezone);
    return { ...common, list, action: { label, path: alertLinks.alert(alert.id) } };
  }
  if (count > MOST_LISTED)
    lines.push(translate('monitoring:mail.more', language, { count: count - MOST_LISTED }));
  const path = alertLinks.alerts({ state: occasion === 'recovery' ? 'resolved' : 'open' });
  return { ...common, list: lines, action: { label, path } };
}
