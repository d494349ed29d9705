pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

larder_add_standard_plugin(model
    SOURCES
        plugin.cpp model.cpp validate.cpp
        gltf/accessor.cpp gltf/animations.cpp gltf/decode.cpp gltf/materials.cpp gltf/meshes.cpp gltf/nodes.cpp
        gltf/uri.cpp
        obj/decode.cpp obj/meshes.cpp obj/mtl.cpp obj/parse.cpp obj/polygon.cpp obj/scanner.cpp
    LIBRARIES fmt::fmt PkgConfig::utf8proc)
target_include_directories(larder_model PRIVATE .)
