// Quiet synthesised sound, and haptics.

export type Cue = keyof typeof CUES;

export interface Wanted {
  sound: boolean;
  haptics: boolean;
}

interface Sound {
  /** Hertz, one after another. */
  notes: number[];
  /** Seconds from one note to the next, and how long each rings. */
  step: number;
  ring: number;
  wave: OscillatorType;
  buzz: number[];
}

const CUES = {
  roll: { notes: [310, 240, 280, 190], step: 0.06, ring: 0.035, wave: "triangle", buzz: [8] },
  keep: { notes: [587], step: 0, ring: 0.12, wave: "sine", buzz: [8] },
  bank: { notes: [523, 659], step: 0.08, ring: 0.2, wave: "sine", buzz: [15] },
  bust: { notes: [196, 139], step: 0.12, ring: 0.28, wave: "triangle", buzz: [70] },
  double: { notes: [880, 880], step: 0.09, ring: 0.14, wave: "sine", buzz: [12, 50, 12] },
  half: { notes: [523, 587, 659, 698, 784, 880], step: 0.05, ring: 0.16, wave: "sine", buzz: [30] },
  jump: { notes: [440, 1047], step: 0.11, ring: 0.26, wave: "sine", buzz: [10, 40, 35] },
  joker: { notes: [740, 988, 1245], step: 0.06, ring: 0.3, wave: "triangle", buzz: [10, 30, 10] },
  duel: { notes: [147, 147, 147], step: 0.24, ring: 0.3, wave: "triangle", buzz: [50, 180, 50] },
  finish: { notes: [659, 523, 587, 784], step: 0.17, ring: 0.8, wave: "sine", buzz: [30, 60, 90] },
} satisfies Record<string, Sound>;

const VOLUME = 0.07;
let audio: AudioContext | undefined;

/** Opening the sound device takes a while, so it is done before the first move. */
export function prepareSound(wanted: Wanted): void {
  if (wanted.sound && navigator.userActivation?.hasBeenActive !== false) {
    audio ??= new AudioContext();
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
  sound.notes.forEach((frequency, place) => {
    const start = context.currentTime + place * sound.step;
    const tone = new OscillatorNode(context, { frequency, type: sound.wave });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0001, start + sound.ring);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + sound.ring);
  });
}
