"""Chats as apps export them, each with what reading it must give.

`tests/engine/test_chat_files.py` gives them to the terminal. Run as a module, this prints them for
`web/src/data/transfer/files.test.ts`, which gives them to the page.
"""

import base64
import io
import json
import random
import re
import struct
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage
from string import ascii_letters
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile

from tests.games import daily_code, day

NOISE = random.Random(1).randbytes(40_000)
PHOTO = b"\xff\xd8\xff\xe0" + NOISE
DATES = [day(-n) for n in range(3)]
CODES = [daily_code(when=date, player=2, nickname="Олександрина") for date in DATES]
LINES = [f"Оля: ну і день https://example.org/dice-oclock/#/r/{code}\n" for code in CODES]
CHAT = "".join(LINES)
CUT = CODES[0][:-3]


@dataclass
class Case:
    """The files are named `0`, `1` and so on."""

    files: list
    dates: list = field(default_factory=lambda: DATES)
    # Each is [file, line, cause]. The file is None where there is only one text.
    problems: list = field(default_factory=list)
    # Each is [file, why].
    unread: list = field(default_factory=list)


def zipped(entries, method=ZIP_DEFLATED):
    """An entry with a method of its own is a pair."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, entry in entries.items():
            content, own = entry if isinstance(entry, tuple) else (entry, method)
            archive.writestr(name, content, own)
    return file.getvalue()


def altered(archive, part, value):
    """Changes a number in both headers of a zip's first entry."""
    places = {"flags": (6, "<H"), "method": (8, "<H"), "crc": (14, "<I"), "size": (18, "<I")}
    offset, form = places[part]
    data = bytearray(archive)
    for header in (0, data.index(b"PK\1\2") + 2):
        struct.pack_into(form, data, header + offset, value)
    return bytes(data)


def mailed(body, encoding="base64", charset="utf-8", attached=None):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "a@example.org", "Кубики"
    mail.set_content(body, cte=encoding, charset=charset)
    for name, content in (attached or {}).items():
        mail.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return mail.as_bytes()


def without_mime(body):
    return f"From: a@example.org\nSubject: dice\n\n{body}".encode()


def mailbox(*messages, from_line=b"From a@example.org Fri Jan  1 12:00:00 2027\n"):
    return b"".join(from_line + message + b"\n" for message in messages)


def forwarded(mail):
    outer = EmailMessage()
    outer.set_content("Look!")
    outer.add_attachment(message_from_bytes(mail, policy=policy.default))
    return outer.as_bytes()


def nested(kinds):
    """The chat in zips and mails, the outermost first."""
    data = CHAT.encode()
    for kind in reversed(kinds.split()):
        data = zipped({"a": data}) if kind == "zip" else mailed("Look!", attached={"a": data})
    return data


def with_photos(size):
    """What makes each file. It holds the chat, and ten photos of this size."""
    photo = PHOTO + random.Random(0).randbytes(size - len(PHOTO))
    photos = {f"{number}.jpg": photo for number in range(10)}
    return {
        "mail": lambda: mailed(CHAT, attached=photos),
        "mail with one video": lambda: mailed(CHAT, attached={"a": photo * 10}),
        "forwarded mail": lambda: forwarded(mailed(CHAT, attached=photos)),
        "mail in a zip": lambda: zipped({"a": mailed(CHAT, attached=photos)}),
        "zip in a mail": lambda: mailed("", attached={"a": zipped(photos | {"b": CHAT})}),
        "mailbox": lambda: mailbox(*[mailed(CHAT, attached={"a": photo})] * 10),
    }


def encoded_texts():
    """Each holds the three results, and a cut code on line 5."""
    plain = (
        f"Привіт!\r\n{LINES[0]}> {CODES[1][:15]}\r\n> {CODES[1][15:]}ого\r\n{CUT}.\r\n{LINES[2]}"
    )
    # In UTF-16 these faces hold the bytes of line breaks.
    rich = f"😊😍 {CODES[0][:20]}… {plain}".replace(CODES[2], "\u200b".join(CODES[2]))
    return {
        "Windows-1251": plain.encode("cp1251"),
        "UTF-8": rich.encode(),
        **{
            f"{encoding} with a byte order mark": f"\ufeff{rich}".encode(encoding)
            for encoding in ("UTF-8", "UTF-16LE", "UTF-16BE")
        },
        **{f"{own} without one": plain.encode(own) for own in ("UTF-16LE", "UTF-16BE")},
        **{own: f"\ufeff{plain}".encode(own) for own in ("UTF-32LE", "UTF-32BE")},
    }


