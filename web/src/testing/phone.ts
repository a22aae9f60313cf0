// A player's phone for unit tests, with what the screens let them do and see.

import "./file-reader";
import type { DailyId, GameState, PersonDetail, Series, Standing } from "#generated/contract";
import type { Data } from "../data/data";
import { allSeries } from "../data/derived/challenges";
import { wholeHistory } from "../data/derived/history";
import { known } from "../data/derived/known";
import { gamesInProgress, refreshOverview } from "../data/derived/overview";
import { standingsOn } from "../data/derived/results";
import { founding } from "../data/founding";
import { countedGame, finishGame, openGame, saveMove, storedRecord } from "../data/games";
import { chosenGroup } from "../data/groups";
import { disown, everyone, markSent, type Saying, say, undo } from "../data/people";
import { backupText } from "../data/transfer/exporting";
import { readFiles, readLink } from "../data/transfer/reading";
import { agreeTo, planOfSaying, receive } from "../data/transfer/receiving";
import { dailyId } from "../engine/constants";
import { Device, day, TODAY } from "./device";

interface Playing {
  /** Clock stops once the bank has 10 and so many points. TOP 3 keeps the n-th die. */
  style?: number;
  moves?: number;
  hint?: boolean;
}

function choose({ legal, view }: GameState, style: number): string {
  const { bank } = view as { bank?: number };
  return legal.at(
    bank === undefined ? style % legal.length : bank >= 10 + style ? -1 : 0,
  ) as string;
}

export const soloSetup = (digit: string) => ({
  variant: "clock" as const,
  seats: [{ name: "", bot: null, head_start: 0 }],
  format: null,
  seed: digit.repeat(32 / digit.length),
  real_dice: false,
});

export class Phone {
  tab: Data;

  constructor(
    nickname = "",
    readonly device = new Device(),
  ) {
    this.tab = device.openTab();
    if (nickname) this.tab.local.settings.set({ nickname });
  }

  /** It has played Clock on these days, counted from today. */
  static async veteran(nickname: string, offsets: number[], style = 0) {
    const phone = new Phone(nickname);
    const messages: string[] = [];
    for (const offset of offsets) {
      phone.device.today = day(offset);
      messages.push(await phone.post(await phone.play({ style })));
    }
    phone.device.today = TODAY;
    return Object.assign(phone, { messages, chat: messages.join("\n") });
  }

  reload(): this {
    this.device.closeTabs();
    this.tab = this.device.openTab();
    return this;
  }

  async id(): Promise<number> {
    return (await known(this.tab)).roster.me;
  }

  /** Plays a daily on from where it stands, for some moves or to its end. */
  async play(how: Playing & { game?: DailyId; date?: string } = {}): Promise<GameState> {
    const { tab } = this;
    const { game = "clock", date = this.device.today } = how;
    const stored = await openGame(tab, dailyId(game, date));
    const fresh = () => tab.engine.ask("play.new_daily", { daily: game, date, ...tab.clock() });
    return this.playOn(stored ?? (await fresh()), how, stored?.record);
  }

  /** `stored` is the record that the game has in the database, if any. */
  async playOn(before: GameState, { style = 0, moves = Infinity, hint }: Playing, stored?: string) {
    const { tab } = this;
    let state = before;
    if (hint) ({ state } = await tab.engine.ask("coaching.hint", { record: state.record }));
    for (let made = 0; made < moves && state.to_move !== null; made++) {
      state = await tab.engine.ask("play.move", {
        record: state.record,
        move: choose(state, style),
      });
    }
    if (state !== before && !(await saveMove(tab, state, stored ?? null, tab.clock().now))) {
      throw new Error("another tab has moved on");
    }
    if (state.to_move === null) await finishGame(tab, state.id);
    return state;
  }

  async playFree(id: string, digit: string, how: Playing = {}): Promise<GameState> {
    const given = { setup: soloSetup(digit), with_roll_off: false, id, ...this.tab.clock() };
    return this.playOn((await this.tab.engine.ask("play.new_game", given)).state, how);
  }

