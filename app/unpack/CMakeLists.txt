find_package(PkgConfig REQUIRED)
pkg_check_modules(UNPACKERS REQUIRED IMPORTED_TARGET gumbo libzip)

nonet_program(nonet-unpack USES Qt6::Core PkgConfig::UNPACKERS)
add_dependencies(nonet_formats nonet-unpack)
install(TARGETS nonet-unpack DESTINATION "${NONET_LIBEXECDIR}")

# A program that reads puzzles looks for this one beside itself, and the tests are such programs.
if(BUILD_TESTING)
    set(tests "${PROJECT_BINARY_DIR}/tests/bin")
    add_custom_command(TARGET nonet-unpack POST_BUILD
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${tests}"
        COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:nonet-unpack>" "${tests}"
        VERBATIM)
endif()