def zip_cases():
    chats = {"a.txt": "ну і кубики\n" * 5000 + daily_code(when=day(-9)), "b.txt": CHAT}
    two, stored = zipped(chats), zipped(chats, ZIP_STORED)
    spoilt = {
        "a bad checksum": (altered(two, "crc", 1), "damaged"),
        "a bad checksum, stored": (altered(stored, "crc", 1), "damaged"),
        "cut data": (altered(two, "size", 100), "damaged"),
        "overwritten data": (two[:35] + b"\xff" * 20 + two[55:], "damaged"),
        "Deflate64": (altered(two, "method", 9), "compression"),
        "bzip2": (zipped(chats | {"a.txt": (chats["a.txt"], ZIP_BZIP2)}), "compression"),
        "LZMA": (zipped(chats | {"a.txt": (chats["a.txt"], ZIP_LZMA)}), "compression"),
        "a password": (altered(two, "flags", 1), "password"),
    }
    media = {"a.jpg": PHOTO, "b.txt": NOISE + CUT.encode(), "c.wav": bytes(20_000) + CUT.encode()}
    odd_name = "../<b>Чат\x1b[2J\n\u202e.txt"
    return {
        "a zip": Case([zipped({**media, "folder/": "", "empty": "", "_chat": CHAT})]),
        "an empty zip": Case([zipped({})], dates=[]),
        "a stored zip in UTF-16": Case([zipped({"chat.jpg": CHAT.encode("utf-16")}, ZIP_STORED)]),
        "a zip in UTF-16 without a mark": Case([zipped({"a": (CHAT * 99).encode("utf-16-le")})]),
        "a zip in UTF-16 without a mark, whose emoji hold control bytes": Case(
            [zipped({"a": f"Ґ 😁😂😃😅😆😇😈 {CHAT}".encode("utf-16-le")})]
        ),
        "a zip of a chat with zeros in it": Case([zipped({"a": CHAT + "\0" * 500})]),
        "a zip with a video": Case([zipped({"a": b"\0\0\0 ftypisom" + CUT.encode(), "b": CHAT})]),
        "a zip in a zip is an attachment": Case([zipped({"a": zipped({"b": CUT}), "c": CHAT})]),
        **{
            f"an entry with {name}": Case([data], unread=[["0/a.txt", why]])
            for name, (data, why) in spoilt.items()
        },
        "an entry with a lost header": Case(
            [b"PK\3\4" + two[4:].replace(b"PK\3\4", b"lost")],
            dates=[day(-9)],
            unread=[["0/b.txt", "damaged"]],
        ),
        "only an unread entry, with an odd name": Case(
            [zipped({odd_name: CHAT}, ZIP_BZIP2)], [], unread=[[f"0/{odd_name}", "compression"]]
        ),
        "a photo is read no further than its start": Case(
            [altered(zipped({"a.jpg": PHOTO, "b": CHAT}), "crc", 1)]
        ),
    }


def mail_cases():
    mail = mailed(CHAT)
    attached = {"a": PHOTO, "b": LINES[1].encode("utf-16"), "c": zipped({"d": LINES[2]})}
    too_deep = zipped({"a": mailed("", attached={"b": zipped({"c": mailed(CUT), "d": CHAT})})})
    return {
        "mail in base64": Case([mail]),
        "mail in quoted-printable 1251": Case([mailed(CHAT, "quoted-printable", "windows-1251")]),
        "mail with a shortened link": Case([mailed(f"{CODES[0][:20]}…\n{CHAT}", "8bit")]),
        "mail with CRLF": Case([mail.replace(b"\n", b"\r\n")]),
        "mail with CR": Case([mail.replace(b"\n", b"\r")]),
        "mail with spaces": Case([mailed(CHAT, "quoted-printable").replace(b"\n", b"  \n")]),
        **{
            f"mail saved in {own}": Case([mail.decode().encode(own)])
            for own in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        },
        "mail with attachments": Case([mailed(LINES[0], attached=attached)]),
        "mail with a cut zip": Case(
            [mailed(CHAT, attached={"a.zip": zipped({"b": "c"})[:-30]})],
            unread=[["0/a.zip", "damaged"]],
        ),
        "mail in a zip": Case([zipped({"a.eml": mail})]),
        "mail past the depth limit stays closed": Case([too_deep], unread=[["0/a/b/c", "nested"]]),
    }


