add_library(nonet_resources OBJECT)
qt_add_resources(nonet_resources nonet PREFIX /nonet OPTIONS --no-compress
    FILES nonet.qss nonet.svg
    marks/tick-dark.svg marks/tick-light.svg marks/down-dark.svg
    marks/down-light.svg marks/up-dark.svg marks/up-light.svg)
# As objects, all the way to the program: a linker would drop them from a static library.
target_link_libraries(nonet_resources PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:nonet_resources>)
