nonet_library(window MOC USES nonet_dialogs nonet_exchange nonet_library nonet_reasoner nonet_reviewer nonet_watch
    nonet_resources nonet_translations)
target_link_libraries(nonet_window PUBLIC nonet_marking)
# Later versions of Qt know the system's colour scheme themselves.
if(TARGET Qt6::DBus AND Qt6_VERSION VERSION_LESS 6.5)
    target_compile_definitions(nonet_window PRIVATE NONET_ASKS_THE_PORTAL)
    target_link_libraries(nonet_window PRIVATE Qt6::DBus)
endif()
