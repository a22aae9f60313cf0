"""Chats as apps export them. Run as a module, it prints them for the page's unit tests."""

import io
import json
import random
from email.message import EmailMessage
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tests.games import daily_code, day

PHOTO = b"\xff\xd8\xff\xe0" + random.Random(1).randbytes(20_000)


def zipped(entries, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def mailed(body, encoding, charset="utf-8", attached=None):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "a@example.org", "Кубики"
    mail.set_content(body, cte=encoding, charset=charset)
    for name, content in (attached or {}).items():
        mail.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return mail.as_bytes()


CODES = [daily_code(when=day(-n), player=2, nickname="Олександрина") for n in range(3)]
LINES = [f"Оля: ну і день https://example.org/dice-oclock/#/r/{code}\n" for code in CODES]
CHAT = "".join(LINES)
KINDS = {
    "zip": [zipped({"a.jpg": PHOTO, "folder/": "", "_chat": CHAT, "b.txt": PHOTO})],
    "stored zip in UTF-16": [zipped({"chat.jpg": CHAT.encode("utf-16")}, ZIP_STORED)],
    "base64": [mailed(CHAT, "base64")],
    "quoted-printable in 1251": [mailed(CHAT, "quoted-printable", "windows-1251")],
    "mail with CRLF": [mailed(CHAT, "base64").replace(b"\n", b"\r\n")],
    "mail with spaces": [mailed(CHAT, "quoted-printable").replace(b"\n", b"  \n")],
    "mail with CR": [mailed(CHAT, "base64").replace(b"\n", b"\r")],
    "mail saved in UTF-16": [mailed(CHAT, "base64").decode().encode("utf-16")],
    "mail with a mark": [b"\xef\xbb\xbf" + mailed(CHAT, "base64")],
    "attached": [
        mailed(
            LINES[0],
            "base64",
            attached={"a": PHOTO, "b": LINES[1].encode(), "c": zipped({"d": LINES[2]})},
        )
    ],
    "mail in a zip": [zipped({"a.eml": mailed(CHAT, "base64")})],
    "parts": [(LINES[0] + LINES[1]).encode(), PHOTO, (LINES[1] + LINES[2]).encode("utf-16")],
}
LOCKED = zipped({"a": "b"}).replace(b"PK\1\2\x14\3\x14\0\0", b"PK\1\2\x14\3\x14\0\1")

if __name__ == "__main__":
    refused = {
        "too_large": zipped({"a.txt": " " * 30_000_000, "b.txt": " " * 30_000_000}),
        "too_many_entries": zipped({str(n): "" for n in range(20_001)}),
        "bad_zip": KINDS["zip"][0][:-30],
        "locked_zip": LOCKED,
        "is_picture": PHOTO,
    }
    print(json.dumps({"codes": CODES, "kinds": KINDS, "refused": refused}, default=bytes.hex))
