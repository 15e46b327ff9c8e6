nonet_program(nonet-render USES nonet_print nonet_translations)
add_dependencies(nonet-cli nonet-render)
install(TARGETS nonet-render DESTINATION "${NONET_LIBEXECDIR}")
