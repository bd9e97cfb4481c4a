import { readConfig } from './config';
import { createLog } from './log';

it('has no default secret outside the demo, and names each missing setting', () => {
  const start = () => readConfig({ SESSION_SECRET: 'short', SMTP_URL: '' });
  for (const problem of [
    'DATABASE_URL is not set',
    'SMTP_URL is not set',
    'PUBLIC_URL is not set',
    'PLATFORM_TOKEN is not set',
    'SESSION_SECRET: must have at least 32',
  ]) {
    expect(start).toThrow(problem);
  }
});

it('logs neither query strings nor the parameters of a failed query', () => {
  const lines = [];
  const err = Object.assign(
    new Error('Failed query, params: hunter2', { cause: new Error('deadlock') }),
    { params: ['hunter2'] },
  );
  createLog('info', { write: (line) => lines.push(line) }).error({
    req: { method: 'GET', url: '/auth/x?token=hunter2' },
    err,
  });

  expect(JSON.parse(lines[0])).toMatchObject({
    req: { path: '/auth/x' },
    err: { message: 'Query failed: deadlock' },
  });
  expect(lines[0]).not.toContain('hunter2');
});
