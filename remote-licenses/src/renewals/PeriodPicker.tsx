import { DEFAULT_RENEWAL_PRESET, RENEWAL_PRESET_LABELS } from '@portal/shared-contracts/renewals';
import type { RenewalPeriod, RenewalPreset } from '@portal/shared-contracts/renewals';
import { onDemand, useLabels } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useSalesT } from '../sales-locales';
import styles from './renewals.module.css';

const DayRangePicker = onDemand(async () => ({
  default: (await import('@portal/shared-ui/dates')).DayRangePicker,
}));

const CUSTOM = 'custom';

interface PeriodPickerProps {
  id?: string;
  value?: RenewalPeriod;
  onChange?: (period: RenewalPeriod) => void;
}

/** A period that lies ahead. A custom range changes nothing until it has both days. */
export function PeriodPicker({ id, value = {}, onChange }: PeriodPickerProps): ReactNode {
  const t = useSalesT();
  const presets = useLabels(RENEWAL_PRESET_LABELS);
  const [isChoosingDays, setIsChoosingDays] = useState(false);
  const isCustom = isChoosingDays || value.range !== undefined;

  return (
    <div className={styles.period}>
      <Select<RenewalPreset | typeof CUSTOM>
        id={id}
        className={styles.preset}
        aria-label={t('period')}
        virtual={false}
        value={isCustom ? CUSTOM : (value.period ?? DEFAULT_RENEWAL_PRESET)}
        options={[...presets.options, { value: CUSTOM, label: t('ui.period.customized') }]}
        onChange={(period) => {
          setIsChoosingDays(period === CUSTOM);
          if (period !== CUSTOM) onChange?.({ period });
        }}
      />
      {isCustom && (
        <DayRangePicker
          value={value.range}
          onChange={(range) => {
            setIsChoosingDays(false);
            onChange?.({ range });
          }}
        />
      )}
    </div>
  );
}
