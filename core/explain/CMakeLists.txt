nonet_library(explain USES nonet_review nonet_generate nonet_recognise nonet_rules Qt6::Core)
