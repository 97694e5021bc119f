import { stored } from '../../app/stored.ts';

const isIpAddress = /^[\d.]+$|^\[/.test(location.hostname);

/** Browsers hide WebAuthn on plain HTTP, except on this computer, and refuse an IP address. */
export const passkeysWorkHere = () => 'PublicKeyCredential' in window && !isIpAddress;

export const wasOffered = stored<boolean>('offer-passkey');
