pkg_check_modules(libwebp QUIET IMPORTED_TARGET libwebp)
if(NOT libwebp_FOUND)
    message(STATUS "libwebp was not found: `larder report` is off")
    return()
endif()

add_library(larder_report STATIC
    clay.cpp
    findings.cpp
    indexed_png.cpp
    page.cpp
    picture.cpp
    preview.cpp
    preview_font.cpp
    preview_model.cpp
    preview_sound.cpp
    problems.cpp
    texels.cpp
    uses.cpp)
larder_embed_files(larder_report report_file page
    page.html base.css views.css
    dom.js model.js previews.js details.js remedies.js problems.js overrides.js gallery.js cost.js main.js)
target_include_directories(larder_report PRIVATE ..)
target_link_libraries(larder_report PRIVATE Larder::larder larder_shared PkgConfig::libdeflate PkgConfig::libwebp)

target_sources(larder_cli PRIVATE ../commands/report.cpp)
target_link_libraries(larder_cli PRIVATE larder_report)
set_property(SOURCE ../main.cpp TARGET_DIRECTORY larder_cli APPEND PROPERTY COMPILE_DEFINITIONS LARDER_WITH_REPORT)
