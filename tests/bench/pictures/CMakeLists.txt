nonet_benchmark(pictures USES nonet_formats nonet_test_studio nonet_bench_support)

# The readers look for it beside the program.
add_custom_target(bench_pictures_scanner
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/bench"
    COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:nonet-scan>" "${PROJECT_BINARY_DIR}/bench"
    VERBATIM)
add_dependencies(bench_pictures bench_pictures_scanner)
