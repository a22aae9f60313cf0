// The race to the target: the mover's score as a solid arc, the bank as beads, and every marker.

import "./bezel.css";
import { Face, type NamedAvatar } from "../../ui/Face";
import type { Ghost } from "../shared/game-ui";
import type { ClockScene } from "./view";

const RADIUS = 151;
/** Degrees on each side of twelve o'clock that the target's plate takes. */
const PLATE = 14;
/** Degrees between the markers of seats with equal scores. */
const FAN = 4;

function arc(from: number, to: number): string {
  const point = (degrees: number): string => {
    const radians = (degrees * Math.PI) / 180;
    return `${RADIUS * Math.sin(radians)} ${-RADIUS * Math.cos(radians)}`;
  };
  return `M${point(from)}A${RADIUS} ${RADIUS} 0 ${Number(to - from > 180)} 1 ${point(to)}`;
}

interface BezelProps {
  scene: ClockScene;
  avatars: NamedAvatar[];
  /** The seat whose score and bank are drawn as arcs. */
  seat: number;
  jumper?: number;
  ghosts?: Ghost[];
}

export function Bezel({ scene, avatars, seat, jumper, ghosts = [] }: BezelProps) {
  const { view, to_move } = scene;
  // In these lists the ghosts come after the seats.
  const scores = [...scene.scores, ...ghosts.map((ghost) => ghost.scores.at(-1) ?? 0)];
  const racers = [...avatars, ...ghosts];
  const angle = (score: number): number => PLATE + ((360 - 2 * PLATE) * score) / view.target;
  const score = scores[seat] ?? 0;
  const markerAngle = (own: number): number => {
    const points = scores[own] ?? 0;
    const ahead = scores.filter(
      (other, place) => other === points && own !== seat && (place === seat || place < own),
    );
    return angle(points) + ahead.length * (points * 2 < view.target ? FAN : -FAN);
  };
  const markerClass = (own: number): string => {
    const ghost = ghosts[own - scene.scores.length];
    const kinds = {
      current: own === seat,
      jumping: own === jumper,
      ghost,
      "held-back": ghost?.held_back,
    };
    return [
      "marker",
      ...Object.entries(kinds).flatMap(([kind, holds]) => (holds ? kind : [])),
    ].join(" ");
  };
  return (
    <>
      <svg class="bezel" viewBox="-166 -166 332 332" aria-hidden="true">
        <circle
          key={seat}
          r={RADIUS}
          pathLength="360"
          style={{ stroke: avatars[seat]?.colour, strokeDasharray: `${angle(score)} 360` }}
        />
        {seat === to_move && view.bank > 0 && <path d={arc(angle(score), angle(view.total))} />}
      </svg>
      {scores.map((_, own) => (
        <div key={own} class={markerClass(own)} style={{ "--angle": `${markerAngle(own)}deg` }}>
          <Face avatar={racers[own]} />
        </div>
      ))}
      <b class="target" data-text={view.target} />
    </>
  );
}
