import { isWorking, WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Alert } from '@portal/shared-ui/core';
import { InputNumber } from '@portal/shared-ui/fields';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import styles from './job.module.css';
import { SignaturePad } from './Signature';

const TEXT = [{ required: true, whitespace: true }, { max: WORK_LIMITS.text }];
const FULL_WIDTH = { width: '100%' };

export function NoteFields(): ReactNode {
  const t = useT();
  return (
    <Field name="text" label={t('job.note')} extra={t('job.note-hint')} rules={TEXT}>
      <Input.TextArea autoFocus rows={4} />
    </Field>
  );
}

export function TimeFields(): ReactNode {
  return (
    <Field name="amount" label={useT()('job.minutes')} rules={[{ required: true }]}>
      <InputNumber autoFocus min={1} max={WORK_LIMITS.minutes} precision={0} style={FULL_WIDTH} />
    </Field>
  );
}

export function PartFields(): ReactNode {
  const t = useT();
  return (
    <FieldRow>
      <Field name="text" label={t('job.part')} rules={TEXT}>
        <Input autoFocus autoComplete="off" />
      </Field>
      <Field name="amount" label={t('job.quantity')} initialValue={1} rules={[{ required: true }]}>
        <InputNumber min={1} max={WORK_LIMITS.quantity} precision={0} style={FULL_WIDTH} />
      </Field>
    </FieldRow>
  );
}

export function SignatureFields(): ReactNode {
  const t = useT();
  return (
    <>
      <Field name="text" label={t('job.signer')} rules={TEXT}>
        <Input autoComplete="off" />
      </Field>
      <Field
        name="strokes"
        label={t('job.signature')}
        rules={[{ required: true, type: 'array', message: t('job.signature-needed') }]}
      >
        <SignaturePad />
      </Field>
    </>
  );
}

/** What the devices themselves last reported, before the work order is closed. */
function Verdict({ order: { devices } }: { order: WorkOrderDetail }): ReactNode {
  const t = useT();
  const faulty = devices.filter((device) => isWorking(device) === false);
  if (devices.length === 0) return null;
  if (devices.some((device) => isWorking(device) === null))
    return (
      <Alert className={styles.verdict} type="info" showIcon title={t('job.verdict.hidden')} />
    );
  return (
    <Alert
      className={styles.verdict}
      type={faulty.length > 0 ? 'warning' : 'success'}
      showIcon
      title={
        faulty.length > 0
          ? t('job.verdict.faulty', { names: faulty.map(({ name }) => name).join(', ') })
          : t('job.verdict.well')
      }
      description={!navigator.onLine && t('job.verdict.stale')}
    />
  );
}

export function FinishFields({ order }: { order: WorkOrderDetail }): ReactNode {
  const t = useT();
  return (
    <>
      <Verdict order={order} />
      <Field
        name="text"
        label={t('job.summary')}
        extra={t('job.summary-hint')}
        rules={[{ max: WORK_LIMITS.text }]}
      >
        <Input.TextArea autoFocus rows={3} />
      </Field>
    </>
  );
}
