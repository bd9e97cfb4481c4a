import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePageTitle } from '../core/use-page-title';
import styles from './Page.module.css';

interface PageProps {
  title: string;
  description?: ReactNode;
  /** Beside the title, such as a status. */
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** Keeps lines short, for reading or a form. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({
  title,
  description,
  badge,
  back,
  actions,
  narrow,
  children,
}: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={styles.page} data-narrow={narrow}>
      <header className={styles.header}>
        <div>
          {back && (
            <Link className={styles.back} to={back.to}>
              <ArrowLeft /> {back.label}
            </Link>
          )}
          <Row>
            <h1>{title}</h1>
            {badge}
          </Row>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

interface SectionProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A card that holds one subject of a page. */
export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      {title && (
        <header className={styles.header}>
          <div>
            <h2>{title}</h2>
            {description && <p className={styles.description}>{description}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </header>
      )}
      {children}
    </section>
  );
}

/** Things side by side, which wrap when they have to. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

/** As many equal columns as fit. */
export function Columns({
  minWidth = 320,
  children,
}: {
  minWidth?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={styles.stack}
      style={{ gridTemplateColumns: `repeat(auto-fit, minmax(min(${minWidth}px, 100%), 1fr))` }}
    >
      {children}
    </div>
  );
}
