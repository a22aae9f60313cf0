"""What a link's postscript says of people, a group and a series, as statements."""

from collections.abc import Iterable, Iterator, Sequence

from diceoclock.league.roster import Word
from diceoclock.league.statements import Statement, statement
from diceoclock.play.record import SeriesMark
from diceoclock.sharing.postscript import Postscript, Relayed


def statements_of(
    postscript: Postscript, at: int, players: Iterable[int] = ()
) -> Iterator[Statement]:
    """`players` are the devices whose results the link holds."""
    sender = postscript.sender
    if sender is not None:
        own_words = (Relayed(sender, postscript.as_of, own) for own in postscript.people)
        for word in (*own_words, *postscript.relayed):
            if word.someone.devices:
                heard = statement("heard", at, word.someone.devices, word.someone.animal)
                heard["by"], heard["as_of"] = word.by, word.as_of
                yield heard
    if (group := postscript.group) and sender is not None:
        named = (device for someone in postscript.people for device in someone.devices)
        listed = statement("listed", at, sorted({*named, *players, *group.others}), group.name)
        listed["by"], listed["as_of"] = sender, group.as_of
        listed["group"], listed["founder"] = group.id, group.founder
        yield listed
    chain = postscript.chain
    # Only its two players post a series.
    if chain and sender is not None and set(chain.players) & set(postscript.people[0].devices):
        for number, seed in enumerate(chain.seeds, 1):
            mark: SeriesMark = {"first": chain.seeds[0], "number": number, "players": chain.players}
            if chain.best_of:
                mark["best_of"] = chain.best_of
            yield leg(seed, mark, at)


def leg(seed: str, mark: SeriesMark, at: int) -> Statement:
    return {**statement("leg", at, text=seed), "mark": mark}


def latest_words(statements: Iterable[Statement]) -> list[tuple[Statement, list[int]]]:
    """Each sender's last word on each device, with the devices for which it is the last.

    So a corrected link takes back a wrong merge, whichever of the two arrives first.
    """
    heard = [own for own in statements if own["kind"] == "heard"]
    heard.sort(key=lambda own: (own["as_of"], own["at"]))
    last = {(own["by"], device): own for own in heard for device in own["devices"]}
    words = ((own, [d for d in own["devices"] if last[own["by"], d] is own]) for own in heard)
    return [(own, devices) for own, devices in words if devices]


def merge_words(statements: Sequence[Statement]) -> list[Word]:
    """The latest words that make a merge, or that take one back."""
    merges = (own for own in statements if own["kind"] == "heard" and len(own["devices"]) > 1)
    merged = {(own["by"], device) for own in merges for device in own["devices"]}
    return [
        {"by": own["by"], "as_of": own["as_of"], "devices": devices, "animal": own["text"]}
        for own, devices in latest_words(statements)
        if len(devices) > 1 or (len(own["devices"]) == 1 and (own["by"], devices[0]) in merged)
    ]
