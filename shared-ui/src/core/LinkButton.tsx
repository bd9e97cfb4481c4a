import Button from 'antd/es/button';
import type { ButtonProps } from 'antd/es/button';
import type { ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router-dom';

/** Looks like a button and is a link: it opens in a new tab, and its address can be copied. */
export function LinkButton({
  to,
  state,
  ...props
}: Omit<ButtonProps, 'href' | 'onClick'> & { to: string; state?: unknown }): ReactNode {
  return <Button {...props} href={to} onClick={useLinkClickHandler<HTMLElement>(to, { state })} />;
}
