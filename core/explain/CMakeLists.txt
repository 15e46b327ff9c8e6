nonet_library(explain USES nonet_review nonet_generate Qt6::Core)
