nonet_library(window MOC USES nonet_course_ui nonet_dialogs nonet_exchange nonet_library
    nonet_marking nonet_reasoner nonet_reviewer nonet_watch nonet_resources nonet_skills
    nonet_today_ui nonet_translations)
# Later versions of Qt know the system's colour scheme themselves.
if(TARGET Qt6::DBus AND Qt6_VERSION VERSION_LESS 6.5)
    target_compile_definitions(nonet_window PRIVATE NONET_ASKS_THE_PORTAL)
    target_link_libraries(nonet_window PRIVATE Qt6::DBus)
endif()
