import "./series.css";
import { useState } from "preact/hooks";
import type { Series } from "#generated/contract";
import { dotted, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { legToPlay, seriesKind, useAllSeries } from "./series-data";

const GROUPS = ["to_play", "sent", "finished", "between_friends"] as const;
const PAGE = 8;

const groupOf = ({ stage, sides, unsent }: Series) =>
  unsent ? "to_play" : sides[0]?.me ? stage : "between_friends";

export function Challenges() {
  return (
    <Screen title={t("series.title")}>
      <Loaded from={useAllSeries()}>
        {(all) => (all.length ? <SeriesList all={all} /> : <p class="card">{t("series.empty")}</p>)}
      </Loaded>
      <div class="footer">
        <a class="button primary" href={href({ screen: "new", way: "link" })}>
          {t("series.new")}
        </a>
      </div>
    </Screen>
  );
}

export function SeriesList({ all }: { all: Series[] }) {
  return (
    <>
      {GROUPS.map((group) => (
        <Group
          key={group}
          title={t(`series.${group}`)}
          all={all.filter((own) => groupOf(own) === group)}
        />
      ))}
    </>
  );
}

function Group({ title, all }: { title: string; all: Series[] }) {
  const [shown, setShown] = useState(PAGE);
  if (!all.length) return null;
  return (
    <section class="stack series-group" aria-label={title}>
      <h2 class="caps">{title}</h2>
      {all.slice(0, shown).map((series) => (
        <SeriesTile key={series.first + series.sides.map(({ player }) => player)} series={series} />
      ))}
      {all.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown * 3)}>
          {t("series.more", { n: all.length - shown })}
        </button>
      )}
    </section>
  );
}

function SeriesTile({ series }: { series: Series }) {
  const { game, sides, legs, wins, best_of, stage, unsent } = series;
  const others = sides.filter(({ me }) => !me);
  const latest = legs.at(-1)?.results.findLast(Boolean);
  const toBeat = legToPlay(series);
  const names = sides.length > 1 ? sides.map(personName) : [t("series.open")];
  const scored = best_of > 1 || stage === "finished";
  const figure = (toBeat ?? latest)?.result ?? {};
  const standing = toBeat
    ? t("home.beat", { result: resultParts(game, figure).main })
    : !scored && resultParts(game, figure).main;
  // A link names its series by the sender of its first code, who is the rival.
  const rivals = legs.at(-1)?.results[1];
  const undecided = legs.length === 1 && stage === "finished" && legs[0]?.winner === null;
  const why = undecided && t(legs[0]?.margin ? "result.draw" : "mark.hinted");
  return (
    <a
      class="card tile resume with-face"
      href={href({ screen: "r", codes: (toBeat ?? rivals ?? latest)?.code ?? "" })}
    >
      <Face avatar={avatarOf(others[0] ?? sides[0])} />
      <b>{scored ? names.join(` ${wins.join(":")} `) : (names[1] ?? names[0])}</b>{" "}
      <small class="muted">
        {dotted(
          seriesKind(series),
          best_of > 1 && t("series.bestOf", { n: best_of }),
          standing,
          why,
          unsent && t("series.unsent"),
        )}
      </small>
      <Icon name="next" />
    </a>
  );
}
