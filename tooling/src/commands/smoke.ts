import { ensureChromium } from '../checks/chromium';
import { playwright } from '../checks/suites';

/** The smoke suite, against the demo portal at PORTAL_URL or else against one that it starts. */
export default async function smoke(): Promise<void> {
  await ensureChromium();
  await playwright(['smoke.spec.ts', '--project', 'portal']);
}
