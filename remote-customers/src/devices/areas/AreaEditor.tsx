import {
  AREA_CORNERS,
  DETECTION_OBJECTS,
  DETECTION_TYPES,
  enclosesArea,
} from '@portal/shared-contracts/devices';
import type { DetectionArea, DetectionType, DeviceDetail } from '@portal/shared-contracts/devices';
import { MAX_DETECTION_AREAS_PER_TYPE as MAX_AREAS } from '@portal/shared-contracts/rules';
import { Button, Toggle, useToast } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { EmptyState, Muted, Row, Section, Stack } from '@portal/shared-ui/page';
import { Lock, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { SettingsDelivery } from '../detail/SettingsDelivery';
import shared from '../devices.module.css';
import { ChangedMeanwhile } from '../dialogs/ChangedMeanwhile';
import { useT } from '../locales';
import { SnapshotBar } from '../SnapshotBar';
import { useSnapshotUrl } from '../use-snapshot-url';
import { AreaCanvas } from './AreaCanvas';
import type { Point } from './AreaCanvas';
import styles from './areas.module.css';
import { AreaSettings } from './AreaSettings';
import { DrawingControls } from './DrawingControls';
import { useAreaDraft } from './use-area-draft';

const NEW_AREA = {
  time_threshold: 2,
  sensitivity: 50,
  percentage: 30,
  objects: [...DETECTION_OBJECTS],
};

export default function AreaEditor({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const toast = useToast();
  const snapshotUrl = useSnapshotUrl(device);
  const { areas, ...draft } = useAreaDraft(device);
  const [type, setType] = useState<DetectionType>('intrusion');
  const [chosen, setChosen] = useState(0);
  const [drawn, setDrawn] = useState<Point[]>();

  if (!device.settings && !draft.isEdited)
    return <EmptyState icon={<Lock />} title={t('customer.restricted-access')} />;

  const ofType = (wanted: DetectionType) => areas.filter((area) => area.type === wanted);
  const visible = ofType(type);
  const selected = Math.min(chosen, visible.length - 1);
  const area = visible[selected];
  // Work in progress outlives the access that it began with, and the gateway says why it can't be saved.
  const canEdit = device.access === 'full' || draft.isEdited;
  const flawed = areas
    .filter(
      ({ points, objects, time_threshold }) =>
        !enclosesArea(points) || objects.length === 0 || Number.isNaN(time_threshold),
    )
    .map(
      (each) =>
        `${t(`devices.area.type.${each.type}`)} · ${t('devices.area.name', { number: ofType(each.type).indexOf(each) + 1 })}`,
    );

  function typeLabel(wanted: DetectionType): string {
    const [name, used] = [t(`devices.area.type.${wanted}`), ofType(wanted).length];
    return used > 0 ? t('devices.area.type-count', { type: name, used }) : name;
  }

  const changeArea = (changes: Partial<DetectionArea>): void =>
    draft.change(areas.map((each) => (each === area ? { ...each, ...changes } : each)));

  function finish(points: Point[]): void {
    draft.change([...areas, { ...NEW_AREA, type, points }]);
    setChosen(visible.length);
    setDrawn(undefined);
  }

  function place(points: Point[]): void {
    if (points.length < AREA_CORNERS.max) setDrawn(points);
    else finish(points);
  }

  const outlines = visible.map(({ points }) => points);
  const canvas = drawn
    ? {
        outlines: [...outlines, drawn],
        selected: outlines.length,
        onReshape: setDrawn,
        onPlace: (point: Point) => place([...drawn, point]),
      }
    : {
        outlines,
        selected,
        onReshape: canEdit ? (points: Point[]) => changeArea({ points }) : undefined,
      };

  return (
    <Section>
      <Form onSubmit={draft.save} onDone={() => toast.success(t('common.success'))}>
        {draft.isOutdated && (
          <ChangedMeanwhile onKeepMine={draft.keepOnTop}>
            {t('devices.area.theirs', { count: device.settings?.detection_areas.length ?? 0 })}
          </ChangedMeanwhile>
        )}
        <Stack>
          <div className={styles.types}>
            <Toggle
              label={t('devices.area.type')}
              value={type}
              options={DETECTION_TYPES.map((value) => ({
                value,
                label: typeLabel(value),
              }))}
              onChange={(next) => {
                setType(next);
                setDrawn(undefined);
              }}
            />
          </div>
          <div className={styles.editor}>
            <Stack>
              <AreaCanvas {...canvas} snapshotUrl={snapshotUrl} onSelect={setChosen} />
              {drawn ? (
                <DrawingControls
                  points={drawn}
                  onFinish={finish}
                  onCancel={() => setDrawn(undefined)}
                />
              ) : (
                <SnapshotBar device={device} />
              )}
            </Stack>
            <Stack>
              <Row>
                <Button
                  icon={<Plus />}
                  disabled={!canEdit || !!drawn || visible.length >= MAX_AREAS}
                  onClick={() => setDrawn([])}
                >
                  {t('devices.area.add')}
                </Button>
                <Muted>{t('devices.area.count', { used: visible.length, max: MAX_AREAS })}</Muted>
              </Row>
              {area && !drawn && (
                <>
                  <div className={styles.types}>
                    <Toggle
                      label={t('devices.tab.areas')}
                      value={String(selected)}
                      options={visible.map((_, index) => ({
                        value: String(index),
                        label: t('devices.area.name', { number: index + 1 }),
                      }))}
                      onChange={(index) => setChosen(Number(index))}
                    />
                  </div>
                  <AreaSettings
                    key={areas.indexOf(area)}
                    area={area}
                    disabled={!canEdit}
                    onChange={changeArea}
                    onDelete={() => draft.change(areas.filter((each) => each !== area))}
                  />
                </>
              )}
            </Stack>
          </div>
          <SettingsDelivery device={device} />
          <div className={shared.toolbar}>
            {flawed.length > 0 && (
              <span className={shared.problem}>
                {t('devices.area.fix', { areas: flawed.join(', ') })}
              </span>
            )}
            <Button disabled={!draft.isEdited} onClick={draft.discard}>
              {t('ui.discard')}
            </Button>
            <SubmitButton disabled={!draft.isEdited || !!drawn || flawed.length > 0}>
              {t('devices.area.save')}
            </SubmitButton>
          </div>
        </Stack>
      </Form>
    </Section>
  );
}
