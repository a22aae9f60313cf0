// The people who play on this device, by their wins.

import "./household.css";
import { useState } from "preact/hooks";
import type { Housemate } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { dotted, isolated } from "../../i18n/format";
import { numberText, t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { HousemateDialog } from "./HousemateDialog";
import { HousemateFace } from "./HousemateFace";
import { type Changes, present, useChanges, useHousehold } from "./household-data";

export function Household() {
  const changes = useChanges();
  return (
    <Screen title={t("household.title")}>
      <Loaded from={useHousehold()}>{(people) => <People {...{ people, changes }} />}</Loaded>
      <Problem error={changes.error} />
      <LastChange {...changes} />
    </Screen>
  );
}

function People({ people, changes }: { people: Housemate[]; changes: Changes }) {
  const [opened, setOpened] = useState<string>();
  const ranked = present(people).sort((a, b) => b.wins - a.wins || a.games - b.games);
  const removed = people.filter((own) => own.removed);
  const person = ranked.find(({ name }) => name === opened);
  return (
    <>
      {ranked.length ? (
        <>
          <ol class="card home-ranks">
            {ranked.map((own) => (
              <li key={own.name}>
                <Rank person={own} most={ranked[0]?.wins ?? 0} onTap={() => setOpened(own.name)} />
              </li>
            ))}
          </ol>
          {ranked.length > 1 && !people.some(({ owner }) => owner) && (
            <p class="small">
              <b>{t("household.whichIsYou")}</b> {t("household.tapYourself")}
            </p>
          )}
          <p class="small muted">{t("household.counted")}</p>
        </>
      ) : (
        <Card>
          <p>{t("household.empty")}</p>
          <a class="button primary" href={href({ screen: "new", way: "together" })}>
            {t("household.play")}
          </a>
        </Card>
      )}
      {removed.length > 0 && (
        <details class="card" data-testid="removed-housemates">
          <summary>{t("friends.removed")}</summary>
          {removed.map(({ name }) => (
            <div key={name} class="line">
              <Name>{name}</Name>
              <button
                type="button"
                class="quiet-action"
                data-testid="recall-housemate"
                onClick={() => changes.make({ kind: "recall", name })}
              >
                {t("friends.restore")} <span class="unseen">{isolated(name)}</span>
              </button>
            </div>
          ))}
        </details>
      )}
      {person && (
        <HousemateDialog {...{ person, people, changes }} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

function Rank({ person, most, onTap }: { person: Housemate; most: number; onTap(): void }) {
  const { name, wins, games, owner } = person;
  const leads = wins > 0 && wins === most;
  const played = t("household.games", { n: games });
  return (
    <button type="button" data-testid="household-person" onClick={onTap}>
      <span class="home-portrait">
        {leads && <Icon name="crown" />}
        <HousemateFace person={person} />
      </span>
      <span class="home-name">
        <Name>{name}</Name> <small class="muted">{owner ? dotted(t("you"), played) : played}</small>
        <i style={{ transform: `scaleX(${most && wins / most})` }} />
      </span>{" "}
      <span class="home-count">
        <b class={leads ? "serif brass" : "serif"}>{numberText(wins)}</b>{" "}
        <small class="muted">{t("household.wins", { n: wins })}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}

function LastChange({ last, takeBack }: Changes) {
  const names = last && { name: isolated(last.name), to: isolated(last.to ?? "") };
  return (
    <div class="footer home-change">
      <p role="status">{last && names && t(`household.did.${last.kind}`, names)}</p>
      {last && (
        <button
          type="button"
          class="button"
          data-testid="household-undo"
          onClick={() => {
            // The button stays for the change before, which a double tap must not undo too.
            shieldLastTap();
            takeBack(last.at);
          }}
        >
          {t("household.undo")}
        </button>
      )}
    </div>
  );
}
