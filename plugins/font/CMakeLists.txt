if(NOT TARGET larder_sheets)
    return()
endif()

larder_add_standard_plugin(font
    SOURCES plugin.cpp bmfont.cpp bmfont_binary.cpp bmfont_text.cpp validate.cpp
    LIBRARIES larder_sheets)

pkg_check_modules(freetype QUIET IMPORTED_TARGET GLOBAL freetype2>=24.0.18)
if(freetype_FOUND)
    target_sources(larder_font PRIVATE bake.cpp face.cpp kerning.cpp settings.cpp)
    target_link_libraries(larder_font PRIVATE PkgConfig::freetype)
else()
    message(STATUS "FreeType 2.11 was not found: the font plugin is built without TrueType and OpenType")
endif()
target_compile_definitions(larder_font PRIVATE LARDER_WITH_FREETYPE=$<BOOL:${freetype_FOUND}>)
