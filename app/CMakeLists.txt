# A program that reads puzzles looks for its helpers beside itself, and the tests are such programs.
function(nonet_install_helper helper)
    install(TARGETS ${helper} DESTINATION "${NONET_LIBEXECDIR}")
    if(BUILD_TESTING)
        set(tests "${PROJECT_BINARY_DIR}/tests/bin")
        add_custom_command(TARGET ${helper} POST_BUILD
            COMMAND "${CMAKE_COMMAND}" -E make_directory "${tests}"
            COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${helper}>" "${tests}"
            VERBATIM)
    endif()
endfunction()

nonet_unoptimised_when_checked()
nonet_add_subdirectories()

add_custom_target(programs)
add_dependencies(programs nonet nonet-cli nonet-render)
