import { likelyHosts } from '../whereabouts';
import { readProbeMatch } from './probe';

const HOST = '192.0.2.7';
const answer = (addresses, scopes = '', types = 'dn:NetworkVideoTransmitter') =>
  `<Envelope><Body><ProbeMatches><ProbeMatch><EndpointReference><Address>urn:uuid:AB-1</Address></EndpointReference>
  <Types>${types}</Types><Scopes>${scopes}</Scopes><XAddrs>${addresses}</XAddrs></ProbeMatch></ProbeMatches></Body></Envelope>`;

test('reads the scopes of an answer', async () => {
  const scopes = ['name/Back%20door%00%', 'hardware/X1', 'MAC/02:aa:00:00:00:01'].map(
    (scope) => `onvif://www.onvif.org/${scope}`,
  );
  expect(await readProbeMatch(answer('', scopes.join(' ')), HOST)).toEqual({
    host: HOST,
    endpoint: 'ab-1',
    sighting: {
      address: `http://${HOST}/onvif/device_service`,
      name: 'Back door %',
      model: 'X1',
      mac: '02:AA:00:00:00:01',
    },
  });
});

test.each([
  ['http://127.0.0.99:8080/onvif/x', `http://${HOST}:8080/onvif/x`],
  [`http://[fe80::1]/a https://${HOST}/b`, `https://${HOST}/b`],
  [`http://${HOST}:81/@127.0.0.99/`, undefined],
])('puts a device that names %s where its answer came from', async (addresses, address) => {
  expect((await readProbeMatch(answer(addresses), HOST))?.sighting.address).toBe(address);
});

test.each(['', '<a', '<a/>', answer('', '', 'pub:Computer')])(
  'ignores what is no camera: %#',
  async (text) => {
    expect(await readProbeMatch(text, HOST)).toBeUndefined();
  },
);

test('a unit is looked for by its MAC, and else by an endpoint reference that it alone has', () => {
  const mac = '02:AA:00:00:00:01';
  const matches = [
    { host: 'says-mac', endpoint: 'a', sighting: { mac } },
    { host: 'ends-in-mac', endpoint: 'b-02aa00000001', sighting: {} },
    { host: 'twin', endpoint: 'same', sighting: {} },
    { host: 'other-twin', endpoint: 'same', sighting: { mac: '02:AA:00:00:00:02' } },
  ];
  expect(likelyHosts(matches, { mac }, ['same'])).toEqual(['says-mac', 'ends-in-mac', 'twin']);
  expect(likelyHosts(matches, { mac: null }, ['a'])).toEqual(['says-mac']);
  expect(likelyHosts(matches, { mac: null }, ['same'])).toEqual([]);
});
