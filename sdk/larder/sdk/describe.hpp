// Layouts for C++ structs, with the offsets and types worked out by the compiler:
//
//     struct Wave { larder_str enemy; std::uint32_t count; };
//     LARDER_DESCRIBE(Wave, "acme.wave", enemy, count)
#pragma once

#include <larder/layout.h>
#include <larder/sdk/values.hpp>

#include <array>
#include <type_traits>

namespace larder::sdk {
namespace detail {

template <class T>
inline constexpr const larder_type* type_of = &larder_layout_of(static_cast<const T*>(nullptr));

template <>
inline constexpr const larder_type* type_of<bool> = &larder_type_bool;
template <>
inline constexpr const larder_type* type_of<std::uint8_t> = &larder_type_u8;
template <>
inline constexpr const larder_type* type_of<std::uint16_t> = &larder_type_u16;
template <>
inline constexpr const larder_type* type_of<std::uint32_t> = &larder_type_u32;
template <>
inline constexpr const larder_type* type_of<std::uint64_t> = &larder_type_u64;
template <>
inline constexpr const larder_type* type_of<std::int8_t> = &larder_type_i8;
template <>
inline constexpr const larder_type* type_of<std::int16_t> = &larder_type_i16;
template <>
inline constexpr const larder_type* type_of<std::int32_t> = &larder_type_i32;
template <>
inline constexpr const larder_type* type_of<std::int64_t> = &larder_type_i64;
template <>
inline constexpr const larder_type* type_of<float> = &larder_type_f32;
template <>
inline constexpr const larder_type* type_of<double> = &larder_type_f64;
template <>
inline constexpr const larder_type* type_of<larder_str> = &larder_type_string;
template <>
inline constexpr const larder_type* type_of<larder_ref> = &larder_type_ref;

template <class Whole, class Element, larder_type_tag Tag, std::size_t Count>
inline constexpr larder_type sequence_type = {
    sizeof(larder_type), Tag, {}, sizeof(Whole), alignof(Whole), Count, type_of<Element>, nullptr, nullptr};

template <AbiSpan S>
inline constexpr const larder_type* type_of<S> =
    &sequence_type<S, std::remove_cvref_t<decltype(*S::data)>, LARDER_TYPE_SPAN, 0>;

template <class T, std::size_t N>
inline constexpr const larder_type* type_of<T[N]> = &sequence_type<T[N], T, LARDER_TYPE_ARRAY, N>;

template <class T, std::size_t N>
inline constexpr const larder_type* type_of<std::array<T, N>> = type_of<T[N]>;

} // namespace detail

/// The layout of a scalar, an array, a span, or anything that has been described.
template <class T>
inline constexpr const larder_type& layout = *detail::type_of<T>;

} // namespace larder::sdk

// Applies `macro(T, item)` to up to 40 items, with commas between.
#define LARDER_EACH(macro, T, ...) LARDER_RESCAN_3(LARDER_EACH_STEP(macro, T, __VA_ARGS__))
#define LARDER_EACH_STEP(macro, T, item, ...) \
    macro(T, item) __VA_OPT__(, LARDER_EACH_AGAIN LARDER_PARENS(macro, T, __VA_ARGS__))
#define LARDER_EACH_AGAIN() LARDER_EACH_STEP
#define LARDER_PARENS ()
#define LARDER_RESCAN_3(...) LARDER_RESCAN_2(LARDER_RESCAN_2(LARDER_RESCAN_2(__VA_ARGS__)))
#define LARDER_RESCAN_2(...) LARDER_RESCAN_1(LARDER_RESCAN_1(LARDER_RESCAN_1(__VA_ARGS__)))
#define LARDER_RESCAN_1(...) LARDER_RESCAN_0(LARDER_RESCAN_0(LARDER_RESCAN_0(__VA_ARGS__)))
#define LARDER_RESCAN_0(...) __VA_ARGS__

#define LARDER_DESCRIBE_FIELD(T, member) LARDER_FIELD(T, member, ::larder::sdk::layout<decltype(T::member)>)
#define LARDER_DESCRIBE_VALUE(T, value) LARDER_ENUMERATOR(#value, static_cast<std::uint32_t>(T::value))

/// Describes a struct, in its own namespace. Name all of its fields, in order.
#define LARDER_DESCRIBE(T, name, ...)                                             \
    static_assert(std::is_trivially_copyable_v<T>, #T " must be a plain struct"); \
    LARDER_STRUCT_TYPE(larder_layout_##T, T, name, LARDER_EACH(LARDER_DESCRIBE_FIELD, T, __VA_ARGS__))

/// Describes a 32-bit enum, in its own namespace.
#define LARDER_DESCRIBE_ENUM(T, name, ...)                                                        \
    static_assert(sizeof(T) == sizeof(std::uint32_t), #T " must be 32 bits wide");                \
    LARDER_ENUM_TYPE(larder_layout_##T, name, LARDER_EACH(LARDER_DESCRIBE_VALUE, T, __VA_ARGS__)) \
    LARDER_LAYOUT_OF(T, larder_layout_##T)
