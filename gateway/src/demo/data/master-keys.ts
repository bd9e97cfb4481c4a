import { storeKey } from '../../modules/identity/signup/master-keys';
import type { DemoStep } from '../step';

export const demoMasterKeys: DemoStep = {
  name: 'master-keys',
  async run(context) {
    for (const number of [1, 2, 3]) await storeKey(context, `MK-DEMO-0000${number}`, 'Demo data');
  },
};
