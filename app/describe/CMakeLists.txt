nonet_program(nonet-describe USES nonet_commands)
set_target_properties(nonet-describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
