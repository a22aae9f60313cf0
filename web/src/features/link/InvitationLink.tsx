// A link with no results, which invites to play, and perhaps to a group.

import type { ComponentChildren } from "preact";
import { today } from "../../browser/today";
import { dailyUi } from "../../dailies/registry";
import { DAILIES, gameAmong } from "../../engine/constants";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { href } from "../../ui/routes";
import { peopleOf, useEveryone } from "../friends/people-data";
import type { Arrival } from "../receiving/receiver";
import { useNextDaily } from "./contests";
import { Accept } from "./Invitation";

interface InvitationLinkProps {
  arrival: Arrival;
  extras: ComponentChildren;
  atOnce: boolean;
}

export function InvitationLink({ arrival, extras, atOnce }: InvitationLinkProps) {
  const next = useNextDaily(today.value);
  const { Emblem } = dailyUi(gameAmong(DAILIES, next.value ?? undefined));
  return (
    <Loaded from={useEveryone()}>
      {(people) => {
        const [from] = peopleOf(people, arrival.inviters).filter(({ me }) => !me);
        const group = people.groups.find(({ id }) => arrival.groups.includes(id));
        return (
          <>
            <section class="invitation">
              {from && <Face avatar={avatarOf(from)} />}
              <p class="caps brass">{t("group.invitation")}</p>
              <h2>{group ? <Name>{group.name}</Name> : t("group.playWithUs")}</h2>
              <p>{from && t("group.invitedBy", { name: personName(from) })}</p>
              <p class="small muted">{t("group.pitch")}</p>
              <div class="invitation-picture">
                <Emblem date={today.value} />
              </div>
            </section>
            {extras}
            <Loaded from={next}>
              {(game) => (
                <div class="footer">
                  {game ? (
                    <Accept text={t("group.play")} atOnce={atOnce} to={{ screen: "daily", game }} />
                  ) : (
                    <a class="button primary" href={href({ screen: "friends" })}>
                      {t("paste.toStandings")}
                    </a>
                  )}
                </div>
              )}
            </Loaded>
          </>
        );
      }}
    </Loaded>
  );
}
