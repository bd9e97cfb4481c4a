import { severityOf } from './severity';

it.each([
  ['box_offline', 'bridge', true, 'normal', 'critical'],
  ['box_offline', 'bridge', false, 'normal', 'major'],
  ['box_offline', 'bridge', true, 'low', 'major'],
  ['ipc_offline', 'camera', false, 'high', 'critical'],
  ['ipc_offline', 'camera', false, 'low', 'minor'],
  ['storage_fault', 'nvr', false, 'normal', 'major'],
  ['storage_fault', 'camera', true, 'normal', 'minor'],
  ['storage_fault', 'camera', false, 'high', 'major'],
])(
  'grades %s of a %s (site down: %s, %s priority) as %s',
  (type, kind, isSiteDown, priority, expected) => {
    expect(severityOf({ type, kind, isSiteDown, priority })).toBe(expected);
  },
);
