import { createRemote } from '@portal/shared-ui/core';
import { locales } from './locales';
import { routes } from './routes';

export default createRemote({ routes, locales });
