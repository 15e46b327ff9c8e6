# Qt loads ICU anyway, so it costs nothing at launch.
find_package(ICU REQUIRED COMPONENTS uc i18n)

nonet_library(formats USES nonet_explain Qt6::Core PRIVATE ICU::i18n ICU::uc)
