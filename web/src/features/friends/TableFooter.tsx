// The bottom of a table: posting it, and pasting results into it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { DailyId, Standing } from "#generated/contract";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { PictureDialog, useNamedDialog } from "../post/PictureDialog";
import { useChosenGroup } from "./groups-data";
import type { ShownTable } from "./league-data";
import { PasteResults } from "./PasteResults";
import { ToReceipts } from "./ToReceipts";
import {
  type GameTable,
  gameDrawing,
  periodDrawing,
  recapDrawing,
  recapTitle,
} from "./table-pictures";
import { useGameTablePost, useRecap, useRecapPost, useTablePost } from "./table-posts";

interface FooterProps {
  /** Everyone whom a post would name. */
  people: { me: boolean }[];
  dialog(close: () => void): ComponentChildren;
}

function Footer({ people, dialog }: FooterProps) {
  const { open, shown } = useNamedDialog(people.some(isMe), dialog);
  return (
    <>
      <ToReceipts />
      <div class="footer row">
        {people.length > 0 && (
          <button type="button" class="button" onClick={open}>
            {t("friends.shareStandings")}
          </button>
        )}
        <PasteResults />
      </div>
      {people.length > 0 && shown}
    </>
  );
}

const isMe = ({ me }: { me: boolean }): boolean => me;

export const TableFooter = ({ table }: { table: ShownTable | undefined }) => (
  <Footer
    people={table ? [...table.rows, ...table.unscored] : []}
    dialog={(close) => table && <TableDialog table={table} onClose={close} />}
  />
);

interface DialogProps<Table> {
  table: Table;
  onClose(): void;
}

const TableDialog = ({ table, onClose }: DialogProps<ShownTable>) => (
  <PictureDialog
    title={t("friends.shareStandings")}
    drawing={table.graded ? periodDrawing(table) : undefined}
    name={`${table.period}-${table.date}`}
    post={useTablePost(table)}
    testId="table-text"
    onClose={onClose}
  />
);

export function GameTableFooter(props: { game: DailyId; date: string; rows?: Standing[] }) {
  const { game, date, rows: all } = props;
  const group = useChosenGroup();
  const rows = useMemo(
    () => all?.filter((row) => row.place || row.unranked === "hinted") ?? [],
    [all],
  );
  return (
    <Footer
      people={rows}
      dialog={(close) =>
        group !== undefined && <GameDialog table={{ game, date, group, rows }} onClose={close} />
      }
    />
  );
}

function GameDialog({ table, onClose }: DialogProps<GameTable>) {
  const graded = table.rows.every((row) => row.graded || !row.place || row.daily_score !== null);
  return (
    <PictureDialog
      title={t("friends.shareStandings")}
      drawing={graded ? gameDrawing(table) : undefined}
      name={`${table.game}-${table.date}`}
      post={useGameTablePost(table, graded)}
      testId="table-text"
      onClose={onClose}
    />
  );
}

/** Offered on a week's table once that has a winner or a leader. */
export function RecapOffer({ table }: { table: ShownTable }) {
  const { open, shown } = useNamedDialog([...table.rows, ...table.unscored].some(isMe), (close) => (
    <RecapDialog table={table} onClose={close} />
  ));
  if (table.period !== "week" || !table.winners.length) return null;
  return (
    <>
      <button type="button" class="button" data-testid="recap" onClick={open}>
        <span class="recap-offer">
          <Icon name="star" /> {recapTitle(table.over)}
        </span>
      </button>
      {shown}
    </>
  );
}

function RecapDialog({ table, onClose }: DialogProps<ShownTable>) {
  const { value, error } = useRecap(table);
  const recap = value ?? undefined;
  return (
    <PictureDialog
      title={recapTitle(table.over)}
      drawing={recap && recapDrawing(table, recap)}
      error={error}
      name={`recap-${table.date}`}
      post={useRecapPost(table, recap)}
      testId="recap-text"
      onClose={onClose}
    />
  );
}
