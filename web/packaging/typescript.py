"""Python types as TypeScript, by way of JSON Schema."""

import json
import subprocess
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from web.packaging.paths import WEB

HEADER = "// Written by the build from the engine's Python. Do not edit.\n"
Schema = dict[str, Any]


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        """A title on a field would become a TypeScript alias of its own."""
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        """The page gets every field of a dataclass, also one that has a default."""
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)


def schema_of(name: str, members: dict[str, object]) -> Schema:
    """The schema of one interface. A member is a Python type, or a dict of further members."""
    schemas, shared = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in _types_in(members)],
        schema_generator=_Generator,
    )

    def build(member: Any) -> Schema:
        if not isinstance(member, dict):
            return schemas[member, "validation"]
        if not member:
            return {"tsType": "Record<string, never>"}
        properties = {key: build(inner) for key, inner in member.items()}
        return {"type": "object", "properties": properties, "required": list(member)}

    for definition in shared.get("$defs", {}).values():
        # Python needs the suffix to tell `SetupJson` from the class `Setup`. The page has only one.
        definition["title"] = definition["title"].removesuffix("Json")
    return {"title": name, **build(members), **shared}


def _types_in(member: object) -> list[Any]:
    if isinstance(member, dict):
        return [kind for inner in member.values() for kind in _types_in(inner)]
    return [member]


def declarations(schemas: list[Schema]) -> list[str]:
    command = ["node", str(WEB / "packaging" / "to-typescript.mjs")]
    answer = subprocess.check_output(command, input=json.dumps(schemas), encoding="utf-8")
    return [str(text) for text in json.loads(answer)]


def union(name: str, values: list[str]) -> str:
    return (
        f"export type {name} = {' | '.join(map(json.dumps, dict.fromkeys(values))) or 'never'};\n"
    )


def constant(name: str, value: object, kind: str = "") -> str:
    return f"export const {name}{kind and ': '}{kind} = {json.dumps(value)};\n"
