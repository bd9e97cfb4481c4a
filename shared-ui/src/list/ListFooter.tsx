import type { ListPage } from '@portal/shared-contracts/api';
import Pagination from 'antd/es/pagination';
import type { ReactNode } from 'react';
import { useFormat } from '../core/i18n/use-format';
import { useText } from '../core/i18n/use-text';
import { useIsNarrow } from '../core/use-is-narrow';
import styles from './DataList.module.css';

interface ListFooterProps {
  result: ListPage<unknown>;
  page: number;
  pageSize: number;
  onPage: (page: number) => void;
}

export function ListFooter({ result, page, pageSize, onPage }: ListFooterProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const isNarrow = useIsNarrow();
  const first = (page - 1) * pageSize + 1;
  const last = first + result.results.length - 1;

  return (
    <footer className={styles.footer}>
      <span role="status">
        {t('ui.showing', {
          first: format.number(first),
          last: format.number(last),
          total: format.number(result.total) + (result.total_capped ? '+' : ''),
        })}
      </span>
      <Pagination
        current={page}
        pageSize={pageSize}
        // Past a capped total, there is one more page for as long as the gateway says so.
        total={Math.max(result.total, last + Number(result.has_next))}
        simple={isNarrow && { readOnly: true }}
        hideOnSinglePage
        showSizeChanger={false}
        onChange={onPage}
      />
    </footer>
  );
}
