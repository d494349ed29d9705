if(TARGET larder_sheets)
    larder_add_standard_plugin(atlas
        SOURCES plugin.cpp builder.cpp folder.cpp json.cpp starling.cpp validate.cpp
        LIBRARIES larder_sheets)
endif()
