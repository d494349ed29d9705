cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES C)
find_package(Larder REQUIRED)

larder_add_plugin(example_plugin SOURCES plugin.c)
set_target_properties(example_plugin PROPERTIES OUTPUT_NAME example)
install(TARGETS example_plugin DESTINATION plugins)
install(FILES example_kind.h DESTINATION include)

enable_testing()
set(plugin_and_samples $<TARGET_FILE:example_plugin> ${PROJECT_SOURCE_DIR}/samples)
add_test(NAME check COMMAND Larder::cli plugin check ${plugin_and_samples})

add_executable(load_test load_test.c)
target_link_libraries(load_test PRIVATE Larder::larder)
add_test(NAME load COMMAND load_test ${plugin_and_samples})
# On Windows the library lies beside the command.
set_tests_properties(load PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:Larder::cli>)
