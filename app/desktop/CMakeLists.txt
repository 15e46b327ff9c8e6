nonet_program(nonet USES nonet_window nonet_translations ${CMAKE_DL_LIBS})
set_target_properties(nonet PROPERTIES
    WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME Nonet
    MACOSX_BUNDLE_GUI_IDENTIFIER example.nonet.nonet
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")
install(TARGETS nonet BUNDLE DESTINATION .)
