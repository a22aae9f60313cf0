// The race to the target: the mover's score as a solid arc, the bank as beads, and every marker.

import "./bezel.css";
import { useRef } from "preact/hooks";
import { Face, type NamedAvatar } from "../../ui/Face";
import type { Ghost } from "../shared/game-ui";
import { Milestones } from "./Cased";
import { arc, TRACK, turnOf } from "./catalogue/geometry";
import { type ClockScene, watchOf } from "./view";

/** In turns. It is narrower than a watch's, which names a whole zone. */
const CLASSIC_PLATE = 14 / 360;
/** Degrees between the markers of seats with equal scores. */
const FAN = 4;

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
  const watch = watchOf(view);
  const turn = (total: number) => turnOf(total, view.target, watch ? undefined : CLASSIC_PLATE);
  const angle = (total: number): number => 360 * turn(total);
  const score = scores[seat] ?? 0;
  const drawn = useRef({ seat, score, before: score });
  if (drawn.current.seat !== seat || drawn.current.score !== score) {
    const before = drawn.current.seat === seat ? Math.min(drawn.current.score, score) : score;
    drawn.current = { seat, score, before };
  }
  const [from, colour] = [angle(drawn.current.before), avatars[seat]?.colour];
  // It starts half a degree early, to leave no seam.
  const gain = { "--from": `${from - 0.5}deg`, "--span": `${angle(score) - from + 0.5}deg` };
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
      {drawn.current.before < score && (
        <div key={score} class="gain" style={gain}>
          <i style={{ color: colour }} />
        </div>
      )}
      <svg class="bezel" viewBox="-166 -166 332 332" aria-hidden="true">
        <circle
          r={TRACK}
          pathLength="360"
          style={{ stroke: colour, strokeDasharray: `${from} 360` }}
        />
        {seat === to_move && view.bank !== 0 && (
          <path
            class={view.bank < 0 ? "debt" : undefined}
            d={arc(TRACK, turn(score), turn(view.total))}
          />
        )}
      </svg>
      {watch && <Milestones watch={watch} />}
      {scores.map(
        (_, own) =>
          !scene.left.includes(own) && (
            <div key={own} class={markerClass(own)} style={{ "--angle": `${markerAngle(own)}deg` }}>
              <div>
                <Face avatar={racers[own]} />
              </div>
            </div>
          ),
      )}
      {!watch && <b class="target" data-text={view.target} />}
    </>
  );
}
