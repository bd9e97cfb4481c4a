import { PERIODS } from '@portal/shared-contracts/rules';
import Select from 'antd/es/select';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useHold } from '../core/host-context';
import { useText } from '../core/i18n/use-text';
import { onDemand } from '../core/on-demand';
import styles from './DataList.module.css';
import type { ListState } from './use-list-state';

const DayRangePicker = onDemand(async () => ({
  default: (await import('../dates')).DayRangePicker,
}));

const CUSTOMIZED = 'customized';

export function TimeFilter({ label, state }: { label: string; state: ListState }): ReactNode {
  const t = useText();
  const { period, range } = state.values as { period?: string; range?: [string, string] };
  // Choosing "Custom range" shows the picker, and changes nothing until both days are picked.
  const current = `${period} ${range?.join()}`;
  const [customizedAt, setCustomizedAt] = useState<string>();
  if (customizedAt && customizedAt !== current) setCustomizedAt(undefined);
  const isCustomized = range !== undefined || customizedAt === current;
  useHold('dialog', isCustomized && !range);

  return (
    <>
      <Select
        className={styles.filter}
        aria-label={label}
        placeholder={label}
        allowClear
        virtual={false}
        popupMatchSelectWidth={false}
        value={isCustomized ? CUSTOMIZED : period}
        options={[
          ...PERIODS.map((value) => ({ value, label: t(`ui.period.${value}`) })),
          { value: CUSTOMIZED, label: t('ui.period.customized') },
        ]}
        onChange={(value?: string) => {
          setCustomizedAt(value === CUSTOMIZED ? current : undefined);
          if (value !== CUSTOMIZED) state.update({ period: value, range: undefined });
        }}
      />
      {isCustomized && (
        <DayRangePicker
          className={styles.range}
          value={range}
          onChange={(days) => state.update({ period: undefined, range: days })}
        />
      )}
    </>
  );
}
