import type { VariantId } from "#generated/contract";
import type { DuelRoll } from "#generated/games/clock";
import { t } from "../../i18n/sentences";
import { Face, type Sitter } from "../../ui/Face";
import { suddenDeathName } from "./words";

interface SuddenDeathProps {
  passes: DuelRoll[][];
  sitters: Sitter[];
  mover: number | null;
  variant: VariantId;
}

/** Each pass's faces side by side. A pass that was a tie stays in view beside the next. */
export function SuddenDeath({ passes, sitters, mover, variant }: SuddenDeathProps) {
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
                  title={sitters[seat]?.name}
                >
                  <Face look={sitters[seat]} />
                  <span class="unseen">{sitters[seat]?.name}</span>{" "}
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
