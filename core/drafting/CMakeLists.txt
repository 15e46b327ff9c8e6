nonet_library(drafting USES nonet_proofread nonet_rules)
