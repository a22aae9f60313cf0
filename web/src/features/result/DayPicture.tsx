import { t } from "../../i18n/sentences";
import { PictureDialog, useNamedDialog } from "../post/PictureDialog";
import { useDayDrawing } from "./day-picture";
import { useDayPost } from "./posts";

const FRAMED_HILLS = "M3.5 5h17v14h-17ZM3.5 16l5-5 4.5 4.5 2.5-2.5 5 5M15.5 9v.1";

/** The button that opens the day's picture, and its dialog, which must stand outside the buttons. */
export function useDayPicture(date: string) {
  const { open, shown } = useNamedDialog(true, (close) => (
    <DayDialog date={date} onClose={close} />
  ));
  const label = t("picture.day");
  const button = (
    <button type="button" class="button as-picture" aria-label={label} title={label} onClick={open}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={FRAMED_HILLS} />
      </svg>
    </button>
  );
  return { button, shown };
}

const DayDialog = ({ date, onClose }: { date: string; onClose(): void }) => (
  <PictureDialog
    title={t("picture.day")}
    {...useDayDrawing(date)}
    name={date}
    post={useDayPost(date)}
    testId="picture-text"
    onClose={onClose}
  />
);
