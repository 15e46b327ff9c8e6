# What `cmake --install` puts on a free desktop, tried from a temporary prefix.
if(NOT UNIX OR APPLE)
    return()
endif()
nonet_tests(packaging USES Qt6::Gui)
add_dependencies(test_packaging installables)
target_compile_definitions(test_packaging PRIVATE
    NONET_CMAKE="${CMAKE_COMMAND}" NONET_BUILD_DIR="${PROJECT_BINARY_DIR}"
    NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
