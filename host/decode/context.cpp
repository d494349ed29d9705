#include "decode/context.hpp"

#include "base/text.hpp"
#include "content/path.hpp"
#include "decode/cooked.hpp"
#include "decode/decode.hpp"
#include "decode/find.hpp"
#include "decode/settings.hpp"

#include <fmt/core.h>

namespace larder::host {

template <auto Method, class... Arguments>
larder_status Context::call(larder_decode_cx* cx, Arguments... arguments) {
    auto& self = *static_cast<Context*>(cx);
    const larder_status status =
        host::attempt(self.reporter_.problems, self.subject_.shown(), [&] { (self.*Method)(arguments...); });
    self.starved_ |= status == LARDER_OUT_OF_MEMORY;
    return status;
}

Context::Context(Job& job, Subject& subject, Draft* draft, Bytes contents)
    : larder_decode_cx{
          .struct_size = sizeof(larder_decode_cx),
          .path = str(subject.path()),
          .size = subject.size(),
          .bytes = abi_bytes(contents),
          .limits = &job.limits(),
          .reporter = &reporter_,
          .allocate =
              [](larder_decode_cx* cx, std::uint64_t count, std::uint64_t each, std::uint64_t alignment,
                 larder_memory_flags flags) {
                  void* memory = nullptr;
                  call<&Context::on_allocate>(cx, count, each, alignment, flags, &memory);
                  return memory;
              },
          .keep_string = call<&Context::on_keep_string>,
          .cancelled = [](larder_decode_cx* cx) -> larder_bool {
              return static_cast<Context*>(cx)->job_.request.cancelled();
          },
          .settings = call<&Context::on_settings>,
          .exists =
              [](larder_decode_cx* cx, larder_str name) {
                  larder_bool found = 0;
                  call<&Context::on_exists>(cx, name, &found);
                  return found;
              },
          .read = call<&Context::on_read>,
          .open = call<&Context::on_open>,
          .list = call<&Context::on_list>,
          .decode = call<&Context::on_decode>,
          .refer = call<&Context::on_refer>,
          .add_part = call<&Context::on_add_part>,
          .decode_part = call<&Context::on_decode_part>,
          .decode_bytes = call<&Context::on_decode_bytes>,
          .attempt = on_attempt,
          .nearest_name =
              [](larder_decode_cx* cx, larder_str typed, larder_strs known) {
                  std::uint64_t index = known.count;
                  host::attempt(static_cast<Context*>(cx)->reporter_.problems, {},
                                [&] { index = nearest_index(typed, known); });
                  return index;
              },
          .claims =
              [](larder_decode_cx* cx, const larder_type* kind, larder_str name) {
                  larder_bool claimed = 0;
                  call<&Context::on_claims>(cx, kind, name, &claimed);
                  return claimed;
              },
      },
      job_(job),
      subject_(subject),
      draft_(draft),
      reporter_(subject.shown()),
      scratch_(default_allocator(), job.budget) {}

void Context::note(Question::Type type, std::string_view about, std::string_view name) const {
    if (being_cooked()) {
        job_.inquiry->questions.insert({type, std::string(about), std::string(name)});
    }
}

std::string Context::resolve(larder_str name) const {
    try {
        std::string target = name.size == 0 ? std::string(subject_.path())
                                            : resolve_path(folder_of(subject_.path()), view(name));
        if (being_cooked()) {
            const bool from_root = view(name).find_first_of("/\\") == 0;
            (from_root ? job_.inquiry->named_from_root : job_.inquiry->named_from_folder).insert(target);
        }
        return target;
    } catch (Failure& failure) {
        for (Problem& problem : failure.problems) { // the fault is in the file that gives the name
            problem.message = fmt::format("side file '{}': {}", view(name), problem.message);
            problem.file = subject_.shown();
        }
        throw;
    }
}

const File& Context::side_file(larder_str name) {
    const std::string found_at = resolve(name);
    note(Question::Type::bytes, found_at);
    if (const File* file = job_.find(found_at)) {
        return *file;
    }
    throw Failure("missing-file", {},
                  fmt::format("it needs '{}', which no layer has{}", found_at, job_.files().hint(found_at)),
                  LARDER_NOT_FOUND);
}

void Context::on_allocate(std::uint64_t count, std::uint64_t each, std::uint64_t alignment,
                          larder_memory_flags flags, void** out) {
    Arena& arena = (flags & LARDER_MEMORY_SCRATCH) != 0 ? scratch_ : kept();
    *out = (flags & LARDER_MEMORY_UNINITIALISED) != 0 ? arena.allocate(count, each, alignment)
                                                      : arena.allocate_zeroed(count, each, alignment);
}

void Context::on_keep_string(larder_str text, larder_str* out) {
    given(out) = kept().keep(view(text));
}

void Context::on_settings(const larder_type* section, const void** out) {
    auto known = std::ranges::find(sections_, section, &decltype(sections_)::value_type::first);
    if (known == sections_.end()) {
        known = sections_.emplace(known, section,
                                  find_settings(job_, subject_.path(), section, scratch_, reporter_.problems));
        note(Question::Type::settings, {}, view(section->name));
    }
    given(out) = known->second;
}

void Context::on_exists(larder_str name, larder_bool* out) {
    const std::string target = resolve(name);
    note(Question::Type::exists, target);
    *out = job_.find(target) != nullptr ? 1 : 0;
}

void Context::on_read(larder_str name, larder_read_flags flags, larder_bytes* out) {
    const File& file = side_file(name);
    naming(file.shown(), [&] {
        job_.budget.charge(1, file.size); // refuse before reading
        job_.budget.refund(file.size);
        const std::uint64_t cap = job_.limits().max_file_size;
        Subject stored(file);
        const std::optional<Buffer> source = source_if_cooked(stored, job_.limits(), cap);
        Subject side =
            source ? Subject(file.path, file.shown(), file.path, source->bytes()) : std::move(stored);
        const larder_str copy = scratch_.keep(wire::chars(side.whole((flags & LARDER_READ_TEXT) != 0, cap)));
        given(out) = {reinterpret_cast<const std::uint8_t*>(copy.data), copy.size};
    });
}

void Context::on_open(larder_str name, larder_stream* out) {
    std::optional<Subject> side;
    Subject& file = name.size == 0 && !subject_.is_only_a_name() ? subject_ : side.emplace(side_file(name));
    std::optional<Buffer> source = source_if_cooked(file, job_.limits());
    export_stream(source ? memory_stream(std::move(*source)) : file.open(), file.shown(), out);
}

void Context::on_list(larder_str folder, larder_bool recursive, larder_strs* out) {
    const std::string where = resolve(folder.size > 0 ? folder : str("."));
    job_.record(recursive != 0 ? LARDER_INPUT_TREE : LARDER_INPUT_FOLDER, where);
    note(recursive != 0 ? Question::Type::tree : Question::Type::folder, where);
    const std::vector<const File*> files = job_.files().list(where, recursive != 0);
    const auto names = scratch_.allocate<larder_str>(files.size());
    std::ranges::transform(files, names.begin(),
                           [&](const File* file) { return scratch_.keep(fmt::format("/{}", file->path)); });
    given(out) = {names.data(), names.size()};
}

void Context::on_decode(const larder_type* kind, larder_str name, const void** out) {
    const Kind& wanted = job_.registry().kind(kind);
    refuse_finish_step(wanted, "refer to it instead");
    const bool same_bytes = name.size == 0 && !subject_.is_only_a_name() && !wanted.load;
    std::optional<Subject> own = same_bytes ? std::optional(subject_.again()) : std::nullopt;
    if (const std::string id = being_cooked() ? resolve(name) : "";
        wanted.load || (!own && id != subject_.path())) {
        note(Question::Type::asset, id, wanted.id());
    }
    given(out) = borrow(own ? decode_subject(job_, wanted, *own) : decode_id(job_, &wanted, resolve(name)));
}

void Context::on_decode_bytes(const larder_type* kind, larder_str name, larder_bytes embedded,
                              const void** out) {
    const Kind& wanted = job_.registry().kind(kind);
    refuse_finish_step(wanted, "put it in a file of its own");
    Subject inner(subject_.path(), subject_.shown(), view(name), view(embedded));
    given(out) = borrow(decode_subject(job_, wanted, inner));
}

const void* Context::borrow(AssetPtr asset) {
    reporter_.problems.insert(reporter_.problems.end(), asset->warnings().begin(), asset->warnings().end());
    return borrowed_.emplace_back(std::move(asset))->data();
}

larder_status Context::on_attempt(larder_decode_cx* cx, larder_status(LARDER_CALL* work)(void*), void* user) {
    Problems& problems = static_cast<Context*>(cx)->reporter_.problems;
    const std::size_t earlier = problems.size();
    const larder_status status = work != nullptr ? work(user) : larder_status{LARDER_INVALID_ARGUMENT};
    if (static_cast<Context*>(cx)->starved_) {
        return LARDER_OUT_OF_MEMORY;
    }
    const auto found = std::span(problems).subspan(earlier);
    const larder_status outcome =
        status == LARDER_OK && has_errors(found) ? larder_status{LARDER_FAILED} : status;
    if (outcome == LARDER_FAILED || outcome == LARDER_NOT_FOUND) {
        for (Problem& problem : found) {
            // That a file was cooked must not pass for its being broken or absent.
            problem.severity =
                problem.code == needs_source_code ? LARDER_SEVERITY_ERROR : LARDER_SEVERITY_WARNING;
        }
    }
    return outcome;
}

void Context::on_refer(const larder_ref* named, larder_ref* out) {
    const auto [kind, name, label, need, line] = given(named);
    require(kind.size > 0 && need <= LARDER_NEED_LAZY, "a reference needs a kind and a valid need");
    given(out) = {};
    std::string target;
    try {
        target = resolve(name);
    } catch (Failure& failure) {
        for (Problem& problem : failure.problems) {
            problem.line = line;
        }
        if (need != LARDER_NEED_OPTIONAL) {
            throw;
        }
        append_as_warnings(reporter_.problems, std::move(failure.problems));
        return;
    }
    *out = {kept().keep(view(kind)), kept().keep(target),
            label.size > 0 ? kept().keep(view(label)) : larder_str{}, need, line};
    if (draft_ != nullptr && draft_->maker().layout->opaque()) {
        draft_->extras.references.push_back(*out);
    }
}

Part& Context::new_part(larder_str label) {
    require(draft_ != nullptr, "only a decode can add a part");
    require(label.size > 0 && is_utf8(view(label)), "a part's label is empty, or not UTF-8");
    return draft_->extras.parts.emplace_back(Part{std::string(view(label))});
}

void Context::on_add_part(larder_str label, const larder_type* kind, void** out) {
    const Kind& wanted = job_.registry().kind(kind);
    require(!wanted.layout->opaque(), "a part cannot be opaque");
    void* data = kept().allocate_zeroed(1, wanted.layout->root().size, wanted.layout->root().alignment);
    Part& part = new_part(label);
    part.maker = wanted.maker;
    given(out) = part.data = data;
}

void Context::on_decode_part(larder_str label, const larder_type* kind, larder_bytes embedded) {
    const Kind& wanted = job_.registry().kind(kind);
    require(!wanted.layout->opaque(), "a part cannot be opaque");
    Subject inner(subject_.path(), subject_.shown(), view(label), view(embedded));
    AssetPtr asset;
    try {
        asset = decode_subject(job_, wanted, inner);
    } catch (Failure& failure) {
        for (Problem& problem : failure.problems) {
            problem.message = fmt::format("in its part '{}': {}", view(label), problem.message);
        }
        throw;
    }
    reporter_.problems.insert(reporter_.problems.end(), asset->warnings().begin(), asset->warnings().end());
    new_part(label).separate = std::move(asset);
}

void Context::on_claims(const larder_type* kind, larder_str name, larder_bool* out) {
    *out = job_.registry().kind(kind).owner_of(view(name)) != nullptr ? 1 : 0;
}

} // namespace larder::host
