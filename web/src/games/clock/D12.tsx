// A dodecahedron of twelve CSS pentagons. Only transforms animate, so it tumbles on the compositor.

import "./d12.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { animationOf, type Tumble } from "../../play/pacer";

/** The angle between the normals of two neighbouring faces, in degrees. */
const TILT = 63.435;
const LIGHT = new DOMPoint(-0.35, -0.55, 0.76);

/** Opposite faces add up to 13, as on a real die. */
const FRONT_HALF = [12, 2, 10, 6, 9, 5];

const FACES = FRONT_HALF.flatMap((number, place) => {
  const front = new DOMMatrix();
  if (place)
    front
      .rotateSelf(0, 0, 72 * place)
      .rotateSelf(-TILT, 0, 0)
      .rotateSelf(0, 0, 180);
  const opposite = front.rotate(180, 0, 0);
  return [
    { number, turn: front },
    { number: 13 - number, turn: opposite },
  ];
});

function shade(turn: DOMMatrix): string {
  const normal = turn.transformPoint(new DOMPoint(0, 0, 1));
  const lit = normal.x * LIGHT.x + normal.y * LIGHT.y + normal.z * LIGHT.z;
  // The far side shows while the die spins, and must not be black.
  return `hsl(221 52% ${Math.round(lit > 0 ? 20 + 26 * lit : 20 - 12 * lit)}%)`;
}

/** The faces keep their places on the die, so a roll changes one transform and needs no layout. */
function landedOn(face: number) {
  const landing = FACES.find(({ number }) => number === face)?.turn.inverse() ?? new DOMMatrix();
  return (
    <div style={{ transform: String(landing) }}>
      {FACES.map(({ number, turn }) => (
        <i key={number} style={{ transform: `${turn} translateZ(var(--inradius))` }}>
          <b
            class={number === face ? "up" : ""}
            style={{ backgroundColor: shade(landing.multiply(turn)) }}
            data-face={number}
          />
        </i>
      ))}
    </div>
  );
}

/** In the air, while no face is known. */
const SPIN = [0, 360].map((angle) => ({
  transform: `scale3d(1.25,1.25,1.25) rotateX(${-2 * angle}deg) rotateY(${angle}deg)`,
}));

interface D12Props {
  face: number;
  /** Starts a tumble whenever it is set; clearing it lands the die at once. */
  tumble?: Tumble | null;
}

export function D12({ face, tumble }: D12Props) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!tumble) return;
    if (!tumble.faces) {
      const spin = body.current?.animate(SPIN, {
        duration: 2 * tumble.milliseconds,
        iterations: Infinity,
      });
      return () => spin?.cancel();
    }
    const side = face % 2 ? 1 : -1;
    const pose = (share: number, size: number) => ({
      transform: `scale3d(${size},${size},${size}) rotateX(${share * (430 + face * 9)}deg) rotateY(${side * share * 250}deg)`,
    });
    const animation = body.current?.animate([pose(1, 1), pose(0.5, 1.55), pose(0, 1)], {
      duration: animationOf(tumble),
      easing: "cubic-bezier(0.25, 0.55, 0.35, 1)",
    });
    return () => animation?.cancel();
  }, [tumble]);
  const faces = useMemo(() => landedOn(face), [face]);
  return (
    <div class={tumble ? "d12 tumbling" : "d12"} aria-hidden="true">
      <div ref={body}>{faces}</div>
    </div>
  );
}
