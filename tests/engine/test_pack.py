"""Many people's days in one code, and the tables that are posted with it."""

import json
import re
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock.api import messages, receiving
from diceoclock.cli import main
from diceoclock.core.errors import Damaged, TooLarge
from diceoclock.core.setup import Format
from diceoclock.league.roster import Roster
from diceoclock.league.series import all_series
from diceoclock.sharing import chat, pack
from diceoclock.sharing.chat import find_results
from diceoclock.sharing.code import Key, read_code, read_daily, write_code
from diceoclock.sharing.envelope import LONGEST, seal, unseal
from diceoclock.sharing.pack import pack_payload, packed, unpack
from tests.engine.friends import SITE, heard, read_chat, roster_json, roster_of, sample, signing
from tests.engine.tables import places, posted
from tests.games import TODAY, challenge_result, daily_code, daily_result, day

WEEK = [day(offset) for offset in range(-6, 1)]
CODES = [code for own in places(3, WEEK[-2:]) for code in own["codes"]]
[PACK] = packed(CODES)


def found_in(text):
    findings = find_results(text)
    assert findings.problems == []
    return sorted(findings.results)


def pack_of(*dailies):
    """Of any fields, true or not."""
    return pack._pack(dailies)


def problems_of(text):
    findings = find_results(text)
    return list(findings.results), [(own.cause, own.message) for own in findings.problems]


@pytest.mark.parametrize("pinned", [*map(json.loads, sample("packs-1.jsonl").splitlines())])
def test_released_packs_open_as_the_codes_that_they_were_made_from(pinned):
    assert found_in(pinned["pack"]) == sorted(pinned["codes"])
    assert packed(pinned["codes"]) == [pinned["pack"]]


def test_a_released_post_gives_its_results_and_the_merge_that_it_relays():
    results, links = read_chat(sample("table-1.txt"))
    reader = roster_of(links["statements"], results, me=9)
    assert [own["device"] for own in results] == [1, 2, 3]
    assert [reader.person(device) for device in (1, 2, 3)] == [1, 2, 2]
    assert heard(2, 2, 3, animal="fox", as_of=7) in links["statements"]


SENDERS = st.fixed_dictionaries(
    {
        "player": st.sampled_from([0, 1, 2**24 - 1]),
        "nickname": st.sampled_from(["", "Оля", "я" * 12, "🦊"]),
        **dict.fromkeys(["hinted", "late", "practice"], st.booleans()),
    }
)
GAMES = [*CODES[:12], daily_code(when=day(-40)), challenge_result(1)["code"]]


@settings(max_examples=100)
@given(st.lists(st.tuples(st.sampled_from(GAMES), SENDERS), max_size=12))
def test_any_codes_unpack_to_themselves(chosen):
    codes = [write_code(replace(read_code(code), **sender)) for code, sender in chosen]
    assert found_in("".join(packed(codes))) == sorted(set(codes))


def test_a_lone_result_and_a_challenge_keep_their_own_codes():
    assert packed([GAMES[-1], CODES[0]]) == [CODES[0], GAMES[-1]]


@pytest.mark.parametrize(("people", "name"), [(pack.MOST_SENDERS + 1, ""), (120, "я" * 10)])
def test_what_one_envelope_cannot_hold_goes_into_several(people, name):
    first = read_daily(CODES[0])
    codes = [
        first._replace(player=n, name=f"{name}{n}".encode()).code() for n in range(1, people + 1)
    ]
    packs = packed(codes)
    assert len(packs) == 2
    assert max(map(len, packs)) <= LONGEST
    assert found_in("".join(packs)) == sorted(codes)


def test_a_result_is_replayed_and_given_once_whichever_way_it_arrives(monkeypatch):
    labels, read_label = [], chat.read_label
    monkeypatch.setattr(chat, "read_label", lambda own: labels.append(own) or read_label(own))
    reader = chat.ChatReader(" ".join([CODES[0], PACK, CODES[1], *packed(CODES[3:9]), PACK]))
    assert sorted(code for code, _ in reader.read()) == sorted(labels) == sorted(CODES)
    assert [len(link.codes) for link in reader.links] == [1, 1, 6, len(CODES)]


