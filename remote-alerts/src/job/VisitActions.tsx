import { isFinished } from '@portal/shared-contracts/work-orders';
import type { EntryInput, WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Button, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { ActionButton, Section } from '@portal/shared-ui/page';
import { Camera, Check, Clock, MapPin, Package, PenLine, StickyNote, Truck } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import { CameraButton } from './CameraButton';
import { FinishFields, NoteFields, PartFields, SignatureFields, TimeFields } from './entry-fields';
import styles from './job.module.css';
import { scalePhoto } from './scale-photo';
import type { Job } from './use-job';

// Imported outright, since without a signal nothing more can be loaded.
const FIELDS = {
  note: NoteFields,
  time: TimeFields,
  part: PartFields,
  signature: SignatureFields,
  done: FinishFields,
};
type Form = keyof typeof FIELDS;

export function VisitActions({ order, job }: { order: WorkOrderDetail; job: Job }): ReactNode {
  const t = useT();
  const toast = useToast();
  const [form, setForm] = useState<Form>();
  const Fields = form && FIELDS[form];
  const { state, record } = job;
  const isUnderWay = state === 'on_the_way' || state === 'on_site';

  const opener = (name: Form, icon: ReactNode) => (
    <Button
      icon={icon}
      type={name === 'done' && state === 'on_site' ? 'primary' : 'default'}
      onClick={() => setForm(name)}
    >
      {t(`job.action.${name}`)}
    </Button>
  );
  const addPhoto = (file: File): Promise<void> =>
    scalePhoto(file)
      .then(job.addPhoto)
      .catch(() => toast.error(t('job.photo-failed')));

  return (
    <Section title={t('job.record')}>
      {!isFinished(state) && (
        <div className={styles.steps}>
          {!isUnderWay && (
            <ActionButton
              type="primary"
              icon={<Truck />}
              action={() => record({ type: 'on_the_way' })}
            >
              {t('job.action.on_the_way')}
            </ActionButton>
          )}
          {state !== 'on_site' && (
            <ActionButton
              type={isUnderWay ? 'primary' : 'default'}
              icon={<MapPin />}
              action={() => record({ type: 'on_site' })}
            >
              {t('job.action.on_site')}
            </ActionButton>
          )}
          {opener('done', <Check />)}
        </div>
      )}
      <div className={styles.steps}>
        {opener('note', <StickyNote />)}
        <CameraButton label={t('job.action.photo')} icon={<Camera />} onPicture={addPhoto} />
        {opener('time', <Clock />)}
        {opener('part', <Package />)}
        {opener('signature', <PenLine />)}
      </div>
      {Fields && (
        <FormDialog<Omit<EntryInput, 'type'>>
          title={t(`job.action.${form}`)}
          submitLabel={t(form === 'done' ? 'job.close' : 'ui.save')}
          onClose={() => setForm(undefined)}
          onSubmit={(values) => record({ ...values, type: form })}
        >
          <Fields order={order} />
        </FormDialog>
      )}
    </Section>
  );
}
