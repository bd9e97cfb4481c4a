import { Button, useHost, useLanguage } from '@portal/shared-ui/core';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function StatementPdfButton({ month }: { month: string }): ReactNode {
  const t = useT();
  const lang = useLanguage();
  const href = useHost().api.url('GET /cf/v1/dealer-management/statements/pdf', {
    query: { month, lang },
  });
  return (
    <Button href={href} download icon={<FileText />}>
      {t('statement.pdf')}
    </Button>
  );
}