@pytest.mark.parametrize("joint", ["\n", "\r\n> > ", "=\r\n", "<br>", "\u200b"])
def test_a_wrapped_and_quoted_post_is_read_whole(joint):
    [message] = posted(places(3, WEEK))
    results, links = read_chat(joint.join(textwrap.wrap(message["link"], 72)))
    assert (len(results), len(links["groups"])) == (3 * 7 * 4, 1)


def test_a_shortened_link_beside_the_whole_one_is_no_problem():
    assert found_in(f"{SITE}#/r/{PACK[:40]}… {PACK}") == sorted(CODES)


ONE, OTHER = map(read_daily, CODES[:2])
# The product of the radixes in a pack of one nameless sender's one game, which nobody played.
EMPTY = 16 * 2**22 * 7 * 32 * 128 * 3 * 64 * 2**24 * 26 * 2
SPOILT = {
    "is cut short": PACK[:-9],
    "checksum": PACK[:50] + PACK[50:60].swapcase() + PACK[60:],
    "ends before its results": seal(unseal(PACK) % 2**300, 2),
    "goes on after its last result": seal(1 + 2 * EMPTY, 2),
    "goes on after its game": pack_of(ONE, OTHER._replace(decisions=OTHER.decisions + 2**99)),
    "ends before its game": pack_of(ONE, OTHER._replace(decisions=1)),
    "no daily": pack_of(ONE, ONE._replace(key=Key("DoCk", 1, 1))),
    "impossible date": pack_of(ONE._replace(day=2**22 - 1), ONE._replace(day=2**22)),
    "impossible game": pack_of(ONE._replace(day=0), ONE._replace(day=1)),
    "holds no result": seal(1 + EMPTY, 2),
}


@pytest.mark.parametrize("cause", SPOILT)
def test_a_spoilt_pack_gives_nothing_and_names_the_cause(cause):
    results, [(kind, message)] = problems_of(f"{SPOILT[cause]} {SPOILT[cause]} {CODES[0]}")
    assert (results, kind) == ([CODES[0]], "cut" if "cut" in cause else "damaged")
    assert cause in message


def test_a_pack_is_replayed_no_further_than_its_first_false_result(monkeypatch):
    labels, read_label = [], chat.read_label
    monkeypatch.setattr(chat, "read_label", lambda own: labels.append(own) or read_label(own))
    find_results(pack_of(*(ONE._replace(player=n, decisions=1) for n in range(100))))
    assert len(labels) == 1


def test_a_pack_of_too_many_results_is_refused_before_any_replay(monkeypatch):
    empty = ONE._replace(name=b"", decisions=1)
    dailies = [
        empty._replace(player=n, day=ONE.day + offset, key=key)
        for n in range(72)
        for offset in range(7)
        for key in (ONE.key, OTHER.key)
    ]
    with monkeypatch.context() as patch:
        patch.setattr(pack, "MOST_RESULTS", 2000)
        crowded = pack_of(*dailies)
    with pytest.raises(Damaged, match="over 1,000 results"):
        unpack(pack_payload(crowded))


def test_each_new_result_of_a_pack_counts_as_text_towards_a_chats_limit(monkeypatch):
    text = f"{PACK} {PACK}"
    monkeypatch.setattr(chat, "MOST_CHARACTERS", len(text + "".join(CODES)))
    assert found_in(text) == sorted(CODES)
    with pytest.raises(TooLarge, match="once its tables are unpacked"):
        find_results(f"{text} ")


