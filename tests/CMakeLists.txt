add_custom_target(core_tests)
add_custom_target(window_tests)
add_custom_target(thread_tests)

# nonet_tests(NAME [LABELS core|window|thread...] [USES library...]) makes one program, test_NAME, of this
# folder, and one CTest test, NAME/x, of each x_test.cpp. The labels choose the sanitizers.
function(nonet_tests name)
    cmake_parse_arguments(arg "" "" "LABELS;USES" ${ARGN})
    nonet_program(test_${name} MOC USES nonet_test_runner ${arg_USES})
    set_target_properties(test_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    # Optimising a test takes longer than running it, except for the core's own checkers.
    set(optimised "$<AND:$<CONFIG:Release>,$<IN_LIST:core,${arg_LABELS}>>")
    target_compile_options(test_${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O${optimised}>")
    foreach(label IN LISTS arg_LABELS)
        add_dependencies(${label}_tests test_${name})
    endforeach()

    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
    list(TRANSFORM files REPLACE "_test\\.cpp$" "")
    foreach(file IN LISTS files)
        add_test(NAME ${name}/${file} COMMAND test_${name} ${file})
        set_tests_properties(${name}/${file} PROPERTIES LABELS "${arg_LABELS}")
    endforeach()
endfunction()

nonet_add_subdirectories()
