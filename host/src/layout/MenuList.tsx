import { isWithin } from '@portal/shared-contracts/routes';
import type { IconDrawing, MenuItem, TopMenuItem } from '@portal/shared-contracts/routes';
import { useLanguage } from '@portal/shared-ui/core';
import { ChevronDown, Icon } from 'lucide-react';
import type { IconNode } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useT } from '../locales';
import { loadScreen } from '../remotes/load-screen';
import { useShell } from '../shell';
import { CountBadge } from './CountBadge';
import { findEntry } from './find-entry';
import styles from './MenuList.module.css';

type MenuEntry = MenuItem & Partial<TopMenuItem<IconDrawing>>;

function Label({ entry: { icon, label, beta, badge } }: { entry: MenuEntry }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const drawing = icon?.map(([element, attributes], key) => [element, { ...attributes, key }]);
  return (
    <>
      {drawing && <Icon iconNode={drawing as IconNode} />}
      <span className={styles.label}>{label[language]}</span>
      {beta && <span className={styles.beta}>{t('layout.beta')}</span>}
      {badge && <CountBadge {...badge} />}
    </>
  );
}

/** Opens by itself when one of its pages is reached. */
function Group({ entry, entries }: { entry: MenuEntry; entries: readonly MenuEntry[] }): ReactNode {
  const isCurrent = isWithin(useLocation().pathname, entry.path);
  const [state, setState] = useState({ isCurrent, isOpen: isCurrent });
  if (state.isCurrent !== isCurrent) setState({ isCurrent, isOpen: isCurrent || state.isOpen });

  return (
    <>
      <button
        type="button"
        className={styles.entry}
        aria-expanded={state.isOpen}
        onClick={() => setState({ isCurrent, isOpen: !state.isOpen })}
      >
        <Label entry={entry} />
        <ChevronDown className={styles.chevron} />
      </button>
      {state.isOpen && <MenuList entries={entries} />}
    </>
  );
}

export function MenuList({ entries }: { entries: readonly MenuEntry[] }): ReactNode {
  const shell = useShell();
  const current = findEntry(entries, useLocation().pathname);
  return (
    <ul className={styles.list}>
      {entries.map((entry) => (
        <li
          key={entry.path}
          onPointerEnter={() => loadScreen(shell, entry.path)}
          onFocus={() => loadScreen(shell, entry.path)}
        >
          {entry.children ? (
            <Group entry={entry} entries={entry.children} />
          ) : (
            <Link
              className={styles.entry}
              to={entry.path}
              aria-current={entry === current ? 'page' : undefined}
            >
              <Label entry={entry} />
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
