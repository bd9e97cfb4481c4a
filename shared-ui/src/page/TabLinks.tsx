import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import styles from './TabLinks.module.css';

/** Tabs that are links, so that each has an address and Back works. */
export function TabLinks({
  label,
  tabs,
}: {
  label: string;
  tabs: { to: string; label: ReactNode }[];
}): ReactNode {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <NavLink key={tab.to} to={tab.to} end>
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}
