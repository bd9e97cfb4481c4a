import type { BusEvents, ToastKind } from '@portal/shared-contracts/host';
import { TOAST_DURATION_MS } from '@portal/shared-contracts/rules';
import { Button, useBusEvent, useText } from '@portal/shared-ui/core';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import styles from './Toasts.module.css';

type Toast = BusEvents['toast'];

const MAX_SHOWN = 4;
const ICONS: Record<ToastKind, ReactNode> = {
  success: <CircleCheck />,
  error: <CircleAlert />,
  warning: <TriangleAlert />,
  info: <Info />,
};

export function Toasts(): ReactNode {
  const t = useText();
  const [toasts, setToasts] = useState<Toast[]>([]);
  const dismiss = (toast: Toast): void =>
    setToasts((shown) => shown.filter((other) => other !== toast));

  useBusEvent('toast', (toast) => {
    // The same words again replace the toast, which restarts its time.
    setToasts((shown) =>
      [...shown.filter(({ text }) => text !== toast.text), toast].slice(-MAX_SHOWN),
    );
    setTimeout(() => dismiss(toast), toast.durationMs ?? TOAST_DURATION_MS);
  });

  return (
    <div className={styles.toasts} aria-live="polite">
      {toasts.map((toast) => (
        <div
          key={toast.text}
          className={styles.toast}
          data-kind={toast.kind}
          role={toast.kind === 'error' ? 'alert' : 'status'}
        >
          {ICONS[toast.kind]}
          <span>{toast.text}</span>
          <Button
            type="text"
            size="small"
            icon={<X />}
            aria-label={t('ui.close')}
            onClick={() => dismiss(toast)}
          />
        </div>
      ))}
    </div>
  );
}
