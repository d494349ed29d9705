#pragma once

#include "decode/job.hpp"
#include "decode/subject.hpp"

namespace larder::host {

/// The host's side of a larder_decode_cx, for one attempt at one file.
class Context : public larder_decode_cx {
public:
    /// Without a draft, as in a cross check, all memory is scratch.
    Context(Job& job, Subject& subject, Draft* draft, Bytes contents);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// Throws what was reported if the callback failed. `who` is blamed if it gave no reason.
    void conclude(larder_status status, std::string_view who) {
        reporter_.conclude(starved_ ? larder_status{LARDER_OUT_OF_MEMORY} : status, who);
    }
    Problems take_warnings() { return std::exchange(reporter_.problems, {}); }
    /// What was decoded through this, which a finish step may still read.
    std::vector<AssetPtr> take_borrowed() { return std::move(borrowed_); }

private:
    template <auto Method, class... Arguments>
    static larder_status LARDER_CALL call(larder_decode_cx* cx, Arguments... arguments);

    Arena& kept() { return draft_ != nullptr ? draft_->arena() : scratch_; }
    std::string resolve(larder_str name) const;
    /// Notes a question, if this is the file that is being cooked.
    void note(Question::Type type, std::string_view about, std::string_view name = {}) const;
    bool being_cooked() const { return job_.inquiry != nullptr && job_.inquiry->path == subject_.path(); }
    const File& side_file(larder_str name);
    const void* borrow(AssetPtr asset);
    Part& new_part(larder_str label);

    void on_allocate(std::uint64_t count, std::uint64_t each, std::uint64_t alignment,
                     larder_memory_flags flags, void** out);
    void on_keep_string(larder_str text, larder_str* out);
    void on_settings(const larder_type* section, const void** out);
    void on_exists(larder_str name, larder_bool* out);
    void on_read(larder_str name, larder_read_flags flags, larder_bytes* out);
    void on_open(larder_str name, larder_stream* out);
    void on_list(larder_str folder, larder_bool recursive, larder_strs* out);
    void on_decode(const larder_type* kind, larder_str name, const void** out);
    void on_refer(const larder_ref* named, larder_ref* out);
    void on_add_part(larder_str label, const larder_type* kind, void** out);
    void on_decode_part(larder_str label, const larder_type* kind, larder_bytes embedded);
    void on_decode_bytes(const larder_type* kind, larder_str name, larder_bytes embedded, const void** out);
    static larder_status LARDER_CALL on_attempt(larder_decode_cx* cx, larder_status(LARDER_CALL* work)(void*),
                                                void* user);
    void on_claims(const larder_type* kind, larder_str name, larder_bool* out);

    Job& job_;
    Subject& subject_;
    Draft* draft_;
    Reporter reporter_;
    bool starved_ = false; // some calls cannot pass that on, and it must not pass for a fault of the file
    Arena scratch_;
    std::vector<std::pair<const larder_type*, const void*>> sections_;
    std::vector<AssetPtr> borrowed_;
};

} // namespace larder::host
