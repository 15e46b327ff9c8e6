# Compiles every header in one unit. Two types of one name are then an error here; in a program they
# would silently share each other's inline functions.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/core/*.h" "${PROJECT_SOURCE_DIR}/ui/*.h" "${PROJECT_SOURCE_DIR}/app/*.h")
# These are compiled once for each instruction set, and have namespaces of their own.
list(FILTER headers EXCLUDE REGEX "^core/solve/vector/")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")

add_library(all_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp")
target_link_libraries(all_headers PRIVATE nonet_options Qt6::Widgets Qt6::Sql Qt6::PrintSupport)
target_include_directories(all_headers SYSTEM PRIVATE "${OPENCV_INCLUDE_DIR}")
target_compile_definitions(all_headers PRIVATE NONET_VERSION="0")
set_target_properties(all_headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
