import { ALERT_NAME_LABELS, alertName, showSameTime } from '@portal/shared-contracts/alerts';
import type { Language } from '@portal/shared-contracts/i18n';
import { formatPhone } from '@portal/shared-contracts/rules';
import { translate } from '../../../platform';
import type { DescribedAlert } from '../alerts/alert-rows';

export const MOST_LISTED = 20;

export const whatHappened = (
  { type, device, customer, site }: DescribedAlert,
  language: Language,
  devices = device.name,
): string =>
  translate('monitoring:mail.what-happened', language, {
    type: ALERT_NAME_LABELS[alertName(type, device.kind)][language],
    device: devices,
    customer: customer.name,
    site: site.name,
  });

/** One line of a message about several alerts. */
export const listedAlert = (alert: DescribedAlert, language: Language): string =>
  [whatHappened(alert, language), alert.site.address].filter(Boolean).join(' · ');

/** The lines that were listed, and how many of `total` were not. */
export const withRest = (lines: string[], total: number, language: Language): string[] =>
  total > lines.length
    ? [...lines, translate('monitoring:mail.more', language, { count: total - lines.length })]
    : lines;

export const addressLines = (
  { site: { address } }: DescribedAlert,
  language: Language,
): string[] => (address ? [translate('monitoring:mail.address', language, { address })] : []);

export function detailsOf(alert: DescribedAlert, language: Language, timeZone: string): string[] {
  const { opened_at: began, customer, site } = alert;
  const clock = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  const isSameTime = showSameTime(began, site.timezone, timeZone);
  const contact = [
    customer.contact_name,
    customer.phone && formatPhone(customer.phone),
    customer.email,
  ];
  return [
    translate(isSameTime ? 'monitoring:mail.began' : 'monitoring:mail.began-elsewhere', language, {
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
