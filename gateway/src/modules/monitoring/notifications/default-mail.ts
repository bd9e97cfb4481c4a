import { alertLinks } from '@portal/shared-contracts/routes';
import { only, translate } from '../../../platform';
import type { Message } from '../../integrations';
import type { DescribedAlert } from '../alerts/alert-rows';
import type { Recipient } from './recipients';
import {
  addressLines,
  detailsOf,
  listedAlert,
  MOST_LISTED,
  whatHappened,
  withRest,
} from './wording';

export type Occasion = 'opening' | 'escalation' | 'assignment' | 'recovery';

const ACTIONS: Record<Occasion, Message['action']> = {
  opening: 'trigger',
  escalation: 'trigger',
  assignment: 'update',
  recovery: 'resolve',
};

/** The worst alert comes first in `about`. */
export function defaultMail(occasion: Occasion, about: DescribedAlert[], user: Recipient): Message {
  const language = user.lang ?? 'en-US';
  const count = about.length;
  const first = only(about);
  const label = translate('monitoring:mail.button', language, { count });
  const common = {
    language,
    action: ACTIONS[occasion],
    severity: first.severity,
    lines: [translate(`monitoring:mail.${occasion}.text`, language)],
  };

  // Not a plural: Chinese has no singular, and a mail about one alert names it in every language.
  if (count === 1)
    return {
      ...common,
      threadKey: first.id,
      title: translate(`monitoring:mail.${occasion}.subject`, language, {
        what: whatHappened(first, language),
      }),
      list: [...addressLines(first, language), ...detailsOf(first, language, user.timezone)],
      link: { label, path: alertLinks.alert(first.id) },
    };
  const listed = about.slice(0, MOST_LISTED).map((alert) => listedAlert(alert, language));
  return {
    ...common,
    title: translate(`monitoring:mail.${occasion}.digest-subject`, language, { count }),
    list: withRest(listed, count, language),
    link: {
      label,
      path: alertLinks.alerts({ state: occasion === 'recovery' ? 'resolved' : 'open' }),
    },
  };
}