@pytest.mark.parametrize("key", [Key("DoCk", 1, 29), Key("DoCk", 2, 999), Key("QuIz", 1, 0)])
def test_a_daily_of_a_later_release_leaves_the_rest_of_the_link_readable(key):
    postscript = re.search("PoSt.*", posted(places(2, [TODAY]))[0]["link"])[0]
    reader = chat.ChatReader(pack_of(ONE._replace(key=key), OTHER) + postscript)
    assert [code for code, _ in reader.read()] == [CODES[1]]
    assert [own.cause for own in reader.problems] == ["newer"]
    assert reader.links[0].postscript.group


def test_a_pack_is_no_single_result():
    with pytest.raises(Damaged, match="many results"):
        read_code(PACK)


def test_a_pack_is_read_in_slices():
    receiving.add_to_chat("pack", posted(places(8, WEEK))[0]["text"])
    slices = [receiving.read_chat("pack", 1)]
    while slices[-1]["done"] < 1:
        slices.append(receiving.read_chat("pack", 1))
    receiving.forget("pack")
    assert sum(len(own["results"]) for own in slices) == 8 * 7 * 4
    assert 3 < len(slices) < 30


def test_only_what_is_dated_after_tomorrow_is_refused_and_a_crowd_needs_consent():
    crowd = [daily_code(when=day(1), player=n) for n in range(10, 61)]
    early = daily_code(when=day(2), player=99)
    [code] = packed([*crowd, early])
    links = read_chat(code)[1]
    assert (links["too_early"], links["crowd"]) == ([early], 51)


def test_the_terminal_lists_and_reviews_a_pack_as_it_does_its_codes(tmp_path, capsys):
    singles = " ".join(own.code() for own in unpack(pack_payload(PACK)))
    printed = []
    for text in (PACK, singles):
        (tmp_path / "chat.txt").write_text(text)
        main(["results", str(tmp_path / "chat.txt"), "--json"])
        main(["review", f"{SITE}#/r/{text}", "--json"])
        printed.append(capsys.readouterr())
    assert printed[0] == printed[1]
    assert len(printed[0].out.splitlines()) == 1 + 3 * 2 * 3


def check_fits(people, dates, limit):
    lines = places(people, dates)
    [message] = posted(lines)
    assert len(message["text"]) <= limit
    assert found_in(message["text"]) == sorted(code for own in lines for code in own["codes"])


def test_a_day_for_12_fits_2000_characters_and_a_week_for_8_fits_4096():
    check_fits(12, [TODAY], 2000)
    check_fits(8, WEEK, 4096)


@pytest.mark.long
@pytest.mark.parametrize("week", range(1, 5))
def test_they_fit_on_every_watch(week):
    dates = [day(70 + 7 * week + offset) for offset in range(7)]
    for date in dates:
        check_fits(12, [date], 2000)
    check_fits(8, dates, 4096)


@pytest.mark.parametrize(("dates", "limit"), [([TODAY], 2000), (WEEK, 4096)])
def test_a_class_of_30_is_posted_in_messages_that_each_stand_alone(dates, limit):
    left = places(30, dates)
    sent = posted(left)
    assert 1 < len(sent) <= 3
    for number, message in enumerate(sent, 1):
        title, *lines, link = message["text"].split("\n")
        own, left = left[: len(lines)], left[len(lines) :]
        assert title.endswith(f" · {number}/{len(sent)}")
        assert (lines, link) == ([place["line"] for place in own], message["link"])
        assert len(message["text"]) <= limit
        reader = chat.ChatReader(link)
        assert {code for code, _ in reader.read()} == {c for place in own for c in place["codes"]}
        assert reader.links[0].postscript.group
    assert left == []


