import { readOptions } from './options';
import { unitFile } from './service';

it.each([
  ['partners.example', 'https://partners.example'],
  ['http://localhost:3000/customers/sites?x=1', 'http://localhost:3000'],
])('takes the portal %s', (typed, portal) => {
  expect(readOptions(['--portal', typed])).toMatchObject({
    portal,
    action: 'run',
    discovery: true,
  });
});

it.each([
  [['rtsp://admin:secret@192.0.2.1/live'], 'without its option'],
  [['--camera', 'ftp://admin:secret@192.0.2.1'], 'Camera 1'],
  [['--cam=rtsp://admin:secret@192.0.2.1'], "Unknown option '--cam'"],
])('refuses %j without repeating the password', (args, cause) => {
  expect(() => readOptions(args)).toThrow(cause);
  expect(() => readOptions(args)).not.toThrow('secret');
});

it("gives the service the agent's options, but neither its code nor a camera's password", () => {
  const given = '--portal partners.example --code ABCD-2345 --no-discovery --install-service';
  const more = ['--ffmpeg', '/opt/100% $ure/ffmpeg', '--camera', 'rtsp://a:secret@192.0.2.1/'];
  const unit = unitFile(readOptions([...given.split(' '), ...more]), false);
  expect(unit).toContain(
    '"/var/lib/kestrel-agent/site-agent.mjs" "--portal" "https://partners.example" "--state" "/var/lib/kestrel-agent" "--ffmpeg" "/opt/100%% $$ure/ffmpeg" "--no-discovery"\n',
  );
  expect(unit).not.toMatch(/ABCD|secret/);
});
