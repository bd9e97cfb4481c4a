import { EMPTY_VALUE, formatPhone, mailHref, phoneHref } from '@portal/shared-contracts/rules';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './values.module.css';

export type Tone = 'neutral' | 'good' | 'warn' | 'bad' | 'info';

/** Zero is a value; nothing and the empty string are not. */
export const isEmpty = (value: ReactNode): boolean =>
  value == null || value === '' || value === false;

export function orEmpty(value: ReactNode): ReactNode {
  return isEmpty(value) ? EMPTY_VALUE : value;
}

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.muted}>{children}</span>;
}

/** A value with a quieter detail below it. */
export function TwoLines({
  children,
  detail,
}: {
  children: ReactNode;
  detail?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.lines}>
      <div>{orEmpty(children)}</div>
      {detail && <div className={styles.detail}>{detail}</div>}
    </div>
  );
}

export function ContactLinks({
  email,
  phone,
}: {
  email?: string | null;
  phone?: string | null;
}): ReactNode {
  return (
    <span className={styles.contacts}>
      {email && (
        <a href={mailHref(email)}>
          {/* Short of room, an address breaks before its domain, and is never cut. */}
          {email.slice(0, email.lastIndexOf('@'))}
          <wbr />
          {email.slice(email.lastIndexOf('@'))}
        </a>
      )}
      {phone && <a href={phoneHref(phone)}>{formatPhone(phone)}</a>}
    </span>
  );
}

/** Labelled values, in as many columns as fit. */
export function Details({ items }: { items: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.details}>
      {items.map(([label, value], place) => (
        <div key={place}>
          <dt>{label}</dt>
          <dd>{orEmpty(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface StatProps {
  label: string;
  value: ReactNode;
  detail?: ReactNode;
  tone?: Tone;
  /** The list behind the figure. */
  to?: string;
}

/** One figure on a card. */
export function Stat({ label, value, detail, tone, to }: StatProps): ReactNode {
  const style = { '--characters': typeof value === 'string' ? value.length || 1 : 1 };
  return (
    <div className={styles.stat} style={style as CSSProperties}>
      {to ? (
        <Link className={styles.statLink} to={to}>
          {label}
        </Link>
      ) : (
        <Muted>{label}</Muted>
      )}
      <strong data-tone={tone}>{orEmpty(value)}</strong>
      {detail && <div className={styles.detail}>{detail}</div>}
    </div>
  );
}
