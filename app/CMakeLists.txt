nonet_unoptimised_when_checked()
nonet_add_subdirectories()

add_custom_target(programs)
add_dependencies(programs nonet nonet-cli nonet-render)
