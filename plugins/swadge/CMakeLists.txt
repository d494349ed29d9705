larder_add_standard_plugin(swadge
    SOURCES plugin.cpp cfun.cpp chart.cpp font.cpp heatshrink.cpp pictures.cpp sudoku.cpp text.cpp wsg.cpp)

pkg_check_modules(libcjson QUIET IMPORTED_TARGET libcjson)
if(libcjson_FOUND)
    target_sources(larder_swadge PRIVATE json.cpp)
    target_link_libraries(larder_swadge PRIVATE PkgConfig::libcjson)
else()
    message(STATUS "libcjson was not found: the swadge plugin is built without the json processor")
endif()
target_compile_definitions(larder_swadge PRIVATE LARDER_WITH_CJSON=$<BOOL:${libcjson_FOUND}>)
