import { Receiver } from '../../testing/receivers/receiver';
import { BlockedAddressError, mayConnectTo, namesBlockedAddress } from './guard';
import { requestOutbound } from './request';

// The decisions open no socket. The rest calls only this file's own server on loopback.

it.each([
  ...['127.0.0.1', '127.255.0.9', '0.0.0.0', '10.0.0.1', '172.16.0.1', '192.168.1.1'],
  ...['169.254.1.1', '100.64.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1', 'ff02::1'],
  ...['::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::'],
])('refuses %s', (address) => expect(mayConnectTo(address, [])).toBe(false));

it.each(['172.32.0.1', '100.128.0.1', '::ffff:172.32.0.1', '2a00::1'])('allows %s', (address) =>
  expect(mayConnectTo(address, [])).toBe(true),
);

it("allows the operator's ranges, and nothing beside them", () => {
  const addresses = ['10.1.2.3', '::ffff:10.1.2.3', 'fd00::1', '10.2.0.1', 'fd01::1'];
  expect(
    addresses.filter((address) => mayConnectTo(address, ['10.1.0.0/16', 'fd00::/16'])),
  ).toEqual(addresses.slice(0, 3));
});

it.each(['2130706433', '0x7f.1', '127.1', '[::ffff:7f00:1]'])('sees loopback in %s', (host) =>
  expect(namesBlockedAddress(new URL(`http://${host}/`), [])).toBe(true),
);

describe('on loopback', () => {
  let receiver;
  beforeEach(async () => void (receiver = await Receiver.start()));
  afterEach(() => receiver.stop());
  const post = (host, allowed) =>
    requestOutbound({ method: 'POST', url: receiver.url.replace('127.0.0.1', host) }, allowed);

  it.each(['127.0.0.1', 'localhost'])('judges %s at each connection', async (host) => {
    expect(await post(host, ['127.0.0.1/32'])).toMatchObject({ status: 204 });
    await expect(post(host, [])).rejects.toThrow(BlockedAddressError);
    expect(receiver.requests).toHaveLength(1);
  });

  it('reads only the start of a long answer', async () => {
    receiver.nextAnswers.push({ status: 200, body: 'x'.repeat(5_000_000) });
    expect((await post('127.0.0.1', ['127.0.0.1/32'])).text.length).toBeLessThan(1_000_000);
  });
});
