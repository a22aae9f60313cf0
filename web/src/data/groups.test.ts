import { expect, test } from "vitest";
import { day, TODAY } from "../testing/device";
import { Phone } from "../testing/phone";
import { factsIn } from "./facts/facts";
import { takeBack } from "./facts/receipts";
import { choose, preferredStandings } from "./groups";
import { everyone, say } from "./people";

async function organised() {
  const friends = ["Ann", "Bob", "Boss"].map((name, style) => Phone.veteran(name, [0], style));
  const [ann, bob, boss] = (await Promise.all(friends)).map(({ chat }) => chat);
  const organiser = await Phone.veteran("Dan", [0], 5);
  await organiser.paste(`${ann}\n${bob}\n${boss}`);
  const family = await organiser.found("Family", "Ann", "Bob");
  const work = await organiser.found("Work", "Bob", "Boss");
  const [toFamily, toWork] = [
    await organiser.postTable(TODAY, family),
    await organiser.postTable(TODAY, work),
  ];
  return { organiser, family, work, toFamily, toWork, ann: ann ?? "", boss: boss ?? "" };
}

test("a post makes its group as one receipt, and taking it back restores the choice", async () => {
  const { toFamily, toWork } = await organised();
  const reader = new Phone();
  await reader.open(toFamily);
  expect(await reader.friends()).toEqual(["Ann", "Bob", "Dan"]);
  const { receipt } = await reader.open(toWork);
  expect(await reader.groups()).toEqual(["Family: Ann, Bob, Dan", "Work: Bob, Boss, Dan"]);
  expect(await reader.chosen()).toBe("Work");
  await takeBack(reader.tab, receipt ?? "");
  expect([await reader.groups(), await reader.chosen()]).toEqual([
    ["Family: Ann, Bob, Dan"],
    "Family",
  ]);
});

test("the group on show follows a link with nothing new, a friend's own link and the player", async () => {
  const { toFamily, toWork, ann, boss, work } = await organised();
  const reader = new Phone();
  await reader.paste(toFamily, toWork);
  const shown = [];
  for (const link of [toFamily, boss, ann, (await Phone.veteran("Eve", [0])).chat]) {
    await reader.open(link);
    shown.push(await reader.chosen());
  }
  await choose(reader.tab, work);
  expect([...shown, await reader.reload().chosen()]).toEqual([
    "Family",
    "Work",
    "Family",
    "Family",
    "Work",
  ]);
});

test("a later post adds a newcomer and drops who was taken out, in either order", async () => {
  const { organiser, family: group, toFamily } = await organised();
  await say(organiser.tab, {
    kind: "leave",
    group,
    devices: [(await organiser.person("Bob")).person],
  });
  await say(organiser.tab, {
    kind: "join",
    group,
    devices: [(await organiser.person("Boss")).person],
  });
  const posts = [toFamily, await organiser.postTable(TODAY, group)];
  for (const order of [posts, [...posts].reverse()]) {
    const reader = new Phone();
    for (const post of order) await reader.open(post);
    expect(await reader.groups()).toEqual(["Family: Ann, Boss, Dan"]);
  }
});

test("a backup carries groups, and an invitation is stored once", async () => {
  const { organiser, work } = await organised();
  const [tablet, newcomer] = [new Phone(), new Phone()];
  await tablet.restore(await organiser.backup());
  expect(await tablet.groups()).toEqual(["Family: Ann, Bob", "Work: Bob, Boss"]);
  const link = await organiser.invite(work);
  const receipts = [(await newcomer.open(link)).receipt, (await newcomer.open(link)).receipt];
  expect(receipts).toEqual([expect.any(String), null]);
  expect(await newcomer.groups()).toEqual(["Work: Dan"]);
});

