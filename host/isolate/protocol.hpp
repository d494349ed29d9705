// What a host and a worker say to each other. The host gives an order. The worker says any number of things,
// some of which the host answers, and then that it is done. Beside each are its fields, then `->` the answer's.
#pragma once

#include <cstdint>

namespace larder::host::isolate {

/// Raise it with any change here: a worker refuses a library of another release.
inline constexpr std::uint64_t protocol_version = 1;

/// How a worker ends when it has run out of memory, after which it may be unable to speak.
inline constexpr int out_of_memory_exit = 71;

/// An `offer` is the worker's number for something that its plugin has registered.
/// A `file` is its path, its size and its bytes. What follows `=>` comes with `done`, after LARDER_OK.
enum class Order : std::uint8_t {
    open, ///< version, limits, memory cap, path => ABI version, id, version, needs
    start,
    shutdown,
    sniff,       ///< offer, prefix => whether
    validate,    ///< offer, value
    encode,      ///< offer, value
    check,       ///< offer, file
    cross_check, ///< offer, file, value
    decode,      ///< offer, errands, file => the value and its parts
    load,        ///< offer, file => the value and its parts
    adjust,      ///< offer, file, value => the value and its parts
};

/// Every answer starts with a status. The rest follows only LARDER_OK.
enum class Say : std::uint8_t {
    done,   ///< status
    report, ///< problem
    log,    ///< level, text

    add_kind,    ///< verb, offer, layout, callbacks, flags ->
    add_format,  ///< verb, offer, layout, callbacks, flags, id, extensions, revision, priority, cap -> removed
    add_section, ///< verb, offer, layout, callbacks, defaults ->
    add_cross_check, ///< verb, offer, layout, callbacks, name ->
    add_table,       ///< contract, name
    find_service,    ///< contract, name

    cancelled,    ///< -> whether
    settings,     ///< layout -> value
    exists,       ///< name -> whether
    read,         ///< name, flags -> bytes
    open,         ///< name -> stream, size
    read_stream,  ///< stream, offset, count -> bytes; or else, after a failure, problems
    close_stream, ///< stream
    list,         ///< folder, recursive -> names
    decode,       ///< layout, name -> value
    decode_bytes, ///< layout, name, bytes -> value
    decode_part,  ///< layout, label, bytes ->
    add_part,     ///< layout, label ->
    refer,        ///< kind, name, label, need -> kind, path, label, need
    claims,       ///< layout, name -> whether
    begin_attempt,
    end_attempt, ///< status ->
    write,       ///< bytes ->
};

/// Which of its optional callbacks an offer has.
enum Callbacks : std::uint8_t {
    has_validate = 1,
    has_adjust = 2,
    has_load = 4,
    has_finish = 8,
    has_sniff = 16,
    has_encode = 32,
    has_check = 64,
};

/// The most that one `read_stream` may ask for.
inline constexpr std::uint64_t longest_stream_read = 1U << 20U;

} // namespace larder::host::isolate
