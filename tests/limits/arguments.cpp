// Every function that the library exports, with null, stale and wrong arguments.
#include "limits/probe.hpp"
#include "store/fixture.hpp"

#include <larder/larder.h>

namespace larder::test {
namespace {

constexpr auto no = nullptr;

larder_status LARDER_CALL succeed(void* /*self*/, larder_decode_cx* cx, void* text) {
    return cx->keep_string(cx, str("made"), &static_cast<Text*>(text)->text);
}

template <class... Arguments>
void LARDER_CALL ignore(Arguments... /*arguments*/) {}

// One of everything, and room for whatever a call makes.
struct World {
    World() {
        add(host, "docs", [](sdk::Registrar& r) {
            r.section<Tone>();
            r.format<Doc>({.id = "doc", .extensions = {"doc"}, .decode = decode_doc});
        }).value();
        handle = level.load<Doc>("a.doc").value().raw();
        reference = Handle<Doc>(store, handle)->references[0];
        const Scope other = other_store.scope("other");
        const Scope ended = owned_store.scope("ended");
        impostors = {ended.load<Text>("a.txt").value().raw(), other.load<Text>("a.txt").value().raw(),
                     ended.raw(), other.raw()};
        larder_decode(content, &doc, &asset, no);
        larder_content_mount(content, source.raw(), no, &layer, no);
        larder_content_list(content, {}, 1, &listing, no);
        larder_content_read(content, path, 0, &blob, no);
        larder_host_catalog(raw, &catalog, no);
        larder_problems_add(&problems, &problem);
        larder_batch_create(store, scope, 0, &batch, no);
        larder_batch_add(batch, &doc, no);
        larder_batch_wait(batch, no);
    }
    World(const World&) = delete;
    ~World() {
        for (larder_asset* each : {asset, new_asset}) {
            larder_asset_release(each);
        }
        larder_batch_free(batch), larder_batch_free(new_batch);
        larder_blob_free(blob), larder_blob_free(new_blob);
        larder_catalog_free(catalog), larder_catalog_free(new_catalog);
        larder_listing_free(listing), larder_listing_free(new_listing);
        larder_problems_free(problems);
        larder_store_destroy(new_store);
        larder_content_destroy(new_content);
        larder_source_release(new_source);
        larder_host_destroy(new_host);
        if (new_stream.close != nullptr) {
            new_stream.close(new_stream.self);
        }
    }

    TempFolder temp;
    std::string zip_path =
        detail::utf8(temp.zip("a.zip", {{"a.txt", "a"}, {"a.doc", "needs:b part:piece"}, {"b.doc", ""}}));
    std::string zip = read_file(temp / "a.zip");
    std::string text_path = detail::utf8(temp.file("a.txt", "a"));
    Host host = Host::create().value();
    Source source = Source::open(host, temp / "a.zip").value();
    Content owned_content = mounted(host, {temp / "a.zip"});
    Store owned_store = Store::create(owned_content, no_threads).value();
    Store other_store = Store::create(owned_content, no_threads).value();
    Scope level = owned_store.scope("level");
    Impostors impostors;

    larder_host* raw = host.raw();
    larder_content* content = owned_content.raw();
    larder_store* store = owned_store.raw();
    larder_scope scope = level.raw();
    larder_handle handle{};
    larder_ref reference{};
    larder_layer layer = 0;
    larder_str path = str("a.txt");
    larder_request request{sizeof request, path, &sdk::layout<Text>};
    larder_request doc{sizeof doc, str("a.doc")};
    larder_request folder{sizeof folder, {}, &sdk::layout<Text>};
    larder_request on_disk{sizeof on_disk, str(text_path)};
    Text value{str("text")};
    larder_problem problem{sizeof problem, LARDER_SEVERITY_ERROR, str("parse")};
    larder_visitor visitor{sizeof visitor, 1, no,
                           [](void*, const larder_outcome*) -> larder_bool { return 1; }};
    larder_decode_watch watch{sizeof watch, no, [](void*, larder_str) -> std::uint64_t { return 0; }, ignore};
    larder_plugin plugin{sizeof plugin,
                         LARDER_ABI_VERSION,
                         str("empty"),
                         str("1"),
                         {},
                         no,
                         [](larder_registrar*, void**) -> larder_status { return LARDER_OK; }};
    larder_stream stream{sizeof stream, zip.size(), &zip,
                         [](void* bytes, std::uint64_t offset, void* out, std::uint64_t count,
                            larder_reporter*) -> larder_status {
                             static_cast<std::string*>(bytes)->copy(static_cast<char*>(out), count, offset);
                             return LARDER_OK;
                         }};
    larder_file_list list{sizeof list, no, 0, no,
                          [](void*, std::uint64_t, larder_str, larder_stream*,
                             larder_reporter*) -> larder_status { return LARDER_FAILED; }};
    larder_asset_info info{sizeof info};
    larder_progress progress{sizeof progress};

