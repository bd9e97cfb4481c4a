import { Button } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ConfirmButton } from './ConfirmButton';
import type { Confirmation } from './ConfirmDialog';

interface RowActionsProps {
  /** Tells one row's buttons from another's, for screen readers. */
  name: string;
  onEdit: () => void;
  deletion: Confirmation;
}

export function RowActions({ name, onEdit, deletion }: RowActionsProps): ReactNode {
  const t = useT();
  const button = (label: string) =>
    ({ type: 'link', size: 'small', 'aria-label': `${label} ${name}`, children: label }) as const;
  return (
    <>
      <Button {...button(t('ui.edit'))} onClick={onEdit} />
      <ConfirmButton {...deletion} button={{ ...button(t('ui.delete')), danger: true }} />
    </>
  );
}
