import { SIGNATURE_BOX, signaturePath, WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import type { Strokes } from '@portal/shared-contracts/work-orders';
import { Button } from '@portal/shared-ui/core';
import type { ComponentProps, PointerEvent, ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import styles from './job.module.css';

const { width, height } = SIGNATURE_BOX;

export function Signature({
  strokes,
  ...svg
}: { strokes: Strokes } & ComponentProps<'svg'>): ReactNode {
  return (
    <svg
      role="img"
      aria-label={useT()('job.signature')}
      className={styles.signature}
      viewBox={`0 0 ${width} ${height}`}
      {...svg}
    >
      <path d={signaturePath(strokes)} />
    </svg>
  );
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): [number, number] {
  const box = currentTarget.getBoundingClientRect();
  const within = (fraction: number, size: number): number =>
    Math.round(Math.min(Math.max(fraction, 0), 1) * size);
  return [
    within((clientX - box.left) / box.width, width),
    within((clientY - box.top) / box.height, height),
  ];
}

/** A form's field, signed with a finger, a pen or a mouse. */
export function SignaturePad({
  value = [],
  onChange,
}: {
  value?: Strokes;
  onChange?: (strokes: Strokes) => void;
}): ReactNode {
  const t = useT();
  const hasRoom =
    value.flat().length < WORK_LIMITS.signaturePoints &&
    value.length < WORK_LIMITS.signatureStrokes;

  function begin(event: PointerEvent): void {
    if (!hasRoom) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onChange?.([...value, [pointOf(event)]]);
  }
  function draw(event: PointerEvent): void {
    if (hasRoom && event.currentTarget.hasPointerCapture(event.pointerId))
      onChange?.([...value.slice(0, -1), [...(value.at(-1) ?? []), pointOf(event)]]);
  }

  return (
    <>
      <Signature strokes={value} data-pad onPointerDown={begin} onPointerMove={draw} />
      <Button type="link" size="small" onClick={() => onChange?.([])}>
        {t('job.signature-clear')}
      </Button>
    </>
  );
}
