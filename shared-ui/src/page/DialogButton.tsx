import Button from 'antd/es/button';
import type { ButtonProps } from 'antd/es/button';
import { useState } from 'react';
import type { ReactNode } from 'react';

interface DialogButtonProps extends Omit<ButtonProps, 'onClick'> {
  dialog: (close: () => void) => ReactNode;
}

/** A button that opens a dialog, and keeps track of whether it is open. */
export function DialogButton({ dialog, ...props }: DialogButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...props} onClick={() => setIsOpen(true)} />
      {isOpen && dialog(() => setIsOpen(false))}
    </>
  );
}
