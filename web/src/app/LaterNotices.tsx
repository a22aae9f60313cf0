import { AddressGone } from "../features/post/AddressGone";
import { LostTaps } from "../features/table/LostTaps";
import { route } from "../ui/router";

/** What stands above a screen, and is not part of the first one. */
export function LaterNotices() {
  const { screen } = route.value;
  return (
    <>
      <LostTaps />
      {(screen === "home" || screen === "backup") && <AddressGone atBackup={screen === "backup"} />}
    </>
  );
}
