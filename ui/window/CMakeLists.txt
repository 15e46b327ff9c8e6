nonet_library(window MOC USES nonet_dialogs nonet_exchange nonet_library nonet_reviewer nonet_watch
    nonet_resources nonet_translations)
if(TARGET Qt6::DBus)
    target_link_libraries(nonet_window PRIVATE Qt6::DBus)
endif()
