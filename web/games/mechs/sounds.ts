import { speaker } from '../../ui/sound.svelte.ts';
import type { Deed } from './replay.svelte.ts';

/** Noise through a ringing filter that sweeps: a narrow one whistles, a wide one hisses. */
type Sweep = [fromHz: number, toHz: number, ring: number, startS: number, lengthS: number];

const PITCHES = { high: 3200, mid: 1600, low: 700 };
const BLAST: Sweep = [900, 40, 1, 0.2, 0.9];
// prettier-ignore
const ANSWERS: Record<string, Sweep[]> = {
  hit: [[400, 70, 3, 0.12, 0.25]],
  dodged: [[500, 4000, 4, 0.12, 0.3]],
  countered: [[2400, 2300, 90, 0.12, 0.4], [400, 70, 3, 0.28, 0.25]],
};

function sweepsOf(deed: Deed): Sweep[] {
  if (deed.type === 'smoked') return [[6000, 1500, 0.6, 0, 0.6]];
  if (deed.type === 'moved') return deed.path.slice(1).map((_, n) => [260, 110, 9, n * 0.12, 0.1]);
  const swing: Sweep = [PITCHES[deed.style], PITCHES[deed.style] / 3, 40, 0, 0.16];
  return [swing, ...(ANSWERS[deed.result] ?? []), ...(deed.destroyed ? [BLAST] : [])];
}

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

function startAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1);
  noise.copyToChannel(samples, 0);
  return { context, noise };
}

export function sound(deed: Deed) {
  if (speaker.muted || !navigator.userActivation?.hasBeenActive) return;
  const { context, noise } = (audio ??= startAudio());
  void context.resume();
  for (const [fromHz, toHz, Q, startS, lengthS] of sweepsOf(deed)) {
    const [start, end] = [context.currentTime + startS, context.currentTime + startS + lengthS];
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const filter = new BiquadFilterNode(context, { type: 'bandpass', Q });
    const volume = new GainNode(context);
    filter.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    // A narrow band lets less of the noise through.
    const loudness = 10 * Math.sqrt(Q / fromHz);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(loudness / 30, end);
    source.connect(filter).connect(volume).connect(context.destination);
    source.start(start, 0, lengthS);
  }
}
