import "./household-choice.css";
import { useState } from "preact/hooks";
import type { Housemate } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Name } from "../../ui/Name";
import { HousemateFace } from "./HousemateFace";

/** More would push the fields for new names far down a phone's screen. */
const SHOWN_AT_FIRST = 8;

interface HouseholdChoiceProps {
  people: Housemate[];
  /** By seat. */
  seated: (Housemate | undefined)[];
  /** Whether there is no seat for anybody else. */
  full?: boolean;
  onTap(person: Housemate): void;
}

/** A button for each person. Those at the table are lit, and have the number of their seat. */
export function HouseholdChoice({ people, seated, full, onTap }: HouseholdChoiceProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (!people.length) return null;
  const shown =
    showsAll || people.length === SHOWN_AT_FIRST + 1 ? people : people.slice(0, SHOWN_AT_FIRST);
  return (
    <fieldset class="housemates" aria-label={t("household.seat")}>
      {shown.map((person) => {
        const seat = seated.indexOf(person) + 1;
        return (
          <button
            key={person.name}
            type="button"
            data-testid="housemate"
            aria-pressed={seat > 0}
            disabled={full && !seat}
            onClick={() => onTap(person)}
          >
            <HousemateFace person={person} />
            <Name>{person.name}</Name>
            {seat > 0 && <b aria-hidden="true" data-text={seat} />}
          </button>
        );
      })}
      {shown.length < people.length && (
        <button type="button" data-testid="all-housemates" onClick={() => setShowsAll(true)}>
          <span>{t("household.everyone")}</span>
        </button>
      )}
    </fieldset>
  );
}
