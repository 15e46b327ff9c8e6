nonet_library(bench_support USES nonet_model Qt6::Core Threads::Threads)
target_compile_definitions(nonet_bench_support PRIVATE
    NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" NONET_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
