// A script of its own, which runs while the main one is still on its way.
import { firstReadsOf } from '@portal/shared-contracts/routes';
import { startEarlyReads } from './http/early-reads';
import { languageOf, readChoices } from './preferences/choices';
import { storedSession } from './session/stored-session';
import { readBootData } from './version/boot-data';

const ACCOUNT_READS = ['/cf/v1/dealer-management/dealers/me', '/api/v1/organization/organizations'];

const { registry, wording } = readBootData();
const language = languageOf(readChoices());

if (storedSession.read()) {
  const address = new URL(location.href);
  const remotes = Object.values(registry).flatMap(({ navigation }) => navigation ?? []);
  const account = ACCOUNT_READS.map((path) => new URL(path, address));
  startEarlyReads([...account, ...firstReadsOf(remotes, address)], language);
}

for (const href of wording?.[language] ?? [])
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href }),
  );
