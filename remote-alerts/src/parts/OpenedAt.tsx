import { showSameTime } from '@portal/shared-contracts/alerts';
import { useFormat, useLanguage, usePreferences } from '@portal/shared-ui/core';
import { TwoLines } from '@portal/shared-ui/page';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface OpenedAtProps {
  alert: { opened_at: string; site?: { timezone: string } };
  /** Leaves out the year, if it is this one. */
  short?: boolean;
}

const DAY_AND_TIME = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
} as const;

/** In the user's time zone, with the site's time below it where that differs. */
export function OpenedAt({ alert: { opened_at, site }, short }: OpenedAtProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const language = useLanguage();
  const { timeZone } = usePreferences();
  const siteZone = site?.timezone ?? timeZone;

  // Each of these makes an `Intl` formatter, which is too slow for every render of a list.
  const { time, siteTime } = useMemo(() => {
    const moment = new Date(opened_at);
    const isShort = short && moment.getFullYear() === new Date().getFullYear();
    return {
      time: isShort
        ? moment.toLocaleString(language, { ...DAY_AND_TIME, timeZone })
        : format.dateTime(moment),
      siteTime: !showSameTime(moment, siteZone, timeZone) && format.timeIn(moment, siteZone),
    };
  }, [opened_at, short, siteZone, timeZone, language, format]);

  return <TwoLines detail={siteTime && t('alert.site-time', { time: siteTime })}>{time}</TwoLines>;
}
