import { isWithin } from '@portal/shared-contracts/routes';
import type { MenuEntry, MenuIcon } from '@portal/shared-contracts/routes';
import {
  Activity,
  Building2,
  Cctv,
  ChevronDown,
  CircleDollarSign,
  Compass,
  Inbox,
  KeyRound,
  LayoutDashboard,
  MapPin,
  Settings,
  ShoppingCart,
} from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useT } from '../locales';
import { findEntry } from './find-entry';
import styles from './MenuList.module.css';
import { UnreadBadge } from './UnreadBadge';

const ICONS: Record<MenuIcon, ReactNode> = {
  discover: <Compass />,
  dashboard: <LayoutDashboard />,
  customers: <Building2 />,
  sites: <MapPin />,
  devices: <Cctv />,
  alerts: <Activity />,
  revenue: <CircleDollarSign />,
  requests: <Inbox />,
  store: <ShoppingCart />,
  licenses: <KeyRound />,
  settings: <Settings />,
};

function Label({ entry }: { entry: MenuEntry }): ReactNode {
  const t = useT();
  return (
    <>
      {entry.icon && ICONS[entry.icon]}
      <span className={styles.label}>{t(entry.label)}</span>
      {entry.beta && <span className={styles.beta}>{t('layout.beta')}</span>}
      {entry.icon === 'alerts' && <UnreadBadge />}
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
  const current = findEntry(entries, useLocation().pathname);
  return (
    <ul className={styles.list}>
      {entries.map((entry) => (
        <li key={entry.path}>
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
