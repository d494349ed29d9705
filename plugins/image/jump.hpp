// libjpeg and libpng leave a failed call by longjmp.
#pragma once

#include <csetjmp>

namespace larder::image {

/// Whether `calls` ran to its end without a jump to `target`. It must hold nothing that has a destructor.
template <class Calls>
bool completes(std::jmp_buf& target, const Calls& calls) {
    if (setjmp(target) != 0) {
        return false;
    }
    calls();
    return true;
}

} // namespace larder::image
