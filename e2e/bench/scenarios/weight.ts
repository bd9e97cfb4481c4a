import {
  REMOTE_PAGES,
  weighList,
  weighLogin,
  weighLoginPage,
  weighRemote,
  WEIGHT_LIMITS,
} from '../../support/weight';
import { withBrowser } from '../browser';
import type { Figure } from '../figure';

export default function weight(): Promise<Figure[]> {
  return withBrowser(async (newPage) => {
    const figures = [
      {
        name: 'HTML of /login, with its form',
        value: await weighLoginPage(await newPage()),
        target: WEIGHT_LIMITS.loginPage,
      },
      {
        name: "JS + CSS until /login's scripts have taken over",
        value: await weighLogin(await newPage()),
        target: WEIGHT_LIMITS.login,
      },
      {
        name: 'The same in Chinese',
        value: await weighLogin(await newPage('zh-CN')),
        target: WEIGHT_LIMITS.login,
      },
      {
        name: 'JS + CSS until /customers shows rows',
        value: await weighList(await newPage(), '/customers'),
        target: WEIGHT_LIMITS.list,
      },
    ];
    for (const [remote, path] of Object.entries(REMOTE_PAGES)) {
      figures.push({
        name: `${remote}'s own files at ${path}`,
        value: await weighRemote(await newPage(), remote, path),
        target: WEIGHT_LIMITS.remote,
      });
    }
    return figures.map((figure) => ({ ...figure, unit: 'kB' }));
  });
}