  async challenge(digit: string, how: Playing = {}): Promise<GameState> {
    const given = { setup: soloSetup(digit), player: await this.id(), ...this.tab.clock() };
    return this.playOn(await this.tab.engine.ask("challenges.begin", given), how);
  }

  /** Plays the next game that waits in the latest series. */
  async answer(how: Playing = {}): Promise<GameState> {
    const { legs } = await this.latestSeries();
    const code = legs.find(({ results }) => !results[0])?.results[1]?.code ?? "";
    const player = legs.length > 1 ? null : await this.id();
    const given = { code, player, ...this.tab.clock() };
    return this.playOn(await this.tab.engine.ask("challenges.answer", given), how);
  }

  async revenge(digit: string, how: Playing = {}): Promise<GameState> {
    const { legs, revenge: mark } = await this.latestSeries();
    if (!mark) throw new Error("no revenge is offered");
    const code = legs[0]?.results[0]?.code ?? "";
    const given = { code, mark, seed: soloSetup(digit).seed, ...this.tab.clock() };
    return this.playOn(await this.tab.engine.ask("challenges.revenge", given), how);
  }

  private async signing() {
    const { roster } = await known(this.tab);
    return { roster, nickname: this.tab.local.settings.value.nickname, animal: "", site: "" };
  }

  /** The message for a finished game, or its link for another browser of the player's. */
  async post({ id }: { id: string }, carried = false): Promise<string> {
    const game = await countedGame(this.tab, id);
    if (!game) throw new Error(`there is no game ${id}`);
    const given = { game, lines: [], signing: await this.signing() };
    const post = await this.tab.engine.ask("messages.game", given);
    return (carried && post.carried) || post.text;
  }

  async postTable(date = TODAY, group: number | null = null): Promise<string> {
    const rows = (await this.rows(date)).filter((row) => row.place);
    const lines = rows.map((row) => ({ person: row.person, codes: [row.code], line: "" }));
    const given = { title: "", lines, signing: { ...(await this.signing()), group } };
    return (await this.tab.engine.ask("messages.table", { ...given, kind: "day" }))
      .map(({ text }) => text)
      .join("\n");
  }

  async invite(group: number | null = null): Promise<string> {
    const signing = { ...(await this.signing()), group };
    return (await this.tab.engine.ask("messages.invitation", { lines: [], signing })).text;
  }

  /** Makes a group of these friends, and returns its id. */
  async found(text: string, ...names: string[]): Promise<number> {
    return this.foundWith(null, text, ...names);
  }

  /** The same as part of a receipt. */
  async foundWith(receipt: string | null, text: string, ...names: string[]): Promise<number> {
    const people = await Promise.all(names.map((name) => this.person(name)));
    const devices = people.map((own) => own.person);
    const sayings = await founding(this.tab, text, devices);
    await agreeTo(this.tab, await planOfSaying(this.tab, sayings), receipt);
    return sayings[0]?.group ?? 0;
  }

  /** Such as "Family: Ann, Bob". */
  async groups(): Promise<string[]> {
    const { groups, friends } = await everyone(this.tab);
    return groups.map(({ name, people }) => {
      const members = friends.filter(({ person }) => people.includes(person));
      return `${name}: ${members
        .map((own) => own.name)
        .sort()
        .join(", ")}`;
    });
  }

  async chosen(): Promise<string | null> {
    return (await chosenGroup(this.tab))?.name ?? null;
  }

  async postSeries(): Promise<string> {
    const series = await this.latestSeries();
    const given = {
      heading: [""],
      legs: series.legs.map(() => []),
      series,
      signing: await this.signing(),
    };
    await markSent(this.tab, series.unsent);
    const { messages } = await this.tab.engine.ask("messages.series", given);
    return messages.map(({ text }) => text).join("\n");
  }

  async open(link: string) {
    return receive(this.tab, await readLink(this.tab, link));
  }

  /** Reads texts or files. A backup then waits for consent. */
  async paste(...parts: (string | Blob)[]) {
    const files = parts.map((part) => (typeof part === "string" ? new Blob([part]) : part));
    return receive(this.tab, await readFiles(this.tab, files));
  }

