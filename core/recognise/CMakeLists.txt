nonet_library(recognise USES nonet_rules nonet_solve Qt6::Core)
