nonet_library(rules USES nonet_model Qt6::Core)
