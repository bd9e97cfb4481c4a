import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import type { ReportedFault } from '@portal/shared-contracts/alerts';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ReportTable } from './ReportTable';
import { useFigures } from './use-figures';

/** Only an outage is "down". */
const WORDING = {
  outages: {
    all: 'report.longest',
    some: 'report.longest-of',
    length: 'report.down',
    ongoing: 'report.ongoing',
  },
  faults: {
    all: 'report.faults.longest',
    some: 'report.faults.longest-of',
    length: 'report.faults.lasted',
    ongoing: 'report.faults.ongoing',
  },
} as const;

interface FaultTableProps {
  kind: keyof typeof WORDING;
  listed: ReportedFault[];
  total: number;
}

export function FaultTable({ kind, listed, total }: FaultTableProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { time } = useFigures();
  const names = useLabels(ALERT_NAME_LABELS);
  const wording = WORDING[kind];

  return (
    <ReportTable
      caption={
        listed.length < total ? t(wording.some, { count: listed.length, total }) : t(wording.all)
      }
      rows={listed.map((fault) => ({ ...fault, id: `${fault.id} ${fault.site_id}` }))}
      columns={[
        [
          t('alert.name'),
          ({ type, device_kind, affected_devices: count }) => (
            <TwoLines detail={count > 1 && t('alert.affected-count', { count })}>
              {names.of(alertName(type, device_kind))}
            </TwoLines>
          ),
        ],
        [t('report.device'), ({ device, site }) => <TwoLines detail={site}>{device}</TwoLines>],
        [t('report.began'), (fault) => format.dateTime(fault.opened_at)],
        [
          t(wording.length),
          ({ seconds, ongoing }) => (
            <TwoLines detail={ongoing && t(wording.ongoing)}>{time(seconds)}</TwoLines>
          ),
        ],
        [t('report.acknowledge'), (fault) => time(fault.seconds_to_acknowledge)],
      ]}
    />
  );
}
