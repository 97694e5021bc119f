import { expect, it } from 'vitest';
import { callerNetwork } from './provide-context.ts';

const network = (headers, peer = '198.51.100.9') =>
  callerNetwork(new Headers(headers), peer, 'ours');

it("ignores forwarding headers that come without CloudFront's secret", () => {
  const forged = { 'x-forwarded-for': '192.0.2.1', 'cloudfront-viewer-address': '192.0.2.1:80' };
  expect(network(forged)).toBe('198.51.100.9');
  expect(network({ ...forged, 'x-lawns-origin': 'guess' })).toBe('198.51.100.9');
});

it('takes the viewer that CloudFront names, never the entry that the client wrote', () => {
  const through = (headers) => network({ 'x-lawns-origin': 'ours', ...headers });
  expect(through({ 'cloudfront-viewer-address': '192.0.2.7:4431' })).toBe('192.0.2.7');
  expect(through({ 'x-forwarded-for': '192.0.2.1, 192.0.2.7, 198.51.100.9' })).toBe('192.0.2.7');
  expect(through({ 'x-forwarded-for': '192.0.2.1, 192.0.2.7' })).toBe('192.0.2.7');
});

it('counts an IPv6 household as one', () => {
  expect(network({}, '2001:db8:0:1::1')).toBe(network({}, '2001:DB8:0:1:ffff::2'));
  expect(network({}, '2001:db8:0:1::1')).not.toBe(network({}, '2001:db8:0:2::1'));
  expect(network({}, '::ffff:192.0.2.7')).toBe('192.0.2.7');
});
