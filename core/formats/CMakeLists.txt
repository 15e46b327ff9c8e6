# Qt loads ICU anyway, so it costs nothing at launch.
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

nonet_library(formats USES nonet_explain nonet_recognise Qt6::Core PRIVATE ICU::i18n ICU::uc)
target_compile_definitions(nonet_formats PRIVATE NONET_BIN_TO_LIBEXEC="${NONET_BIN_TO_LIBEXEC}")
target_include_directories(nonet_formats SYSTEM PRIVATE "${RAPIDJSON_INCLUDE_DIR}")