  async restore(...parts: (string | Blob)[]) {
    const { plan } = await this.paste(...parts);
    const outcome = await receive(this.tab, plan.arrival, plan);
    if (outcome.asks) throw new Error("the plan has changed");
    return outcome;
  }

  async backup(): Promise<string> {
    return (await backupText(this.tab)).join("");
  }

  async person(name: string): Promise<PersonDetail> {
    const found = (await everyone(this.tab)).friends.find((friend) => friend.name === name);
    if (!found) throw new Error(`there is no ${name}`);
    return found;
  }

  /** Returns the time by which `undo` names it. */
  async say(kind: Saying["kind"], name: string, text = ""): Promise<number> {
    const { devices, person } = await this.person(name);
    const all = kind === "remove" || kind === "restore";
    return say(this.tab, {
      kind,
      text,
      devices: all ? devices.map((own) => own.device) : [person],
    });
  }

  async merge(name: string, into: string): Promise<number> {
    const devices = [(await this.person(into)).person, (await this.person(name)).person];
    return say(this.tab, { kind: "same", devices });
  }

  undo(at: number): Promise<number> {
    return undo(this.tab, at);
  }

  async claim(name: string, receipt: string | null = null) {
    const devices = (await this.person(name)).devices.map(({ device }) => device);
    const sayings: Saying[] = [
      { kind: "mine", devices },
      { kind: "agree", devices },
    ];
    return agreeTo(this.tab, await planOfSaying(this.tab, sayings), receipt);
  }

  disown(device: number): Promise<void> {
    return disown(this.tab, device);
  }

  /** What saying yes to the results with the player's own ids would do. */
  async ownQuestion() {
    const devices = (await everyone(this.tab)).me.devices.map(({ device }) => device);
    return planOfSaying(this.tab, [{ kind: "agree", devices }]);
  }

  async agree(receipt: string | null = null) {
    return agreeTo(this.tab, await this.ownQuestion(), receipt);
  }

  rows(date = TODAY): Promise<Standing[]> {
    return standingsOn(this.tab, { game: "clock", date });
  }

  /** The names that have a place, in the alphabet's order. */
  async table(date = TODAY): Promise<string[]> {
    return (await this.rows(date))
      .flatMap(({ place, me, name }) => (place ? [me ? "You" : name] : []))
      .sort();
  }

  async friends(): Promise<string[]> {
    const { friends } = await everyone(this.tab);
    return friends.flatMap(({ name, removed }) => (removed ? [] : [name])).sort();
  }

  /** The moves of the game that counts, or null if that day can still be begun. */
  async moves(date = TODAY, game: DailyId = "clock"): Promise<string | null> {
    const record = await storedRecord(this.tab, dailyId(game, date));
    return record && JSON.parse(record).moves;
  }

  async streak(): Promise<number> {
    await refreshOverview(this.tab);
    const { today } = this.device;
    const { runs } = this.tab.local.overview.value;
    return runs.find(({ start, until }) => start <= today && today <= until)?.length ?? 0;
  }

  async unfinished(): Promise<string[]> {
    await refreshOverview(this.tab);
    return (await gamesInProgress(this.tab)).map(({ id }) => id).sort();
  }

  /** The record of every game that counts, in the order of their ids. */
  async records(): Promise<string[]> {
    const ids = [
      ...(await wholeHistory(this.tab)).map(({ id }) => id),
      ...(await this.unfinished()),
    ];
    const each = [...new Set(ids)].sort().map((id) => storedRecord(this.tab, id));
    return (await Promise.all(each)).filter((record) => record !== null);
  }

  series(): Promise<Series[]> {
    return allSeries(this.tab);
  }

  async latestSeries(): Promise<Series> {
    const found = (await this.series()).find(({ sides }) => sides[0]?.me);
    if (!found) throw new Error("there is no series");
    return found;
  }

  async waitingSeries(): Promise<number> {
    return (await this.series()).filter(({ waiting }) => waiting).length;
  }
}

export const movesOf = ({ record }: { record: string }): string => JSON.parse(record).moves;
