import { waitFor } from '@testing-library/react';
import { Reporter } from './reporter';

const boot = { release: '1.33.8', hostVersion: 'h1' };

function reporterWith(dsn) {
  const sent = [];
  const api = {
    call: async (id, { body }) => (id.startsWith('GET') ? { sentry_dsn: dsn } : sent.push(body)),
  };
  return { reporter: new Reporter(boot, () => api), sent };
}

it('names the tag, the remote and its version, and sends a repeat only once', async () => {
  const { reporter, sent } = reporterWith(null);
  reporter.mounted = { remote: 'remote-alerts', version: 'v1' };
  for (const tag of ['API', 'API', 'S3']) reporter.report(new Error('Broken'), tag);

  await waitFor(() => expect(sent.map(({ tag }) => tag)).toEqual(['API', 'S3']));
  expect(sent[0]).toMatchObject({
    message: 'Broken',
    remote: 'remote-alerts',
    remote_version: 'v1',
    host_version: 'h1',
  });
});

it.each([
  'GET /register?email=YQ==&jwt=hunter2 failed',
  'sent {"password":"hunter2 x"}',
  'Authorization: Bearer hunter2',
  'token eyJhbGci.hunter2.sig',
  'new_password=hunter2',
])('keeps the secret out of %s', async (message) => {
  const { reporter, sent } = reporterWith(null);
  reporter.report(new Error(message), 'API');
  await waitFor(() => expect(sent).toHaveLength(1));
  expect(JSON.stringify(sent)).not.toContain('hunter2');
});
