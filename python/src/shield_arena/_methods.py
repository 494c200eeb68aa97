"""Turns a tool's JSON Schema into a method that TRL can describe to a model."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any, Literal

from .models import Tool

_TYPES = {"string": str, "number": float, "integer": int, "boolean": bool}


def _type_of(schema: dict[str, Any]) -> Any:
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    return list[_type_of(schema["items"])] if schema["type"] == "array" else _TYPES[schema["type"]]  # type: ignore[misc]


def method_for(tool: Tool, call: Callable[[Any, str, dict[str, Any]], str]) -> Callable[..., str]:
    """TRL reads a tool's name, signature, type hints and docstring. The server checks the arguments."""
    properties, required = tool.parameters["properties"], tool.parameters["required"]

    def method(self: Any, /, **arguments: Any) -> str:
        return call(self, tool.name, arguments)

    hints = {name: _type_of(schema) for name, schema in properties.items()}
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=hint, default=Parameter.empty if name in required else None)
        for name, hint in hints.items()
    ]
    notes = "".join(
        f"    {name}: {each.get('description', name.replace('_', ' '))}\n" for name, each in properties.items()
    )
    method.__name__ = method.__qualname__ = tool.name
    method.__doc__ = f"{tool.description}\n\nArgs:\n{notes}" if notes else tool.description
    method.__annotations__ = {**hints, "return": str}
    method.__signature__ = Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *parameters])  # type: ignore[attr-defined]
    return method
