// The rules' examples: each roll of an attempt, and the die kept from it.

import "./examples.css";
import { type Example, type ExampleRoll, examples, lessons } from "#generated/games/top3";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Die } from "./Die";
import { endedRow, moveName, sumText } from "./view";

function Roll({ faces, place, move, joker }: ExampleRoll) {
  const kept = joker ?? faces[place ?? -1];
  const outcome = joker ? t("top3.jokerFace", { face: joker }) : move && moveName(move);
  const rolled = t("top3.event.rolled", { dice: faces.join(", ") });
  return (
    <div
      class="example-roll"
      role="img"
      aria-label={`${rolled} ${outcome ?? t("top3.why.no_higher")}`}
    >
      <div>
        {faces.map((face, own) => (
          <span key={own} class={own !== place ? "unkept" : joker ? "replaced-die" : undefined}>
            <Die face={face} />
          </span>
        ))}
      </div>
      <Icon name="next" />
      {kept ? <Die face={kept} joker={Boolean(joker)} /> : <Icon name="close" />}
    </div>
  );
}

export function Examples({ names }: { names: Example[] }) {
  return (
    <ul class="examples">
      {names.map((name) => {
        const row = endedRow(examples[name]) ?? examples[name].view;
        return (
          <li key={name}>
            <div>
              {lessons.rolls[name]?.map((roll) => (
                <Roll key={roll.faces.length} {...roll} />
              ))}
            </div>
            <p>
              <b>{t("top3.sum", { sum: sumText(row), n: row.points })}</b>{" "}
              <small class="muted own-line">{t(`top3.example.${name}`)}</small>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
