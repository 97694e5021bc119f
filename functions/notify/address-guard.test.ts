import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { faultInUrl, ForbiddenAddress, guardedLookup } from './address-guard.ts';

// Nothing here opens a socket or asks a name server.

const words = (text) => text.trim().split(/\s+/);
const LOCAL = { loopbackReceivers: true };

const PUBLIC = words('1.1.1.1 172.32.0.1 100.128.0.1 169.255.0.1 2606:4700:4700::1111');
const LOOPBACK = words('127.0.0.1 127.255.255.254 ::1');
const SPECIAL = words(`
  0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 169.254.170.2
  100.64.0.1 100.100.100.200 192.0.0.192 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
  :: fe80::1 fec0::1 fc00::1 fd00:ec2::254 ff02::1 100::1 2001:db8::1 4000::1
  ::ffff:127.0.0.1 ::ffff:7f00:1 ::ffff:10.0.0.1 ::ffff:169.254.169.254 ::ffff:0:a00:1 ::7f00:1
  ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::a00:1 2002:a00:1:: 2001:0:a00:1::1
`);
const ODD_LOOPBACK = words(`
  2130706433 0x7f000001 0x7f.1 0177.0.0.1 127.1 127.0.0.1. %31%32%37.0.0.1 ①②⑦.0.0.1
  localhost LOCALHOST. app.localhost [0:0:0:0:0:0:0:1] example.com@127.0.0.1
`);

const hostOf = (address) => (address.includes(':') ? `[${address}]` : address);
function fault(url, policy = {}) {
  const found = faultInUrl(new URL(url), policy);
  return found && inEnglish(found);
}

const lookUp = (addresses, policy = {}, scheme = 'https', options = { all: true }) =>
  new Promise((resolve) => {
    const lookup = guardedLookup(new URL(`${scheme}://hook.test`), policy, async () => addresses);
    lookup('hook.test', options, (error, found) => resolve(error ?? found));
  });

describe('an address, in a URL or behind a name', () => {
  test.each(PUBLIC)('%s is allowed, over HTTPS alone', async (address) => {
    expect(fault(`https://${hostOf(address)}`)).toBeNull();
    expect(await lookUp([address])).toMatchObject([{ address }]);
    expect(fault(`http://${hostOf(address)}`, LOCAL)).toMatch(/https/);
    expect(await lookUp([address], LOCAL, 'http')).toBeInstanceOf(ForbiddenAddress);
  });

  test.each(SPECIAL)('%s is refused, whatever the setting', async (address) => {
    for (const policy of [{}, LOCAL]) {
      expect(fault(`https://${hostOf(address)}`, policy)).toMatch(/public internet/);
      expect(await lookUp([address], policy)).toBeInstanceOf(ForbiddenAddress);
    }
  });

  test.each(LOOPBACK)('%s needs the local setting', async (address) => {
    expect(fault(`https://${hostOf(address)}`)).toMatch(/public internet/);
    expect(await lookUp([address])).toBeInstanceOf(ForbiddenAddress);
    expect(fault(`http://${hostOf(address)}:8080`, LOCAL)).toBeNull();
    expect(await lookUp([address], LOCAL)).toMatchObject([{ address }]);
  });
});

test.each(ODD_LOOPBACK)('%s is seen to be loopback', (host) => {
  expect(fault(`https://${host}/`)).toMatch(/public internet/);
  expect(fault(`https://${host}/`, LOCAL)).toBeNull();
});

test.each(words('0 0xa9fea9fe 2852039166 0251.0376.0251.0376 10.1'))('%s is refused', (host) => {
  expect(fault(`https://${host}/`, LOCAL)).toMatch(/public internet/);
});

test.each(words('http://example.com ftp://127.0.0.1 file:///etc/hosts ws://localhost'))(
  '%s is not HTTPS',
  (url) => expect(fault(url, LOCAL)).toMatch(/https/),
);

test('of the addresses of a name, the socket is given only the public ones', async () => {
  const mixed = ['10.0.0.1', 'fe80::1%eth0', 'nonsense', '1.1.1.1', '::1'];
  expect(await lookUp(mixed)).toEqual([{ address: '1.1.1.1', family: 4 }]);
  expect(await lookUp(mixed, {}, 'https', {})).toBe('1.1.1.1');
  expect(await lookUp([])).toBeInstanceOf(ForbiddenAddress);
});
