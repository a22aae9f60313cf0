import type { VariantId } from "#generated/contract";
import type { DuelRoll } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import { Face, type NamedAvatar } from "../../ui/Face";
import { suddenDeathName } from "./words";

interface SuddenDeathProps {
  passes: DuelRoll[][];
  avatars: NamedAvatar[];
  mover: number | null;
  variant: VariantId;
}

/** A pass is one roll by each contender. A tied pass stays in view beside the next. */
export function SuddenDeath({ passes, avatars, mover, variant }: SuddenDeathProps) {
  return (
    <div class="sudden-death">
      {passes.map((rolls, pass) => {
        const tied = rolls.filter((roll) => roll.highest).length > 1;
        const title = tied ? t("clock.tie") : suddenDeathName(variant);
        return (
          <div key={pass} class="pass">
            <p class="caps">{title}</p>
            <ol>
              {rolls.map(({ seat, face, highest }) => (
                <li
                  key={seat}
                  class={highest ? "highest" : !face && seat === mover ? "next" : ""}
                  title={avatars[seat]?.name}
                >
                  <Face avatar={avatars[seat]} />
                  <span class="unseen">{avatars[seat]?.name}</span>{" "}
                  <b key={face} class="serif">
                    {face ?? "?"}
                  </b>
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
