target_sources(larder_cook PRIVATE part.cpp remote.cpp strong_fingerprints.cpp work_list.cpp)
target_compile_definitions(larder_cook PRIVATE LARDER_HTTP_MODULE="larder-http${CMAKE_SHARED_MODULE_SUFFIX}")
target_link_libraries(larder_cook PRIVATE ${CMAKE_DL_LIBS})
