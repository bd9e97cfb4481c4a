import { MAX_SUBSCRIBED_CAMERAS } from '@portal/shared-contracts/revenue';
import type { ReactNode } from 'react';
import { NumberField } from '../amounts/NumberField';
import { useT } from '../locales';

export function CamerasField(): ReactNode {
  const t = useT();
  return (
    <NumberField required name="cameras" label={t('column.cameras')} max={MAX_SUBSCRIBED_CAMERAS} />
  );
}
