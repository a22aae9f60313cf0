// Quiet synthesised sound, and haptics.

export type Cue = keyof typeof CUES;

export interface Wanted {
  sound: boolean;
  haptics: boolean;
}

/** Each voice's overtones, as a multiple of the note and a share of the volume. */
const VOICES = {
  wood: {
    wave: "triangle",
    partials: [
      [1, 1],
      [2.7, 0.4],
    ],
  },
  glass: {
    wave: "sine",
    partials: [
      [1, 1],
      [2, 0.2],
    ],
  },
  bell: {
    wave: "sine",
    partials: [
      [1, 1],
      [2.76, 0.35],
      [5.4, 0.12],
    ],
  },
  spring: { wave: "sawtooth", partials: [[1, 0.45]] },
} as const;

interface Sound {
  voice: keyof typeof VOICES;
  /** Hertz, one after another. */
  notes: number[];
  /** Seconds from one note to the next, and how long each rings. */
  step: number;
  ring: number;
  /** What each note's pitch is multiplied by while it rings. */
  slide?: number;
  buzz: number[];
}

// biome-ignore format: a table
const CUES = {
  roll: { voice: "wood", notes: [410, 300, 360, 250, 290], step: 0.07, ring: 0.035, buzz: [8] },
  keep: { voice: "wood", notes: [520], step: 0, ring: 0.09, buzz: [8] },
  bank: { voice: "bell", notes: [1047, 1319], step: 0.08, ring: 0.3, buzz: [15] },
  bust: { voice: "spring", notes: [220, 147], step: 0.13, ring: 0.34, slide: 0.5, buzz: [70] },
  double: { voice: "bell", notes: [880, 880], step: 0.12, ring: 0.3, buzz: [12, 50, 12] },
  half: { voice: "glass", notes: [523, 587, 659, 698, 784, 880], step: 0.06, ring: 0.2, buzz: [30] },
  jump: { voice: "glass", notes: [330, 660], step: 0.16, ring: 0.22, slide: 2, buzz: [10, 40, 35] },
  climb: { voice: "wood", notes: [392, 494, 587, 698, 784, 988, 1175], step: 0.085, ring: 0.16, buzz: [10, 70, 10, 70, 35] },
  splash: { voice: "glass", notes: [196, 523, 659, 880], step: 0.11, ring: 0.2, slide: 1.5, buzz: [40, 60, 12] },
  snap: { voice: "wood", notes: [620, 1240], step: 0.36, ring: 0.05, buzz: [8, 350, 18] },
  minus: { voice: "glass", notes: [587, 440], step: 0.12, ring: 0.24, slide: 0.8, buzz: [35] },
  toll: { voice: "bell", notes: [587, 440], step: 0.18, ring: 1.1, buzz: [20, 160, 20] },
  crack: { voice: "spring", notes: [2400, 1700, 2900, 1300, 130], step: 0.03, ring: 0.09, slide: 0.6, buzz: [15, 20, 60] },
  joker: { voice: "glass", notes: [740, 988, 1245], step: 0.06, ring: 0.3, buzz: [10, 30, 10] },
  duel: { voice: "wood", notes: [147, 147, 147], step: 0.24, ring: 0.3, buzz: [50, 180, 50] },
  finish: { voice: "bell", notes: [659, 523, 587, 392], step: 0.26, ring: 1.3, buzz: [30, 60, 90] },
  victory: { voice: "bell", notes: [523, 659, 784, 1047], step: 0.11, ring: 0.7, buzz: [20, 40, 20, 40, 60] },
  record: { voice: "bell", notes: [784, 784, 784, 1175], step: 0.12, ring: 0.9, buzz: [15, 40, 80] },
  star: { voice: "bell", notes: [784, 988, 1175, 1568, 2349], step: 0.17, ring: 1.1, buzz: [10, 160, 10, 160, 10, 330, 70] },
  shelf: { voice: "bell", notes: [523, 587, 659, 784, 880, 1047, 1319, 1568, 2093], step: 0.19, ring: 1.4, buzz: [40, 90, 40, 90, 40, 90, 160] },
  milestone: { voice: "glass", notes: [392, 494, 587, 784, 988], step: 0.09, ring: 0.6, buzz: [60, 40, 60] },
  flawless: { voice: "glass", notes: [1319, 1568, 2093], step: 0.14, ring: 1, buzz: [10, 60, 10] },
  best_play: { voice: "glass", notes: [1047, 1568], step: 0.14, ring: 0.7, buzz: [10] },
  undeserved: { voice: "glass", notes: [440, 554], step: 0.22, ring: 0.8, buzz: [10] },
} satisfies Record<string, Sound>;

/** A desktop's Chrome has the function too, and nothing that it could move. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

const VOLUME = 0.06;
/** An open sound device drains the battery, and holds headphones from another device. */
const SILENCE_MS = 5000;
let audio: AudioContext | undefined;
let silence: ReturnType<typeof setTimeout> | undefined;

function suspendAfterSilence(context: AudioContext): void {
  clearTimeout(silence);
  silence = setTimeout(() => context.suspend().catch(() => undefined), SILENCE_MS);
}

/** Ends what is ringing, and gives the sound device back. */
export function closeSound(): void {
  clearTimeout(silence);
  audio?.close().catch(() => undefined);
  audio = undefined;
}

/** Opening the sound device and first using a wave are slow, so both are done before a move. */
export function prepareSound(wanted: Wanted): void {
  if (audio || !wanted.sound || navigator.userActivation?.hasBeenActive === false) return;
  const context = new AudioContext();
  audio = context;
  suspendAfterSilence(context);
  for (const { wave } of Object.values(VOICES)) {
    setTimeout(() => new OscillatorNode(context, { type: wave }));
  }
}

export function cue(name: Cue, wanted: Wanted): void {
  // Before the first tap a browser refuses both, and complains.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const sound: Sound = CUES[name];
  // In a task of its own, so that drawing the move does not wait for it.
  setTimeout(() => {
    if (wanted.haptics) navigator.vibrate?.(sound.buzz);
    prepareSound(wanted);
    if (wanted.sound && audio) ring(audio, sound);
  });
}

function ring(context: AudioContext, sound: Sound): void {
  if (context.state !== "running") context.resume().catch(() => undefined);
  suspendAfterSilence(context);
  const { wave, partials } = VOICES[sound.voice];
  sound.notes.forEach((note, place) => {
    const start = context.currentTime + place * sound.step;
    const end = start + sound.ring;
    for (const [multiple, share] of partials) {
      const frequency = note * multiple;
      const tone = new OscillatorNode(context, { frequency, type: wave });
      if (sound.slide) {
        tone.frequency.setValueAtTime(frequency, start);
        tone.frequency.exponentialRampToValueAtTime(frequency * sound.slide, end);
      }
      const level = new GainNode(context, { gain: 0 });
      level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME * share, start + 0.005);
      level.gain.exponentialRampToValueAtTime(0.0001, end);
      tone.connect(level).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    }
  });
}
