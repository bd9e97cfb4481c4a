import type { ReactNode } from 'react';
import styles from './Brand.module.css';
import { useText } from './i18n/use-text';

/** A kestrel hovering, seen head-on: it holds still and watches. */
export function Brand(): ReactNode {
  const t = useText();
  return (
    <span className={styles.brand}>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="8" fill="#0a6c74" />
        <path d="M4.5 11.5 16 17l11.5-5.5-8 9.5L16 27l-3.5-6z" fill="#fff" />
        <circle cx="16" cy="10.5" r="3.2" fill="#f2a33c" />
      </svg>
      <span translate="no">Kestrel</span>
      <span className={styles.suffix}>{t('ui.partners')}</span>
    </span>
  );
}
