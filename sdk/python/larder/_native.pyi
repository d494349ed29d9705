# The module is generated from abi/ when the package is built.
from typing import Any

ffi: Any
lib: Any
