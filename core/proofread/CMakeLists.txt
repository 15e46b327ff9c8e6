nonet_library(proofread USES nonet_play nonet_solve PRIVATE nonet_generate)