def base64_cases():
    def laid_out(content, width=76, end="", kind="text/plain"):
        letters = base64.b64encode(content).decode()
        body = "\n".join(letters[at : at + width] for at in range(0, len(letters), width))
        mail = f"Content-Type: {kind}\nContent-Transfer-Encoding: BASE64\n\n{body}{end}"
        return Case([mail.encode()])

    chat = CHAT.encode()
    return {
        "base64 in odd lines": laid_out(chat, 75),
        "base64 in one long line": laid_out(b" " * 300_000 + chat, 10**6),
        "base64 with a footer": laid_out(chat, end="\n-- \nSent from my phone\n"),
        "base64 with results after it": laid_out(LINES[0].encode(), end=f"\n\n{CHAT}"),
        "base64 cut short": laid_out(chat + b"!" * (-len(chat) % 3), end="Q"),
        "base64 of a forwarded mail": laid_out(mailed(CHAT), kind="message/rfc822"),
        "base64 after no blank line": Case([mailed(CHAT).replace(b"\n\n", b"\n") + b"\n"]),
        "base64 with a stray sign": Case([mailed(CHAT).replace(b"\n\n", b"\n\n=")]),
    }


def spoilt_cases():
    box = mailbox(mailed(LINES[0]), without_mime(LINES[1]), mailed(LINES[2]))
    from_line = box[: box.index(b"\n") + 1]
    multipart = mailed(CHAT, "8bit", attached={"a": b"hello"})
    words = " ".join(random.Random(0).choices(ascii_letters, k=3000))
    return {
        "a blank line after each From line": Case([box.replace(from_line, from_line + b"\n")]),
        # Decoded with the first message, the second would make it look like binary data.
        "a blank line after a later From line": Case(
            [mailbox(mailed(CHAT), b"\n" + without_mime(words))]
        ),
        "a From line that begins no message": Case([mailbox(mailed(CHAT), f"\n{words}".encode())]),
        "a mailbox with no-break spaces": Case([box.replace(b" ", "\xa0".encode())]),
        "a mailbox with colour codes": Case([re.sub(rb".+", b"\x1b[1;32m\\g<0>\x1b[0m", box)]),
        "a blank line among the headers": Case([mailed(CHAT).replace(b"\nMIME", b"\n\nMIME")]),
        "results after the last boundary": Case([mailed("", attached={"a": b"b"}) + CHAT.encode()]),
        "mail whose boundary is never found": Case(
            [mailed(CHAT, "8bit").replace(b"text/plain", b"multipart/mixed; boundary=a")]
        ),
        "mail that is read as text names its base64": Case(
            [b"Saved by Olya\n" + multipart], unread=[["0", "damaged"]]
        ),
    }


