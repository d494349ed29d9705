// C++ code that the library calls. No exception may unwind the library, so each waits until its call returns.
#pragma once

#include <larder/result.hpp>

#include <exception>
#include <type_traits>
#include <vector>

namespace larder::detail {

class Deferred {
public:
    /// False if `work` threw.
    bool attempt(const auto& work) noexcept {
#ifdef __cpp_exceptions
        try {
            work();
        } catch (...) {
            thrown_ = std::current_exception();
            return false;
        }
#else
        work();
#endif
        return true;
    }

    void rethrow() const {
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
    }

private:
    std::exception_ptr thrown_;
};

/// Calls `list(visit, user)`, and gives what `copy` makes of each borrowed Raw that is visited.
template <class Raw>
auto gather(const auto& copy, const auto& list) {
    std::vector<std::invoke_result_t<decltype(copy), const Raw&>> all;
    Deferred deferred;
    auto keep = [&](const Raw* item) { deferred.attempt([&] { all.push_back(copy(*item)); }); };
    list(+[](void* user, const Raw* item) noexcept { (*static_cast<decltype(keep)*>(user))(item); }, &keep);
    deferred.rethrow();
    return all;
}

} // namespace larder::detail
