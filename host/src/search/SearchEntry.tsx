import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './SearchEntry.module.css';

export function SearchEntry({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <button
      type="button"
      className={styles.entry}
      aria-haspopup="dialog"
      aria-keyshortcuts="Control+K Meta+K"
      onClick={onClick}
    >
      <Search />
      <span>{useT()('layout.search')}</span>
      <kbd aria-hidden>{navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'}</kbd>
    </button>
  );
}