def mailbox_cases():
    multipart = [mailed("Привіт", attached={"chat.txt": line.encode()}) for line in LINES]
    mixed = mailbox(without_mime(LINES[0]), multipart[1], mailed(LINES[2]))
    talk = "Hi\n\nFrom Olya, with love\nhttps://example.org/\n\nFrom here on\n>From there\n"
    return {
        "a mailbox of multipart messages": Case([mailbox(*multipart)]),
        "a mailbox of plain messages": Case([mailbox(*map(mailed, LINES))]),
        "a mailbox of all kinds": Case([mixed]),
        "a mailbox with headers in lower case": Case(
            [re.sub(rb"(?m)^[\w-]+:", lambda name: name[0].lower(), mailbox(*map(mailed, LINES)))]
        ),
        "a mailbox with CRLF": Case([mixed.replace(b"\n", b"\r\n")]),
        "a mailbox in UTF-16": Case([mixed.decode().encode("utf-16")]),
        "a mailbox in a zip": Case([zipped({"Takeout/All.mbox": mixed})]),
        "a mailbox with bare From lines": Case([mailbox(*multipart, from_line=b"From \n")]),
        "a mailbox with From in a body": Case(
            [mailbox(mailed(talk, "7bit", attached={"a": LINES[0].encode()}), *multipart[1:])]
        ),
        "a mailbox with a cut code": Case(
            [mailbox(mailed(CHAT), mailed(f"\n{CUT}"))], problems=[["0/2", 2, "cut"]]
        ),
        "a mailbox without MIME is one text": Case(
            [mailbox(without_mime(CHAT), without_mime(CUT))], problems=[[None, 13, "cut"]]
        ),
        "a chat that starts with From": Case(
            [f"From Olya\n{CUT}.\n{CHAT}".encode()], problems=[[None, 2, "cut"]]
        ),
    }


TEXTS = encoded_texts()
READ = {
    **{name: Case([data], problems=[[None, 5, "cut"]]) for name, data in TEXTS.items()},
    # What UTF-16 without a byte order mark loses: line 1 is counted as 2, and "…" is not seen.
    "a shortened link in UTF-16 without a mark": Case(
        [f"Оля 😊 {CODES[0][:20]}… {CHAT}".encode("utf-16-le")], problems=[[None, 2, "cut"]]
    ),
    **zip_cases(),
    **mail_cases(),
    **base64_cases(),
    **mailbox_cases(),
    **spoilt_cases(),
    "several files": Case(
        [(LINES[0] + LINES[1]).encode(), PHOTO, (LINES[1] + LINES[2]).encode("utf-16")]
    ),
    "a cut code in one of several files": Case(
        [CHAT.encode(), zipped({"chat.txt": f"\n{CUT}"})], problems=[["1/chat.txt", 2, "cut"]]
    ),
}
# The page's cause, the terminal's words, and what makes the file, since some take a while.
REFUSED = {
    "too much text": (
        "too_large",
        "/b' the text is over 50 MB",
        lambda: zipped(dict.fromkeys("ab", " " * 25_000_001)),
    ),
    "too many entries": (
        "too_many_entries",
        "over 20,000 entries",
        lambda: zipped(dict.fromkeys(map(str, range(20_001)), ""), ZIP_STORED),
    ),
    "too many messages": (
        "too_many_entries",
        "over 20,000 entries",
        lambda: mailbox(*[b"MIME-Version: 1.0\n"] * 20_001),
    ),
    "a cut zip": ("bad_zip", "cannot be read", lambda: zipped({"a": CHAT})[:-30]),
    "a locked zip": ("locked_zip", "password", lambda: altered(zipped({"a": CHAT}), "flags", 1)),
    "a photo": ("is_picture", "is not text", lambda: PHOTO),
    "a zip of a photo": ("is_picture", "/a' is not text", lambda: zipped({"a": PHOTO})),
    "a PDF": ("is_pdf", "is not text", lambda: b"%PDF-1.7\n"),
    "another archive": ("is_archive", "is not text", lambda: b"Rar!\x1a\x07"),
    "other data": ("is_binary", "is not text", lambda: NOISE),
}
# Nothing is found in these. Each has the file that stays closed, and the terminal's words.
CLOSED = {
    "zip mail zip mail": ("0/a/a/a", "is nested more than 3 deep"),
    "mail zip mail zip": ("0/a/a/a", "is nested more than 3 deep"),
    "mail mail mail mail": ("0/a/a/a", "is nested more than 3 deep"),
    "zip zip zip zip": ("0/a", "is a zip nested in a zip"),
}

if __name__ == "__main__":
    cases = {
        "read": {name: vars(case) for name, case in READ.items()},
        "refused": {name: [cause, make()] for name, (cause, _, make) in REFUSED.items()},
        "closed": {kinds: [name, nested(kinds)] for kinds, (name, _) in CLOSED.items()},
        "photos": {name: make() for name, make in with_photos(100_000).items()},
    }
    print(json.dumps(cases, default=bytes.hex))
