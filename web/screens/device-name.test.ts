import { expect, test } from 'vitest';
import { deviceName as nameOnServer } from '../../functions/middleware/device-name.ts';
import { loadedParts } from '../language/t.ts';
import { speak } from '../language/testing/speak.ts';
import { deviceName } from './device-name.ts';

test("the server's default names are translated, and a player's own are not", () => {
  speak('en');
  const devices = loadedParts.get('devices');
  const texts = { ...devices.texts, 'devices.names.browserOn': 'translated' };
  loadedParts.set('devices', { ...devices, texts });
  for (const agent of [
    'Edg Windows',
    'FxiOS iPad',
    'Chrome Android',
    'Safari Macintosh',
    'iPhone',
    'Linux',
  ]) {
    expect(deviceName(nameOnServer(agent))).toBe('translated');
  }
  expect(deviceName('Chrome on the sofa')).toBe('Chrome on the sofa');
});
