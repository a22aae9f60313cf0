// The felt with the app's dice: those just rolled, and under them a tray for the joker and Roll.

import "./felt.css";
import { t } from "../../i18n/sentences";
import { animationOf } from "../../play/pacer";
import type { Controls } from "../shared/controls";
import { Key, MoveButton, TapToRoll } from "../shared/MoveButton";
import { Die } from "./Die";
import { useLateTaps } from "./late-taps";
import { EndButton, type FeltProps, Pick, Why } from "./Pick";
import { endedRow, groupsOf, moveName, type Row, sumText, type Top3Scene } from "./view";

function prompt({ view, legal }: Top3Scene): string {
  const last = view.kept.at(-1) ?? 0;
  if (!view.rolled.length) return t("top3.prompt.roll", { n: view.dice_left });
  if (legal.includes("end")) return t("top3.prompt.rescue", { last });
  return last ? t("top3.prompt.higher", { last }) : t("top3.prompt.lowest");
}

export function Felt({ scene, controls: given, best, flat }: FeltProps) {
  const { view, legal } = scene;
  const tumble = given?.tumble;
  const choosing = !!given?.offered.some((move) => move in view.offers) && !given.movesByItself;
  const [shut, onPress] = useLateTaps(choosing);
  const controls = given && shut ? { ...given, offered: [] } : given;
  const props = { scene, controls, best };
  const ended = tumble ? undefined : endedRow(scene);
  const { rolled } = ended ?? view;
  const sum = ended && t("top3.sum", { sum: sumText(ended), n: ended.points });
  const inHand = tumble?.faces?.slice().sort() ?? Array<number>(ended ? 0 : view.dice_left).fill(0);
  const toRoll = !flat && !!given?.offered.includes("roll") && !given.movesByItself && !tumble;
  return (
    <div class={shut ? "felt shut" : "felt"} onPointerDown={onPress}>
      {controls && !flat && <Roll {...{ scene, controls }} shown={toRoll} />}
      {controls && flat && <TapToRoll controls={underDice(controls)} class="cloth" />}
      <p class="prompt">
        {ended ? rolled.length > 0 && sum : !tumble && !controls?.automatic && prompt(scene)}
      </p>
      <div
        class={!tumble ? "dice" : tumble.faces ? "dice tumbling" : "dice shaking"}
        style={{
          "--tumble": tumble ? `${animationOf(tumble)}ms` : undefined,
          "--count": rolled.length || inHand.length || 1,
        }}
      >
        <Rolled {...props} rolled={rolled} ended={!!ended} />
        {!rolled.length && (
          <span class={tumble ? "alike" : "alike blank"}>
            {inHand.map((face, place) => (
              <Die key={place} face={face} />
            ))}
          </span>
        )}
        {ended && !rolled.length && <b class="sum serif">{sum}</b>}
      </div>
      {(controls || view.joker) && (
        <div class={toRoll ? "tray beside-roll" : "tray"}>
          {legal.includes("end") && <EndButton {...props} name={t("top3.move.end")} />}
          {!(toRoll && !view.joker?.face) && <Joker {...props} />}
          {choosing && !view.joker && <p>{t("top3.tapDie")}</p>}
        </div>
      )}
    </div>
  );
}

/** The cloth lies under every die, so the second half of a double tap on one would hit it. */
const underDice = (controls: Controls): Controls => ({
  ...controls,
  blocked: controls.blocked && "roll",
  unlit: null,
});

/** The whole felt is the button, so a tap on the dice rolls them too. `shown` draws its face. */
function Roll(props: { scene: Top3Scene; controls: Controls; shown: boolean }) {
  const { scene, controls, shown } = props;
  const face = `button primary${controls.unlit ? " unlit" : ""}`;
  return (
    <MoveButton
      controls={underDice(controls)}
      move="roll"
      class={scene.view.joker?.face ? "cloth beside-joker" : "cloth"}
      shortcut="KeyR"
      testId="roll"
    >
      <span class={shown ? face : "unseen"}>
        {t("move.roll")} <small>{shown && t("top3.dice", { n: scene.view.dice_left })}</small>
        <Key code="KeyR" />
      </span>
    </MoveButton>
  );
}

function Rolled({
  rolled,
  ended,
  ...props
}: FeltProps & { rolled: Row["rolled"]; ended: boolean }) {
  return (
    <>
      {groupsOf(rolled).map(({ move, refusal, faces }) => {
        const dice = (
          <span class="alike">
            {faces.map((face, place) => (
              <Die key={place} face={face} />
            ))}
          </span>
        );
        if (!refusal && !ended) {
          return (
            <Pick
              key={move}
              {...{ ...props, move }}
              name={moveName(move)}
              shortcut={`Digit${faces[0]}`}
            >
              {dice}
            </Pick>
          );
        }
        const label = [faces.join(", "), refusal && t(`top3.refusal.${refusal}`)];
        return (
          <span
            key={move}
            class="pick dead"
            role="img"
            aria-label={label.filter(Boolean).join(": ")}
          >
            {dice}
            {refusal && <Why text={t(`top3.dieTag.${refusal}`, { n: faces.length })} />}
          </span>
        );
      })}
    </>
  );
}

function Joker(props: FeltProps) {
  const { joker } = props.scene.view;
  if (!joker) return null;
  const usable = props.scene.legal.includes("joker");
  const condition = usable ? "usable" : !joker.face ? "unrolled" : (joker.refusal ?? "waiting");
  const face = joker.face ?? 0;
  const title = face ? t("top3.jokerFace", { face }) : t("top3.move.joker");
  const idle = condition !== "usable" && condition !== "unrolled";
  return (
    <Pick
      {...props}
      move="joker"
      class={condition === "waiting" ? "joker-card in-reserve" : "joker-card"}
      name={`${title}. ${t(`top3.joker.${condition}`, joker)}`}
      shortcut="KeyJ"
      why={idle ? t(`top3.jokerTag.${condition}`) : undefined}
    >
      <Die face={face} joker />
      <span class="joker-name" aria-hidden="true">
        <b class="serif" data-text={t("top3.move.joker")} />
        <small data-text={t("top3.jokerCost", joker)} />
      </span>
    </Pick>
  );
}
