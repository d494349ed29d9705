# What the atlas and font plugins share. Each links its own copy.
pkg_check_modules(pugixml QUIET IMPORTED_TARGET pugixml)
find_path(LARDER_RECT_PACK_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb)
if(NOT pugixml_FOUND OR NOT LARDER_RECT_PACK_INCLUDE_DIR)
    message(STATUS "pugixml or stb was not found: the atlas and font plugins are off")
    return()
endif()

add_library(larder_sheets STATIC pages.cpp pack.cpp record.cpp xml.cpp)
target_include_directories(larder_sheets PUBLIC .)
target_include_directories(larder_sheets SYSTEM PRIVATE ${LARDER_RECT_PACK_INCLUDE_DIR})
target_link_libraries(larder_sheets PUBLIC Larder::sdk PRIVATE PkgConfig::pugixml)
