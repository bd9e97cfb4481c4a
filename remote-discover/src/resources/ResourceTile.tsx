import { RESOURCE_KIND_LABELS } from '@portal/shared-contracts/discover';
import type { Resource, ResourceKind } from '@portal/shared-contracts/discover';
import { discoverLinks } from '@portal/shared-contracts/routes';
import { Link, useLabels } from '@portal/shared-ui/core';
import { Handshake, Megaphone, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './resources.module.css';

const ICONS: Record<ResourceKind, ReactNode> = {
  sales: <Handshake />,
  marketing: <Megaphone />,
  guide: <Wrench />,
};

export function ResourceTile({
  resource: { id, kind, title, summary },
}: {
  resource: Resource;
}): ReactNode {
  return (
    <article className={styles.tile}>
      <span className={styles.kind}>
        {ICONS[kind]} {useLabels(RESOURCE_KIND_LABELS).of(kind)}
      </span>
      <h2>
        <Link to={discoverLinks.resource(id)}>{title}</Link>
      </h2>
      <p>{summary}</p>
    </article>
  );
}
