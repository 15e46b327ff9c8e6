nonet_library(generate USES nonet_rate PRIVATE nonet_rules)
