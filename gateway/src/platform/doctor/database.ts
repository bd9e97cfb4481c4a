import type { Services } from '../services';
import { reasonFor } from './check';
import type { Check } from './check';

const FACTS = `select
  current_setting('server_encoding') = 'UTF8' and lower('Ж') = 'ж' as "knowsCapitals",
  to_regclass('devices_search') is not null as "hasSearchIndexes"`;

type Facts = Record<'knowsCapitals' | 'hasSearchIndexes', boolean>;

export async function examineDatabase({ config, database }: Services): Promise<Check[]> {
  const name = 'platform:doctor.database';
  let facts: Facts;
  try {
    facts = (await database.through('probe').runSql(FACTS)).rows[0] as Facts;
  } catch (error) {
    return [{ name, fix: ['platform:doctor.database.fix', { reason: reasonFor(error) }] }];
  }
  // Nothing about the embedded database can be set.
  if (!config.DATABASE_URL) return [{ name, fix: undefined }];

  const isLive = database.isListening() && (await database.hearsNotifications().catch(() => false));
  return [
    { name, fix: undefined },
    { name: 'platform:doctor.live', fix: isLive ? undefined : ['platform:doctor.live.fix'] },
    {
      name: 'platform:doctor.locale',
      fix: facts.knowsCapitals ? undefined : ['platform:doctor.locale.fix'],
    },
    {
      name: 'platform:doctor.search',
      fix: facts.hasSearchIndexes ? undefined : ['platform:doctor.search.fix'],
    },
  ];
}
