find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

nonet_library(translations USES Qt6::Core)

file(GLOB sources CONFIGURE_DEPENDS nonet_*.ts)
qt_add_lrelease(nonet_translations TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
# Uncompressed, so that a launch reads them in place.
qt_add_resources(nonet_translations translations OPTIONS --no-compress
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
