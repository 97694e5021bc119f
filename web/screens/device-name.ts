import { t } from '../language/t.ts';

/** See functions/middleware/device-name.ts. */
const BROWSER =
  /^(Edge|Firefox|Chrome|Safari|Browser)(?: on (iPhone|iPad|Android|Windows|Mac|Linux))?$/;

/** A token's or a receiver's name. The server stores its own default ones in English. */
export function deviceName(name: string): string {
  if (name === 'Script') return t('devices.names.script');
  if (name === 'Webhook') return t('devices.names.webhook');
  const [, brand, system] = BROWSER.exec(name) ?? [];
  if (!brand) return name;
  const browser = brand === 'Browser' ? t('devices.names.browser') : brand;
  return system ? t('devices.names.browserOn', { browser, system }) : browser;
}
