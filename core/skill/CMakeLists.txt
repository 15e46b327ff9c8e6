nonet_library(skill USES nonet_review nonet_generate)
