import { useState } from "preact/hooks";
import type { Device, PersonDetail } from "#generated/contract";
import { settings } from "../../data/preferences";
import { dateText, dotted, isolated, WITH_YEAR } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Name } from "../../ui/Name";

interface DevicesProps {
  person: PersonDetail;
  onSplit(device: Device): void;
}

function deviceName({ me, person, devices }: PersonDetail, { device, nickname }: Device): string {
  if (me && device === person) return dotted(t("devices.this"), isolated(settings.value.nickname));
  const n = devices.findIndex((own) => own.device === device) + 1;
  return dotted(t("devices.numbered", { n }), isolated(nickname));
}

/**
 * Two devices with one nickname differ by a number, and by what each has sent. The player's only id
 * can be split off if it has sent results, since it may be one that they took from a friend.
 */
export function Devices({ person, onSplit }: DevicesProps) {
  return (
    <ul class="stack">
      {person.devices.map((device) => {
        const { results, latest } = device;
        const name = deviceName(person, device);
        return (
          <li key={device.device} class="device">
            <span>
              <Name>{name}</Name>{" "}
              <small class="muted">
                {dotted(
                  (results > 0 || !person.me) && t("devices.results", { n: results }),
                  latest && t("devices.latest", { date: dateText(latest, WITH_YEAR) }),
                )}
              </small>
            </span>
            {(person.devices.length > 1 || (person.me && results > 0)) && (
              <button type="button" class="button" onClick={() => onSplit(device)}>
                {t("devices.split")}
                <span class="unseen">: {name}</span>
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function OwnDevicesDialog(props: {
  me: PersonDetail;
  onSplit(device: number): void;
  onClose(): void;
}) {
  const { me, onSplit, onClose } = props;
  const [asking, setAsking] = useState<Device>();
  if (!asking) {
    return (
      <Dialog title={t("devices.own")} onClose={onClose}>
        <p class="small muted">{t("devices.own.text")}</p>
        <Devices person={me} onSplit={setAsking} />
      </Dialog>
    );
  }
  return (
    <Confirm
      title={`${t("devices.split")}: ${deviceName(me, asking)}`}
      action={t("devices.split")}
      danger
      onConfirm={() => onSplit(asking.device)}
      onClose={onClose}
    >
      <p>{t("devices.split.text")}</p>
      {asking.device === me.person && <p>{t("devices.split.this")}</p>}
    </Confirm>
  );
}
