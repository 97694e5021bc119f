import { stored } from '../app/stored.ts';

type Note = [wave: OscillatorType, fromHz: number, toHz: number, startS: number, lengthS: number];

const honk = (hz: number, startS: number, lengthS = 0.16): Note[] => [
  ['sawtooth', hz, hz * 1.2, startS, lengthS],
  ['square', hz * 1.5, hz * 1.7, startS, lengthS],
];
const chomp = (startS: number): Note => ['square', 240, 60, startS, 0.07];

/** Made on the spot, so that there is nothing to download. */
const SOUNDS = {
  thud: [['sine', 220, 70, 0, 0.16]],
  chomp: [chomp(0), chomp(0.1)],
  feast: [chomp(0), chomp(0.1), ...honk(370, 0.22)],
  honk: honk(330, 0),
  fanfare: [...honk(330, 0), ...honk(415, 0.18), ...honk(494, 0.36, 0.4)],
  sigh: [['triangle', 330, 140, 0, 0.7]],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const choice = stored<boolean>('muted');
let context: AudioContext | undefined;

export const speaker = $state({ muted: choice.read() ?? false });

export function toggleMute() {
  speaker.muted = !speaker.muted;
  choice.write(speaker.muted);
  play('honk');
}

export function play(sound: Sound) {
  // Browsers allow no sound before the first tap, and would save it all up until then.
  if (speaker.muted || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  void context.resume();
  for (const [type, fromHz, toHz, startS, lengthS] of SOUNDS[sound]) {
    const start = context.currentTime + startS;
    const tone = new OscillatorNode(context, { type });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(fromHz, start);
    tone.frequency.exponentialRampToValueAtTime(toHz, start + lengthS);
    volume.gain.setValueAtTime(type === 'sine' || type === 'triangle' ? 0.3 : 0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.005, start + lengthS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + lengthS);
  }
}
