find_package(PkgConfig REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)

nonet_tests(formats LABELS core USES nonet_formats PkgConfig::ZIP)
target_sources(test_formats PRIVATE "${PROJECT_SOURCE_DIR}/tests/core/solve/boards.cpp")
