import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import browsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import http from 'selenium-webdriver/http/index.js';
import remote from 'selenium-webdriver/remote/index.js';
import { launchOptions } from '../../../support/chromium.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Browser {
  driver: WebDriver;
  /** Sets the size of the page itself, without the window's bars. */
  resize(size: Size): Promise<void>;
}

/** Is handed whatever must be undone at the end, which is done in reverse order. */
type Defer = (undo: () => unknown) => void;

/** A phone's scroll bars take no room, and with no names to look up, nothing can call home. */
const FIREFOX_PREFS = {
  'ui.useOverlayScrollbars': 1,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
};

/** With its usual toolbar, WebKit's window cannot be as narrow as a phone. */
const NARROW_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0; border-width: 0; }';

async function startWebKit(home: string, defer: Defer): Promise<Browser> {
  await mkdir(join(home, 'gtk-3.0'));
  await writeFile(join(home, 'gtk-3.0/gtk.css'), NARROW_TOOLBAR);
  const env = {
    DISPLAY: await startDisplay(defer),
    GDK_BACKEND: 'x11',
    GIO_USE_PROXY_RESOLVER: 'dummy',
    LIBGL_ALWAYS_SOFTWARE: '1',
    NO_AT_BRIDGE: '1',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const command = ['WebKitWebDriver', '--host=127.0.0.1'];
  const driver = await startSession(command, { home, env, defer }, { browserName: 'MiniBrowser' });

  async function resize({ width, height }: Size) {
    const bars = await driver.executeScript(() => outerHeight - innerHeight);
    await driver
      .manage()
      .window()
      .setRect({ width, height: height + bars });
  }
  return { driver, resize };
}

async function startFirefox(home: string, defer: Defer): Promise<Browser> {
  const driver = await startSession(
    ['geckodriver', '--host=127.0.0.1', '--websocket-port=0'],
    { home, defer },
    { webSocketUrl: true, 'moz:firefoxOptions': { args: ['-headless'], prefs: FIREFOX_PREFS } },
  );
  return { driver, resize: viewportSetter(driver) };
}

async function startChromium(home: string, defer: Defer): Promise<Browser> {
  const { executablePath: binary, args } = launchOptions();
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const options = { binary, args: [...args, ...asRoot, '--headless', '--hide-scrollbars'] };
  const driver = await startSession(
    ['chromedriver'],
    { home, defer },
    { webSocketUrl: true, 'goog:chromeOptions': options },
  );
  return { driver, resize: viewportSetter(driver) };
}

const ENGINES = { webkit: startWebKit, firefox: startFirefox, chromium: startChromium };

export async function withBrowser(engine: string, use: (browser: Browser) => Promise<void>) {
  const home = await mkdtemp(join(tmpdir(), `lawns-${engine}-`));
  const undoings = [() => rm(home, { recursive: true, force: true, maxRetries: 5 })];
  try {
    await use(await ENGINES[engine](home, (undo) => undoings.unshift(undo)));
  } finally {
    for (const undo of undoings) await undo();
  }
}

/** Selenium's own `Builder` is not used, since it would download a driver that it cannot find. */
async function startSession([program, ...args]: string[], { home, env = {}, defer }, capabilities) {
  const folders = { XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  const service = new remote.DriverService.Builder(program)
    .addArguments(...args)
    .setHostname('127.0.0.1')
    .setEnvironment({ ...process.env, ...folders, ...env })
    .build();
  defer(() => service.kill());
  const client = new http.HttpClient(await service.start());
  const driver = WebDriver.createSession(new http.Executor(client), capabilities);
  await driver.getSession();
  // A driver that has crashed has failed its test already, and the rest must still be undone.
  defer(() => driver.quit().catch(() => {}));
  return driver;
}

/** An X server on a display number of its own choosing. */
async function startDisplay(defer: Defer): Promise<string> {
  const args = ['-displayfd', '1', '-screen', '0', '1400x1100x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(server, 'spawn');
  defer(() => server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${parseInt(number)}`;
}

const viewportSetter =
  (driver: WebDriver) =>
  async ({ width, height }: Size) => {
    const tab = await browsingContext(driver, {
      browsingContextId: await driver.getWindowHandle(),
    });
    await tab.setViewport(width, height);
  };
