// What can be done with a value of any layout.
#pragma once

#include "kinds/arena.hpp"
#include "kinds/layout.hpp"

namespace larder::host {

/// Proves that every pointer stays inside `memory`, every string is UTF-8, and every bool and enum holds one
/// of its values. Throws `bad-asset`, naming the field.
void verify(const Type& type, const void* value, const Block* memory);
/// The same for a program's own value, which may point anywhere.
void verify(const Type& type, const void* value);

/// Those that refer to something.
std::vector<const larder_ref*> references_in(const Type& type, const void* value);

/// Appends the address of the value, and of all that it points to.
void add_pointers(const Type& type, const void* value, std::vector<const void*>& pointers);

/// A copy of the value and of all that it points to. NULL is copied as all zeroes.
void* clone(const Type& type, const void* value, Arena& arena);

} // namespace larder::host
