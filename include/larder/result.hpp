// Errors as values.
#pragma once

#include <larder/values.hpp>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

namespace larder {

using Problem = larder_problem;

/// Errors and warnings, in the order found.
class Problems {
    using Items = detail::Items<larder_problems_at, larder_problems>;

public:
    Problems() = default;
    /// Copies a list that belongs to someone else.
    explicit Problems(const larder_problems* borrowed) { append(borrowed); }
    Problems(const Problems& other) : Problems(other.list_) {}
    Problems(Problems&& other) noexcept : list_(std::exchange(other.list_, nullptr)) {}
    Problems& operator=(Problems other) noexcept {
        std::swap(list_, other.list_);
        return *this;
    }
    ~Problems() {
        if (list_ != nullptr) {
            larder_problems_free(list_);
        }
    }

    bool empty() const { return size() == 0; }
    std::size_t size() const { return static_cast<std::size_t>(larder_problems_count(list_)); }
    const Problem& operator[](std::size_t index) const { return *larder_problems_at(list_, index); }
    Items begin() const { return Items(list_); }
    static Items end() { return {}; }

    /// `file:line:column: error: message [code]`
    std::string_view line(std::size_t index) const { return larder_problems_line(list_, index); }

    /// All of them, a line each.
    std::string text() const {
        std::string lines;
        for (std::size_t i = 0; i < size(); ++i) {
            lines.append(line(i)).push_back('\n');
        }
        return lines;
    }

    void add(const Problem& problem) { larder_problems_add(&list_, &problem); }
    void append(const Problems& other) { append(other.list_); }

    /// What to pass to a C function, which appends to this list.
    larder_problems** out() { return &list_; }

private:
    void append(const larder_problems* borrowed) {
        for (std::uint64_t i = 0, count = larder_problems_count(borrowed); i < count; ++i) {
            add(*larder_problems_at(borrowed, i));
        }
    }

    larder_problems* list_ = nullptr;
};

template <class T = void>
class Result;

/// Whether a call worked, with the problems that it found. A success may have warnings.
template <>
class [[nodiscard]] Result<void> {
public:
    Result(larder_status status, Problems problems) : status_(status), problems_(std::move(problems)) {}

    explicit operator bool() const { return status_ == LARDER_OK; }
    larder_status status() const { return status_; }
    const Problems& problems() const& { return problems_; }
    Problems problems() && { return std::move(problems_); }

    /// Prints the problems and ends the program if the call failed.
    void value() const {
        if (status_ != LARDER_OK) {
            std::fprintf(stderr, "%slarder: a call failed with status %u, and its result was used\n",
                         problems_.text().c_str(), static_cast<unsigned>(status_));
            std::abort();
        }
    }

private:
    larder_status status_;
    Problems problems_;
};

/// The same, with a value if it worked. Reaching for the value of a failure is as `Result<>::value`.
template <class T>
class [[nodiscard]] Result : public Result<void> {
public:
    /// A failure.
    explicit Result(Result<void> failure) : Result<void>(std::move(failure)) {}
    Result(Result<void> outcome, T made) : Result<void>(std::move(outcome)), value_(std::move(made)) {}

    T& value() & { return Result<void>::value(), *value_; }
    const T& value() const& { return Result<void>::value(), *value_; }
    T value() && { return std::move(value()); }
    T value_or(T fallback) && { return *this ? std::move(*value_) : std::move(fallback); }

    T& operator*() & { return value(); }
    const T& operator*() const& { return value(); }
    T operator*() && { return std::move(value()); }

    /// Reaches through an asset or a handle to its fields.
    decltype(auto) operator->() { return arrow(value()); }
    decltype(auto) operator->() const { return arrow(value()); }

private:
    static decltype(auto) arrow(auto& held) {
        if constexpr (requires { held.operator->(); }) {
            return held;
        } else {
            return &held;
        }
    }

    std::optional<T> value_;
};

namespace detail {

// A reporter that keeps what it is told.
struct Collector : larder_reporter {
    Collector() : larder_reporter{sizeof(larder_reporter), keep} {}

    static void LARDER_CALL keep(larder_reporter* self, const Problem* problem) {
        static_cast<Collector*>(self)->problems.add(*problem);
    }

    Problems problems;
};

// Calls a C function whose last parameter takes problems.
Result<> call(auto function, auto... arguments) {
    Problems problems;
    const larder_status status = function(arguments..., problems.out());
    return {status, std::move(problems)};
}

// Calls one that gives a `Raw` just before that, and wraps it as a T.
template <class T, class Raw>
Result<T> make(auto function, auto... arguments) {
    Raw raw{};
    Result<> outcome = call(function, arguments..., &raw);
    return outcome ? Result<T>(std::move(outcome), T(raw)) : Result<T>(std::move(outcome));
}

} // namespace detail
} // namespace larder
