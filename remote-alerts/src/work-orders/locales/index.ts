import type { WorkKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';

export const useT = useText<WorkKey>;