    larder_asset *asset = no, *new_asset = no;
    larder_batch *batch = no, *new_batch = no;
    larder_blob *blob = no, *new_blob = no;
    larder_catalog *catalog = no, *new_catalog = no;
    larder_listing *listing = no, *new_listing = no;
    larder_problems* problems = no;
    larder_host* new_host = no;
    larder_source* new_source = no;
    larder_content* new_content = no;
    larder_store* new_store = no;
    larder_stream new_stream{sizeof new_stream};
    larder_scope new_scope{};
    larder_handle new_handle{};
};

constexpr std::uint64_t beyond = UINT64_MAX;

struct Row {
    std::string_view function;
    void (*run)(World& w);
};

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): it names the function
#define ROW(function, ...) {#function, [](World& w) { probe(w.impostors, function, __VA_ARGS__); }}

// clang-format off
const Row table[] = {
    {"larder_abi_version", [](World&) { EXPECT_EQ(larder_abi_version(), LARDER_ABI_VERSION); }},
    ROW(larder_problems_count, w.problems),
    ROW(larder_problems_at, w.problems, {0, beyond}),
    ROW(larder_problems_line, w.problems, {0, beyond}),
    ROW(larder_problems_add, &w.problems, &w.problem),
    ROW(larder_problems_free, std::exchange(w.problems, no)),
    ROW(larder_blob_bytes, w.blob),
    ROW(larder_blob_free, std::exchange(w.blob, no)),

    ROW(larder_host_create, no, &w.new_host, no),
    ROW(larder_host_destroy, w.new_host),
    ROW(larder_host_load_plugins, w.raw, larder_strs{}, {0, 0x8000}, no),
    ROW(larder_host_add_plugin, w.raw, &w.plugin, no),
    ROW(larder_host_remove_plugin, w.raw, {str("docs"), str("none")}, no),
    ROW(larder_host_reload_plugin, w.raw, {str("larder.data"), str("none")}, no),
    ROW(larder_host_set_format_cap, w.raw, {str("doc"), str("none")}, 1, no),
    ROW(larder_host_watch_decodes, w.raw, &w.watch, no),
    ROW(larder_host_start_trace, w.raw, no),
    ROW(larder_host_stop_trace, w.raw, &w.new_blob, no),
    ROW(larder_host_catalog, w.raw, &w.new_catalog, no),
    ROW(larder_catalog_plugin, w.catalog, {0, beyond}),
    ROW(larder_catalog_kind, w.catalog, {0, beyond}),
    ROW(larder_catalog_format, w.catalog, {0, beyond}),
    ROW(larder_catalog_service, w.catalog, {0, beyond}),
    ROW(larder_catalog_free, std::exchange(w.catalog, no)),
    {"larder_nearest_name", [](World& w) {
        const auto finds = [](larder_str typed, larder_strs known) { return larder_nearest_name(typed, known) < known.count; };
        probe(w.impostors, +finds, w.path, larder_strs{&w.path, 1});
    }},

    ROW(larder_source_open, w.raw, {str(w.zip_path), {}}, no, &w.new_source, no),
    ROW(larder_source_open_memory, w.raw, larder_bytes{bytes_of(w.zip).data(), w.zip.size()}, no, &w.new_source, no),
    ROW(larder_source_open_stream, w.raw, &w.stream, no, &w.new_source, no),
    ROW(larder_source_open_list, w.raw, &w.list, no, &w.new_source, no),
    ROW(larder_source_release, w.new_source),
    ROW(larder_content_create, w.raw, no, &w.new_content, no),
    ROW(larder_content_destroy, w.new_content),
    ROW(larder_content_mount, w.content, w.source.raw(), no, no, no),
    ROW(larder_content_unmount, w.content, {w.layer, beyond}, no),
    ROW(larder_content_move, w.content, {w.layer, beyond}, beyond, no),
    ROW(larder_content_refresh, w.content, no),
    ROW(larder_content_watch, w.content, false, no),
    ROW(larder_content_check_layers, w.content, no),
    ROW(larder_path_is_hidden, str(".git")),
    ROW(larder_content_find, w.content, w.path, no),
    ROW(larder_content_read, w.content, w.path, {w.layer, beyond}, &w.new_blob, no),
    ROW(larder_content_open, w.content, w.path, {w.layer, beyond}, &w.new_stream, no),
    ROW(larder_content_list, w.content, w.path, true, &w.new_listing, no),
    ROW(larder_listing_count, w.listing),
    ROW(larder_listing_at, w.listing, {0, beyond}),
    ROW(larder_listing_free, std::exchange(w.listing, no)),

    ROW(larder_decode, w.content, &w.request, &w.new_asset, no),
    ROW(larder_decode_bytes, w.raw, &w.request, larder_bytes{}, &w.new_asset, no),
    ROW(larder_decode_disk_file, w.raw, &w.on_disk, &w.new_asset, no),
    ROW(larder_asset_make, w.raw, &w.request, &succeed, no, &w.new_asset, no),
    ROW(larder_asset_retain, w.new_asset = w.asset),
    ROW(larder_asset_release, std::exchange(w.asset, no)),
    ROW(larder_asset_data, w.asset, {no, &sdk::layout<Text>}),
    {"larder_asset_label", [](World& w) { EXPECT_EQ(larder_asset_label(no, 0).size + larder_asset_label(w.asset, UINT64_MAX).size, 0U); }},
    ROW(larder_asset_part, w.asset, str("piece"), &w.new_asset, no),
    ROW(larder_asset_describe, w.asset, &w.info),
    ROW(larder_asset_warnings, w.asset, no),
    ROW(larder_asset_inputs, w.asset, &ignore<void*, const larder_input*>, no),
    ROW(larder_asset_json, w.asset, 0, &w.new_blob, no),
    ROW(larder_encode, w.raw, &w.request, &w.value, &w.new_blob, no),
    ROW(larder_list_kind, w.content, &w.folder, 1, &w.new_listing, no),
    ROW(larder_decode_folder, w.content, &w.folder, true, &w.visitor, no),
    ROW(larder_check, w.content, no, &w.visitor, no),
    ROW(larder_cook, w.content, w.path, no, &w.new_blob, no),

    ROW(larder_store_create, w.content, no, &w.new_store, no),
    ROW(larder_store_destroy, w.new_store),
    ROW(larder_scope_create, w.store, larder_scope{}, w.path, &w.new_scope, no),
    ROW(larder_scope_dispose, w.store, w.scope, no),
    ROW(larder_scope_load, w.store, w.scope, &w.request, &w.new_handle, no),
    ROW(larder_scope_take, w.store, w.scope, &w.doc, &w.new_handle, no),
    ROW(larder_scope_adopt, w.store, w.scope, w.path, w.asset, &w.new_handle, no),
    ROW(larder_scope_release, w.store, w.scope, w.handle, no),
    ROW(larder_store_scopes, w.store, &ignore<void*, const larder_scope_info*>, no, no),
    ROW(larder_scope_holdings, w.store, w.scope, &ignore<void*, const larder_holding*>, no, no),
    ROW(larder_store_get, w.store, w.handle, {no, &sdk::layout<Text>}),
    ROW(larder_store_pin, w.store, w.handle, {no, &sdk::layout<Text>}, &w.new_asset, no),
    ROW(larder_store_follow, w.store, larder_handle{}, &w.reference),
    ROW(larder_batch_create, w.store, w.scope, 0, &w.new_batch, no),
    ROW(larder_batch_add, w.batch, &w.request, no),
    ROW(larder_batch_add_folder, w.batch, &w.folder, true, no),
    ROW(larder_batch_progress, w.batch, &w.progress),
    ROW(larder_batch_wait, w.batch, no),
    ROW(larder_batch_cancel, w.batch),
    ROW(larder_batch_result, w.batch, {0, beyond}, no, &w.new_handle, no),
    ROW(larder_batch_free, std::exchange(w.batch, no)),
    ROW(larder_store_update, w.store, no, no, no),
};
// clang-format on

TEST(Arguments, EveryFunctionRefusesWrongOnes) {
    for (const Row& row : table) {
        SCOPED_TRACE(row.function);
        World world;
        row.run(world);
    }
}

TEST(Arguments, TheTableHasEveryExportedFunction) {
    std::set<std::string> exported;
    for (const auto& [path, header] : read_folder(LARDER_SOURCE_DIR "/abi")) {
        for (std::size_t at = 0; (at = header.find("\nLARDER_API ", at)) != std::string::npos;) {
            at = header.find("larder_", header.find("LARDER_CALL", at));
            exported.insert(header.substr(at, header.find('(', at) - at));
        }
    }
    for (const Row& row : table) {
        EXPECT_EQ(exported.erase(std::string(row.function)), 1U) << row.function << " is not exported";
    }
    EXPECT_THAT(exported, testing::IsEmpty());
}

} // namespace
} // namespace larder::test
