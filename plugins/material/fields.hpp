#pragma once

#include <larder/sdk/json.hpp>

namespace larder::material {

/// Warns that a value is not what it should be: "'roughness' is not a number; its default is used".
void complain(const sdk::DecodeCx& cx, const sdk::Json& value, std::string_view complaint);

/// The number at each place of a list, or else `otherwise` with a warning.
void read_numbers(const sdk::DecodeCx& cx, const sdk::Json& list, std::span<float> out,
                  float (*otherwise)(std::size_t index));

/// An object's members, read as leniently as .fmat demands. Null counts as absent, and what is absent leaves
/// the field that it is read into as it was.
class Fields {
public:
    Fields(const sdk::DecodeCx& cx, const sdk::Json& object) : cx_(cx), object_(object) {}

    std::optional<sdk::Json> find(std::string_view key);
    /// Warns of a member that is there but is no object.
    std::optional<Fields> object(std::string_view key);

    /// A value of the wrong type is an error.
    void read(std::string_view key, larder_bool& out);
    void read(std::string_view key, larder_str& out);
    /// A value of the wrong type is a warning.
    bool read(std::string_view key, double& out);
    void read_pair(std::string_view key, std::span<double, 2> out);
    void read_colour(std::string_view key, std::span<float> out, float (*bad_item)(std::size_t index));
    void read_choice(std::string_view key, std::span<const std::string_view> names, std::uint32_t& out);

    /// Warns of each member that has not been asked for.
    void finish() const;

private:
    const sdk::DecodeCx& cx_;
    sdk::Json object_;
    std::vector<std::string_view> known_;
};

} // namespace larder::material
