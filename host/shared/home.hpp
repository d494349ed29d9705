// Where Larder finds its own files.
#pragma once

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include <filesystem>

namespace larder {

/// The folder of the library, which holds `symbol`. In a static build it is the program's: the loader knows
/// that only by the name that was typed, which would lead to the working folder.
template <class Symbol>
std::filesystem::path home_folder([[maybe_unused]] const Symbol& symbol) {
#ifdef LARDER_STATIC
    return boost::dll::program_location().parent_path();
#else
    return absolute(boost::dll::symbol_location(symbol)).lexically_normal().parent_path();
#endif
}

} // namespace larder
