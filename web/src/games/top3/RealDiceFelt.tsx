// With real dice the felt holds the faces to tap.

import "./felt.css";
import { lessons } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import { Die } from "./Die";
import { type FeltProps, Pick, Why } from "./Pick";
import { choicesOf, moveName } from "./view";

/** Each face keeps its place, so that a thumb learns where it is. */
function Entries({ scene, controls, kind }: FeltProps & { kind: "keep" | "joker" }) {
  // Ahead of the table, the player may be in the next row already.
  const legal = controls?.behind ? Object.keys(lessons.choices) : scene.legal;
  const choices = choicesOf({ legal }, kind).filter(({ face }) => face);
  const passed = (choices[0]?.face ?? 1) - 1;
  const joker = kind === "joker";
  return (
    <div class="entries">
      {passed > 0 && (
        <span class="pick dead" style={{ gridColumn: `span ${passed}` }}>
          <span class="alike">
            {Array.from({ length: passed }, (_, place) => (
              <Die key={place} face={place + 1} joker={joker} />
            ))}
          </span>
          {!joker && <Why text={t("top3.dieTag.not_higher", { n: passed })} />}
        </span>
      )}
      {choices.map(({ move, face }) => (
        <Pick
          key={move}
          {...{ scene, controls, move }}
          name={moveName(move)}
          shortcut={joker ? undefined : `Digit${face}`}
          narrow
        >
          <Die face={face} joker={joker} />
        </Pick>
      ))}
    </div>
  );
}

export function RealDiceFelt(props: FeltProps) {
  const { joker, kept } = props.scene.view;
  return (
    <div class="felt real">
      <p class="prompt">{t(kept.length ? "top3.prompt.real" : "top3.prompt.realFirst")}</p>
      <Entries {...props} kind="keep" />
      {joker && (
        <p class="prompt small">
          {t(joker.refusal === "used" ? "top3.joker.used" : "top3.prompt.realJoker", joker)}
        </p>
      )}
      {joker && <Entries {...props} kind="joker" />}
    </div>
  );
}
