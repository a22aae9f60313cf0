import { expect, test } from "vitest";
import { TODAY } from "../testing/device";
import { Phone } from "../testing/phone";
import { takeBack } from "./facts/receipts";
import { choose, preferredStandings } from "./groups";
import { say } from "./people";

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
