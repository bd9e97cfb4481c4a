import { useStore } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { Question } from '../layout/Question';
import { useT } from '../locales';
import { useShell } from '../shell';

export function VersionDialog(): ReactNode {
  const t = useT();
  const { hostVersion } = useShell();
  if (!useStore(hostVersion.isOffering)) return null;
  return (
    <Question
      title={t('version.title')}
      text={t('version.prompt')}
      no={{ label: t('common.cancel'), act: () => hostVersion.decline() }}
      yes={{ label: t('common.confirm'), act: () => location.reload() }}
    />
  );
}