test("a newcomer's link leaves the group on show, and is still raced", async () => {
  const { organiser, family } = await organised();
  await choose(organiser.tab, family);
  await organiser.open((await Phone.veteran("Eve", [0])).chat);
  const dice = { game: "clock", date: TODAY } as const;
  const names = async () => (await preferredStandings(organiser.tab, dice)).map((row) => row.name);
  expect([await organiser.chosen(), await names()]).toEqual([
    "Family",
    expect.not.arrayContaining(["Boss"]),
  ]);
  const seed = (await preferredStandings(organiser.tab, dice))[0]?.seed ?? "";
  organiser.tab.local.memory.set({
    raced: { seed, player: (await organiser.person("Eve")).person },
  });
  expect(await names()).toContain("Eve");
});

test("a chat with a newcomer shows the group that has its other people", async () => {
  const { organiser, boss } = await organised();
  await organiser.paste(`${boss}\n${(await Phone.veteran("Eve", [0])).chat}`);
  expect(await organiser.chosen()).toBe("Work");
});

test("a table that names no group leaves the group on show, whole or cut", async () => {
  const { organiser, toFamily, toWork } = await organised();
  await organiser.open((await Phone.veteran("Eve", [0])).chat);
  const toAll = await organiser.postTable();
  for (const link of [toAll, toAll.slice(0, -3)]) {
    const reader = new Phone();
    await reader.paste(toWork, toFamily);
    const { receipt } = await reader.open(link);
    expect([await reader.friends(), await reader.chosen()]).toEqual([
      expect.arrayContaining(["Eve"]),
      "Family",
    ]);
    await choose(reader.tab, null, receipt);
    expect(await reader.chosen(), "a receipt cannot choose everyone").toBe("Family");
    await choose(reader.tab, null);
    await reader.open(link);
    expect(await reader.chosen()).toBeNull();
  }
});

test("a group stays until the last of its posts is taken back", async () => {
  const offsets = [-2, -1, 0];
  const organiser = await Phone.veteran("Dan", offsets, 5);
  await organiser.paste((await Phone.veteran("Ann", offsets)).chat);
  const group = await organiser.found("Family", "Ann");
  const reader = new Phone();
  const receipts = [];
  for (const date of offsets.map(day)) {
    receipts.push((await reader.open(await organiser.postTable(date, group))).receipt ?? "");
  }
  const left = [];
  for (const receipt of receipts) {
    const listed = (await factsIn(reader.tab, "statements")).filter((own) => own.group === group);
    expect(listed).toHaveLength(1);
    await takeBack(reader.tab, receipt);
    left.push(await reader.groups());
  }
  expect(left).toEqual([["Family: Ann, Dan"], ["Family: Ann, Dan"], []]);
});

test("a group that is made again after its paste was taken back is the one that friends have", async () => {
  const [ann, bob] = [await Phone.veteran("Ann", [0]), await Phone.veteran("Bob", [0], 1)];
  const organiser = await Phone.veteran("Dan", [0], 5);
  const { receipt } = await organiser.paste(ann.chat, bob.chat);
  const group = await organiser.foundWith(receipt, "Family", "Ann", "Bob");
  await ann.open(await organiser.postTable(TODAY, group));
  await takeBack(organiser.tab, receipt ?? "");
  expect(await organiser.groups()).toEqual([]);
  await organiser.paste(ann.chat);
  expect(await organiser.found("Work", "Ann")).not.toBe(group);
  await ann.open(await organiser.postTable(TODAY, await organiser.found("Family", "Ann")));
  expect(await ann.groups()).toEqual(["Family: Dan"]);
  expect(await organiser.found("Family", "Ann")).not.toBe(group);
});

test.each(["a later paste", "a new name"])("after %s a group outlasts its paste", async (use) => {
  const { messages } = await Phone.veteran("Ann", [-1, 0]);
  const organiser = new Phone("Dan");
  const { receipt } = await organiser.paste(messages[0] ?? "");
  const id = await organiser.foundWith(receipt, "Family", "Ann");
  if (use === "a later paste") await organiser.paste(messages[1] ?? "");
  else await say(organiser.tab, { kind: "title", group: id, text: "Home" });
  await takeBack(organiser.tab, receipt ?? "");
  expect((await everyone(organiser.tab)).groups).toMatchObject([{ id, founder: true }]);
});
