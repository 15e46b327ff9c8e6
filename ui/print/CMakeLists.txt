nonet_library(print USES nonet_formats nonet_paint Qt6::Gui PRIVATE Qt6::Svg)

set(web "${PROJECT_SOURCE_DIR}/resources/web")
file(GLOB web_files CONFIGURE_DEPENDS "${web}/*.html" "${web}/*.css" "${web}/*.js")
qt_add_resources(nonet_print web PREFIX /web BASE "${web}" FILES ${web_files})
