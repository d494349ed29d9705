// A plugin on trial, and the samples that it reads. All of this throws CheckFailed.
#pragma once

#include "command.hpp"
#include "plugin/verdict.hpp"

#include <larder/decode.hpp>

namespace larder::cli {

/// A file as one of the plugin's formats or archive types reads it.
struct Sample {
    std::string path;
    std::string reader;              ///< the format's id, or the archive type's name
    std::string kind;                ///< empty for an archive
    std::vector<std::string> inputs; ///< itself and its side files
    std::uint64_t size = 0;          ///< of those together
    std::uint64_t memory = 0;        ///< that its asset holds
};

/// What a sample gives: an asset, or an archive's files.
struct Reading {
    Asset<> asset;
    std::optional<Content> files;
};

/// A host of its own, with the plugin loaded after the standard ones and those that `--plugin` names.
class Trial {
public:
    /// Limits that the arguments set override those in `options`. `step` is for a start that is itself on
    /// trial.
    explicit Trial(const Arguments& arguments, HostOptions options = {}, std::string_view step = {});

    const Host& host() const { return host_; }
    const larder_plugin_info& plugin() const { return *plugin_; }
    const Catalog& catalog() const { return *catalog_; }
    std::vector<const larder_format_info*> formats() const;
    std::vector<const larder_archive_type*> archive_types() const;
    /// The structs that the plugin has registered under a contract.
    template <class Table>
    std::vector<const Table*> services(std::string_view contract) const {
        std::vector<const Table*> own;
        for (const larder_service_info& service : catalog().services()) {
            if (view(service.plugin) == view(plugin().id) && view(service.contract) == contract) {
                own.push_back(static_cast<const Table*>(service.table));
            }
        }
        return own;
    }

    /// The files that the plugin reads. Throws CheckSkipped if there are none.
    std::vector<Sample> samples() const;
    /// The same, perhaps none, and in `refused` the error of each that it should read but cannot.
    std::vector<Sample> find_samples(std::vector<std::string>& refused) const;

    /// Runs the plugin's cross checks on every file of their kinds, and says how many files those were.
    std::uint64_t cross_check() const;

    std::string bytes_of(const std::string& path) const;
    Result<Reading> read(const Sample& sample, std::string_view settings = {}) const;
    /// With other bytes for one file. They must outlive the result.
    Result<Reading> read_with(const Sample& sample, const std::string& path, const std::string& bytes,
                              std::string_view settings = {}) const;

private:
    void load_plugin();
    void mount_samples();
    std::vector<Sample> candidates(const std::string& path) const;
    static Result<Reading> read_from(const Content& content, const Sample& sample, std::string_view settings);

    const Arguments& arguments_;
    Host host_;
    std::optional<Catalog> catalog_;
    const larder_plugin_info* plugin_ = nullptr;
    std::string lone_sample_;
    std::optional<Source> source_;
    std::optional<Content> content_;
};

/// Whether a file's name ends in one of a format's extensions.
bool claims(const larder_format_info& format, std::string_view path);

} // namespace larder::cli
