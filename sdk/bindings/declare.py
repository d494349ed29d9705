"""Declares the C API for a binding. Both bindings run this as they are built, so neither can drift from abi/.

usage: declare.py python|csharp OUTPUT
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cffi
from pycparser import c_ast, c_generator, c_parser

ROOT = Path(__file__).resolve().parents[2]

# C's types, as C# spells them.
PRIMITIVES = {
    "void": "void",
    "char": "byte",
    "float": "float",
    "double": "double",
    "size_t": "nuint",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "int32_t": "int",
    "int64_t": "long",
}


def parse(header: Path) -> list[Any]:
    """The declarations of a header and of those that it includes, without inline functions or the C library."""
    with tempfile.TemporaryDirectory() as library:
        for each in ROOT.glob("abi/**/*.h"):
            for name in re.findall(r"#include <(\w+\.h)>", each.read_text(encoding="utf-8")):
                Path(library, name).touch()
        macros = ["-D__attribute__(x)=", "-D__alignof__(type)=0", "-Doffsetof(type,member)=0"]
        command = ["cc", "-E", "-nostdinc", f"-I{library}", f"-I{ROOT / 'abi'}", *macros, str(header)]
        source = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    typedefs = [f"typedef int {name};" for name in PRIMITIVES if name.endswith("_t")]
    nodes = c_parser.CParser().parse("".join(typedefs) + "\n" + source).ext[len(typedefs) :]
    return [node for node in nodes if not isinstance(node, c_ast.FuncDef)]


def as_c(node: Any) -> str:
    generator: Any = c_generator.CGenerator()
    return str(generator.visit(node))


def write_python(output: Path) -> None:
    """Writes the source of the module larder._native. Functions named python_* are defined in Python."""
    lines = []
    for node in parse(ROOT / "sdk/python/native/gate.h"):
        if "static" not in node.storage:
            linkage = 'extern "Python+C" ' if str(node.name).startswith("python_") else ""
            lines.append(f"{linkage}{as_c(node).removeprefix('extern ')};")
    module = cffi.FFI()
    module.cdef("\n".join(lines))
    module.set_source("larder._native", '#include "gate.h"')
    module.emit_c_code(str(output))


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


class CSharp:
    """Translates declarations, in their order, keeping C's names."""

    def __init__(self) -> None:
        self.aliases = dict(PRIMITIVES)
        self.structs: dict[str, list[str]] = {}
        self.members: list[str] = []
        self.enums: list[str] = []

    def type_of(self, node: Any) -> str:
        match node:
            case c_ast.PtrDecl(type=c_ast.FuncDecl() as function):
                types = [self.type_of(each) for each in (*self.parameters(function), function.type)]
                return f"delegate* unmanaged[Cdecl]<{', '.join(types)}>"
            case c_ast.PtrDecl():
                return self.type_of(node.type) + "*"
            case c_ast.Decl() | c_ast.TypeDecl():
                return self.type_of(node.type)
            case c_ast.IdentifierType(names=[name]):
                return self.aliases[name]
            case c_ast.Struct():
                self.structs.setdefault(node.name, []).extend(self.field(each) for each in node.decls or [])
                return str(node.name)
        raise SystemExit(f"{node.coord}: error: this type has no translation to C#")

    @staticmethod
    def parameters(function: Any) -> list[Any]:
        return [each for each in function.args.params if as_c(each) != "void"]

    def field(self, node: Any) -> str:
        if isinstance(node.type, c_ast.ArrayDecl):
            return f"public fixed {self.type_of(node.type.type)} @{node.name}[{as_c(node.type.dim)}];"
        return f"public {self.type_of(node)} @{node.name};"

    def add(self, node: Any) -> None:
        match node:
            case c_ast.Typedef():
                self.aliases[node.name] = self.type_of(node.type)
            case c_ast.Decl(type=c_ast.Struct()):
                self.type_of(node)
            case c_ast.Decl(type=c_ast.Enum() as constants):
                for each in constants.values.enumerators:
                    self.members.append(f"public const uint {each.name} = {as_c(each.value)};")
            case c_ast.Decl(type=c_ast.FuncDecl() as function):
                listed = ", ".join(f"{self.type_of(each)} @{each.name}" for each in self.parameters(function))
                self.members += [
                    "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
                    f"public static extern {self.type_of(function.type)} {node.name}({listed});",
                ]
            case c_ast.Decl() if name := re.fullmatch("larder_(.*)_type_values", node.name):
                self.add_enum(name[1], node.init.exprs)

    def add_enum(self, name: str, enumerators: list[Any]) -> None:
        """Makes a public enum of what LARDER_ENUM_TYPE describes."""
        values = []
        for _, value, text in (each.exprs for each in enumerators):
            label = as_c(text.exprs[0]).strip('"')
            values.append(f"{pascal_case(label)} = Abi.{as_c(value)}")
        self.enums.append(f"public enum {pascal_case(name)} : uint {{ {', '.join(values)} }}")

    def limits(self) -> Iterator[str]:
        """A public copy of larder_limits, in which zero is the default too."""
        _, *fields = re.findall(r"(\w+) @(\w+);", "".join(self.structs["larder_limits"]))
        yield "public readonly record struct Limits {"
        yield from (f"public long {pascal_case(name)} {{ get; init; }}" for _, name in fields)
        yield "internal unsafe larder_limits ToAbi() => new() { struct_size = (uint)sizeof(larder_limits),"
        yield from (f"{name} = checked(({number}){pascal_case(name)})," for number, name in fields)
        yield "}; }"

    def lines(self) -> Iterator[str]:
        yield from ("// <auto-generated/>", "#pragma warning disable CS0649, CS1591")
        yield from ("using System.Runtime.InteropServices;", "namespace Larder {")
        for name, fields in self.structs.items():
            yield from (f"internal unsafe struct {name} {{", *fields, "}")
        yield from ("internal static unsafe partial class Abi {", *self.members, "}", *self.limits(), "}")
        yield from ("namespace Larder.Kinds {", *self.enums, "}")


def write_csharp(output: Path) -> None:
    translation = CSharp()
    for node in parse(ROOT / "abi/larder/larder.h"):
        translation.add(node)
    output.write_text("\n".join(translation.lines()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["python", output]:
            write_python(Path(output))
        case ["csharp", output]:
            write_csharp(Path(output))
        case _:
            sys.exit(__doc__)
