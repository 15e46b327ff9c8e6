nonet_library(test_support USES nonet_play Qt6::Test)
target_compile_definitions(nonet_test_support PRIVATE NONET_READS_PDF=$<TARGET_EXISTS:Qt6::Pdf>
    NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" NONET_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
