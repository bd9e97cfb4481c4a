import {
  DETECTION_OBJECTS,
  DEVICE_PROBLEMS,
  enclosesArea,
  MAX_TIME_THRESHOLD_SECONDS,
} from '@portal/shared-contracts/devices';
import type { DetectionArea } from '@portal/shared-contracts/devices';
import { Alert, Button, useLanguage } from '@portal/shared-ui/core';
import { InputNumber } from '@portal/shared-ui/fields';
import { Checkbox } from '@portal/shared-ui/form';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './areas.module.css';

interface AreaSettingsProps {
  area: DetectionArea;
  disabled: boolean;
  onChange: (changes: Partial<DetectionArea>) => void;
  onDelete: () => void;
}

export function AreaSettings({ area, disabled, onChange, onDelete }: AreaSettingsProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <>
      {!enclosesArea(area.points) && (
        <Alert type="error" title={DEVICE_PROBLEMS.flatArea[language]} />
      )}
      <label className={styles.setting}>
        {t('devices.area.time-threshold')}
        <InputNumber
          min={0}
          max={MAX_TIME_THRESHOLD_SECONDS}
          precision={0}
          disabled={disabled}
          value={Number.isNaN(area.time_threshold) ? null : area.time_threshold}
          // An area with no number in this field is flawed, and can't be saved.
          onChange={(seconds) => onChange({ time_threshold: seconds ?? NaN })}
        />
      </label>
      {(['sensitivity', 'percentage'] as const).map((name) => (
        <label key={name} className={styles.setting}>
          {t(`devices.area.${name}`)}
          <strong aria-hidden>{area[name]}</strong>
          <input
            type="range"
            min={1}
            max={100}
            disabled={disabled}
            value={area[name]}
            onChange={({ target }) => onChange({ [name]: target.valueAsNumber })}
          />
        </label>
      ))}
      <div>
        <p>{t('devices.area.objects')}</p>
        <Checkbox.Group
          aria-label={t('devices.area.objects')}
          disabled={disabled}
          options={DETECTION_OBJECTS.map((value) => ({
            value,
            label: t(`devices.area.object.${value}`),
          }))}
          value={area.objects}
          onChange={(objects) => onChange({ objects })}
        />
      </div>
      {area.objects.length === 0 && <Alert type="error" title={t('devices.area.objects-needed')} />}
      <div>
        <Button danger icon={<Trash2 />} disabled={disabled} onClick={onDelete}>
          {t('devices.area.delete')}
        </Button>
      </div>
    </>
  );
}
