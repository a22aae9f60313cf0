import "./series.css";
import { useState } from "preact/hooks";
import type { Series } from "#generated/contract";
import { shieldLastTap } from "../../browser/tap-shield";
import { dotted, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon, IconButton } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import {
  challengeTitle,
  legToPlay,
  podiumOf,
  seriesKind,
  useAllSeries,
  useDismissing,
} from "./series-data";

const GROUPS = [
  "to_play",
  "podiums",
  "open",
  "sent",
  "finished",
  "between_friends",
  "dismissed",
] as const;
const PAGE = 8;

function groupOf({ stage, sides, waiting }: Series): (typeof GROUPS)[number] {
  if (waiting) return "to_play";
  return !sides[0]?.me ? "between_friends" : stage === "to_play" ? "dismissed" : stage;
}

export function Challenges() {
  return (
    <Screen title={t("series.title")} class="wide challenges">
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

/** Several answers to one challenge are told by its podium, until a pair has more to play or send. */
const isOnPodium = ({ answers, best_of, stage, waiting }: Series): boolean =>
  answers > 1 && best_of === 1 && !waiting && stage !== "to_play";

/** `inPairs` lists every series by itself, and no podium. */
export function SeriesList({ all, inPairs }: { all: Series[]; inPairs?: boolean }) {
  const crowded = inPairs ? [] : all.filter(({ answers }) => answers > 1);
  const podiums = [...new Map(crowded.map((own) => [own.first, own])).values()];
  const pairs = inPairs ? all : all.filter((own) => !isOnPodium(own));
  return (
    <div class="columns">
      {GROUPS.map((group) => (
        <Group
          key={group}
          title={t(`series.${group}`)}
          all={group === "podiums" ? podiums : pairs.filter((own) => groupOf(own) === group)}
          Tile={group === "podiums" ? PodiumTile : SeriesTile}
        />
      ))}
    </div>
  );
}

function Group({ title, all, Tile }: { title: string; all: Series[]; Tile: typeof SeriesTile }) {
  const [shown, setShown] = useState(PAGE);
  if (!all.length) return null;
  return (
    <section class="stack series-group" aria-label={title}>
      <h2 class="caps">{title}</h2>
      {all.slice(0, shown).map((series) => (
        <Tile key={series.first + series.sides.map(({ person }) => person)} series={series} />
      ))}
      {all.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown * 3)}>
          {t("series.more", { n: all.length - shown })}
        </button>
      )}
    </section>
  );
}

function PodiumTile({ series }: { series: Series }) {
  const from = series.sides[series.challenger];
  return (
    <a
      class="card tile resume with-face"
      href={href(podiumOf(series.first))}
      data-testid="to-podium"
    >
      <Face avatar={avatarOf(from)} />
      <b>{from && challengeTitle(from)}</b>{" "}
      <small class="muted">
        {dotted(seriesKind(series), t("podium.answers", { n: series.answers }))}
      </small>
      <Icon name="next" />
    </a>
  );
}

function SeriesTile({ series }: { series: Series }) {
  const { game, sides, legs, wins, best_of, stage, unsent, waiting } = series;
  const { dismiss, error } = useDismissing();
  const others = sides.filter(({ me }) => !me);
  const latest = legs.at(-1)?.results.findLast(Boolean);
  const toBeat = legToPlay(series);
  const names = sides.length > 1 ? sides.map(personName) : [t("series.yours")];
  const scored = best_of > 1 || stage === "finished";
  const figure = (toBeat ?? latest)?.result ?? {};
  const standing = toBeat
    ? t("home.beat", { result: resultParts(game, figure).main })
    : !scored && resultParts(game, figure).main;
  // A link names its series by the sender of its first code, who is the rival.
  const rivals = legs.at(-1)?.results[1];
  const codes = (toBeat ?? rivals ?? latest)?.code ?? "";
  const undecided = legs.length === 1 && stage === "finished" && legs[0]?.winner === null;
  const why = undecided && t(legs[0]?.margin ? "result.draw" : "mark.hinted");
  return (
    <>
      <div class="unfinished">
        <a
          class="card tile resume with-face"
          href={href(sides.length > 1 ? { screen: "r", codes } : podiumOf(series.first))}
        >
          <Face avatar={avatarOf(others[0] ?? sides[0])} />
          <b>{scored ? names.join(` ${wins.join(":")} `) : (names[1] ?? names[0])}</b>{" "}
          <small class="muted">
            {dotted(
              seriesKind(series),
              best_of > 1 && t("series.bestOf", { n: best_of }),
              standing,
              why,
              unsent.length > 0 && t("series.unsent"),
            )}
          </small>
          <Icon name="next" />
        </a>
        {waiting && (
          <IconButton
            icon="close"
            label={`${t("series.dismiss")}: ${names.at(-1)}`}
            onClick={() => {
              shieldLastTap();
              dismiss(waiting);
            }}
          />
        )}
      </div>
      <Problem error={error} />
    </>
  );
}
