import { AREA_CORNERS } from '@portal/shared-contracts/devices';
import { Alert, Button } from '@portal/shared-ui/core';
import { Row } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import type { Point } from './AreaCanvas';

/** For those who can't, or would rather not, point at the picture. */
const RECTANGLE: Point[] = [
  [0.3, 0.3],
  [0.7, 0.3],
  [0.7, 0.7],
  [0.3, 0.7],
];

interface DrawingControlsProps {
  points: Point[];
  onFinish: (points: Point[]) => void;
  onCancel: () => void;
}

export function DrawingControls({ points, onFinish, onCancel }: DrawingControlsProps): ReactNode {
  const t = useT();
  return (
    <>
      <Alert type="info" title={t('devices.area.drawing', AREA_CORNERS)} />
      <Row>
        <Button
          type="primary"
          disabled={points.length < AREA_CORNERS.min}
          onClick={() => onFinish(points)}
        >
          {t('devices.area.finish')}
        </Button>
        <Button onClick={() => onFinish(RECTANGLE)}>{t('devices.area.rectangle')}</Button>
        <Button onClick={onCancel}>{t('common.cancel')}</Button>
      </Row>
    </>
  );
}
