import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Chromium maps it to loopback, but does not trust it as it trusts localhost. */
export const MADE_UP_HOST = 'lawns.test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 780 } };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Every window would build the address bar's pop-ups, which cost more than most tests do. */
const COSTLY_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'];

/** Playwright turns these off too, but Chromium heeds only the last list that it is given. */
const MEDDLING_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** The Chromium in the CHROMIUM setting, or on PATH, or else Playwright's own. */
export const launchOptions = () => optionsFor(NAMES);

/** Prefers Chromium's headless shell, which has no profiles or notifications, and costs half as much. */
export const shellOptions = () => optionsFor(['chromium-headless-shell', ...NAMES]);

function optionsFor(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return {
    executablePath: process.env.CHROMIUM || onPath.find((path) => existsSync(path)),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--no-proxy-server',
      `--disable-features=${[...COSTLY_FEATURES, ...MEDDLING_FEATURES].join()}`,
      `--host-resolver-rules=MAP ${MADE_UP_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}