def test_a_table_without_results_leaves_nobody_out_and_links_to_the_site():
    lines = [{"line": f"{n}. {'🦊' * 12}: 2400", "person": n, "codes": []} for n in range(200)]
    sent = [own["text"].split("\n") for own in messages.table("June", "day", lines, signing())]
    assert [line for own in sent for line in own[1:-1]] == [own["line"] for own in lines]
    assert {own[-1] for own in sent} == {SITE}
    assert max(len("\n".join(own).encode("utf-16-le")) // 2 for own in sent) <= 2000


def test_a_place_that_no_message_holds_is_spread_over_several():
    codes = [ONE._replace(player=7, decisions=(1 << 6000) + n).code() for n in range(3)]
    sent = messages.table(
        "Day", "day", [{"line": "1. Bob", "person": 7, "codes": codes}], signing()
    )
    assert [own["text"].split("\n")[:2] for own in sent] == [
        [f"Day · {n}/3", "1. Bob"] for n in (1, 2, 3)
    ]
    assert all(code in own["link"] for code, own in zip(codes, sent, strict=True))


def series_of(length, match=None):
    first, results = challenge_result(100)["seed"][:8], []
    for n in range(length):
        mark = {"first": first, "number": n + 1, "players": [1, 2], "best_of": 5}
        game = {"variant": "top3", "match": match, "nickname": "я" * 12}
        results.append(
            challenge_result(100 + n, player=1, **game) | {"source": "challenge", "series": mark}
        )
        results.append(challenge_result(100 + n, player=2, **game))
    [series] = all_series(results, [], roster_of())
    legs = [[f"Leg {n + 1}"] for n in range(length)]
    return series, messages.series(["Title", "0:0"], legs, series, signing())


def test_a_series_in_one_message_tells_its_latest_legs_and_carries_all():
    [message] = series_of(5)[1]["messages"]
    assert message["text"].split("\n")[:-1] == ["Title", "0:0", "Leg 3", "Leg 4", "Leg 5"]
    assert len(found_in(message["link"])) == 10


@pytest.mark.parametrize("match", [None, Format("attempts", 100)])
def test_a_long_series_is_split_between_its_legs(match):
    ours, post = series_of(12, match)
    texts = [own["text"] for own in post["messages"]]
    assert len(texts) > 1
    for number, text in enumerate(texts, 1):
        assert text.startswith(f"Title · {number}/{len(texts)}\n0:0\nLeg")
        assert len(text) <= 2000
        arrived, links = read_chat(text)
        [part] = all_series(arrived, links["statements"], roster_of(me=9))
        told = [ours["legs"][int(n) - 1]["seed"] for n in re.findall(r"Leg (\d+)", text)]
        assert [leg["seed"] for leg in part["legs"]] == told
    for whole in ("\n".join(texts[::-1]), post["carried"]):
        assert len(found_in(whole)) == 24


def relayed_by(words, group=None):
    """What a reader hears from the table of somebody who has heard these words."""
    results = [daily_result(when=day(-n), player=n, nickname="Ann") for n in (2, 3)]
    known = roster_json(words, results)
    known["groups"] = [{"id": 8, "name": "G", "people": [2, 3], "founder": True, "as_of": 0}]
    lines = [
        {"line": "", "person": Roster(known).person(own["device"]), "codes": [own["code"]]}
        for own in results
    ]
    [message] = messages.table("", "day", lines, signing(known) | {"group": group})
    return read_chat(message["text"])[1]["statements"]


def is_merged(*statements):
    reader = roster_of(statements, me=9)
    return reader.person(2) == reader.person(3)


@pytest.mark.parametrize("teller", [2, 6])
def test_a_table_passes_on_a_heard_merge_and_its_tellers_correction_outranks_it(teller):
    merge, correction = heard(teller, 2, 3, as_of=5), heard(teller, 2, at=50, as_of=6)
    assert is_merged(*relayed_by([merge]))
    assert not is_merged(correction, *relayed_by([merge]))
    assert not is_merged(merge, *relayed_by([merge, correction]))


def test_a_groups_table_passes_on_an_outsiders_merge_without_naming_them():
    told = relayed_by([heard(6, 2, 3, as_of=5)], group=8)
    assert is_merged(*told)
    assert 6 not in {device for own in told for device in (own["by"], *own["devices"])}
