// Calls a C function with each of its arguments wrong in turn, in the ways that the argument's type allows.
#pragma once

#include "support/support.hpp"

namespace larder::test {

template <class T>
struct Argument {
    /// If it is null or zero, that is taken to be allowed.
    Argument(std::convertible_to<T> auto right_value) : right(static_cast<T>(right_value)) {}
    Argument(T right_value, T wrong_value) : right(right_value), also_wrong(wrong_value) {}

    T right;
    std::optional<T> also_wrong;
};

/// Handles and scopes that a store has no use for.
struct Impostors {
    larder_handle stale_handle{};
    larder_handle foreign_handle{};
    larder_scope disposed_scope{};
    larder_scope foreign_scope{};
};

template <class T>
struct Wrong {
    T value;
    const char* how;
    std::optional<larder_status> status; ///< if it is one in particular
};

template <class T>
std::vector<Wrong<T>> wrong_names(T right, T ended, T foreign, larder_status if_ended) {
    std::vector<Wrong<T>> all = {{ended, "ended", if_ended},
                                 {foreign, "foreign", LARDER_FOREIGN},
                                 {{ended.store, ended.id + (1ULL << 32U)}, "not given out yet", if_ended},
                                 {{ended.store, UINT64_MAX}, "made up", LARDER_FOREIGN}};
    if (right.store != 0) {
        all.push_back({{}, "none", LARDER_NO_HANDLE});
    }
    return all;
}

template <class T>
std::vector<Wrong<T>> wrong_values(const Argument<T>& argument, const Impostors& impostors) {
    std::vector<Wrong<T>> all;
    if constexpr (std::same_as<T, larder_handle>) {
        all = wrong_names(argument.right, impostors.stale_handle, impostors.foreign_handle, LARDER_STALE);
    } else if constexpr (std::same_as<T, larder_scope>) {
        all = wrong_names(argument.right, impostors.disposed_scope, impostors.foreign_scope, LARDER_DISPOSED);
    } else if constexpr (std::is_class_v<T>) {
        all.push_back({{nullptr, 3}, "a length without data", LARDER_INVALID_ARGUMENT});
    } else if constexpr (std::is_pointer_v<T>) {
        if (argument.right != nullptr) {
            all.push_back({nullptr, "null", LARDER_INVALID_ARGUMENT});
        }
        if constexpr (requires { argument.right->struct_size; }) {
            static std::remove_cv_t<std::remove_pointer_t<T>> unsized{};
            all.push_back({&unsized, "without its size"});
        }
    }
    if (argument.also_wrong) {
        all.push_back({*argument.also_wrong, "out of range"});
    }
    return all;
}

/// A function that has no status answers with null or zero.
template <class Answer>
larder_status status_of(const Answer& answer) {
    if constexpr (std::same_as<Answer, larder_status>) {
        return answer;
    } else if constexpr (std::is_class_v<Answer>) {
        const auto& [first, second] = answer;
        return first || second ? LARDER_OK : LARDER_FAILED;
    } else {
        return answer ? LARDER_OK : LARDER_FAILED;
    }
}

/// The last call has the right arguments and must succeed, which proves that the others failed for their own.
template <class Answer, class... Parameters>
void probe(const Impostors& impostors, Answer(LARDER_CALL* function)(Parameters...),
           const std::type_identity_t<Argument<Parameters>>&... arguments) {
    std::tuple<Parameters...> values(arguments.right...);
    const auto expect = [&](std::optional<larder_status> wanted, const std::string& when) {
        if constexpr (std::is_void_v<Answer>) {
            std::apply(function, values); // it need only come back
        } else {
            const larder_status status = status_of(std::apply(function, values));
            const bool exact = wanted && (std::same_as<Answer, larder_status> || wanted == LARDER_OK);
            EXPECT_TRUE(exact ? status == wanted : status != LARDER_OK)
                << "status " << status << " with " << when;
        }
    };
    int position = 0;
    [[maybe_unused]] const auto spoil = [&](auto& value, const auto& argument) {
        ++position;
        for (const auto& wrong : wrong_values(argument, impostors)) {
            value = wrong.value;
            expect(wrong.status, "argument " + std::to_string(position) + ' ' + wrong.how);
        }
        value = argument.right;
    };
    std::apply([&](auto&... value) { (spoil(value, arguments), ...); }, values);
    expect(LARDER_OK, "the right arguments");
}

} // namespace larder::test
